//! The commands that set cells by hand: `init`, `include` and the editor's.

use std::path::PathBuf;

use super::play::Play;
use super::solo::{Done, Purpose, Solo};
use super::{EditorCommand, Origin, Refusal, Reply};
use crate::ai::advisor;
use crate::controller::game::Flow;
use crate::formats::cells::{self, Included, Sizing};
use crate::formats::{Listed, Triples};
use crate::model::flood::{Level, Rules};

impl Solo {
    pub fn begin_init(&mut self) -> Done {
        self.play()?;
        self.triples = Some(Triples::default());
        Ok(Flow::Continue)
    }

    pub fn read_triple(&mut self, word: &str) -> Done {
        let listed = self.triples.get_or_insert_default().push(word);
        match listed.map_err(Refusal::Triple)? {
            Listed::End => return self.end_init(),
            Listed::Unfinished => {}
            Listed::Cell(triple) => match triple.on(self.play()?.game.board()) {
                Ok((at, color)) => self.play_mut()?.game.paint(at, color)?,
                Err(note) => self.out.refuse(Refusal::Ignored(note)),
            },
        }
        Ok(Flow::Continue)
    }

    pub fn end_init(&mut self) -> Done {
        self.triples = None;
        self.play_mut()?.game.commit_edit();
        self.report_edit()
    }

    pub fn read_file(&mut self, path: PathBuf, sizing: Sizing) -> Done {
        let board = self.play()?.game.board().clone();
        self.start_job(Purpose::File, move |cancel| {
            let read = cells::read(&path, board, sizing, || cancel.is_cancelled());
            move |solo: &mut Self| match read {
                Ok(included) => solo.apply_file(included, sizing),
                Err(error) => {
                    solo.out.refuse(Refusal::File(error));
                    solo.say(Reply::Board)
                }
            }
        })
    }

    pub fn edit(&mut self, command: EditorCommand) -> Done {
        let first = self.play()?.first_board();
        match command {
            EditorCommand::Enter => self.redraw(first.clone()),
            EditorCommand::Paint(cells) => {
                self.play_mut()?.game.paint_all(&cells)?;
                self.play_mut()?.note_edit();
                self.report_result()
            }
            EditorCommand::Resize(shape, colors, start) => {
                let board = first.resized(shape, colors).ok_or(Refusal::TooLarge)?;
                self.redraw(board.starting_at(start))
            }
            EditorCommand::Open(path) => self.read_file(path, Sizing::Take),
            EditorCommand::Play(_) if first.is_one_color() => Err(Refusal::OneColor),
            EditorCommand::Play(level) if advisor::can_solve(first) => {
                self.find_limit(first.clone(), level, Origin::Edited(level))
            }
            // With no par, there is nothing to take a limit from.
            EditorCommand::Play(_) => {
                let rules = Rules {
                    limit: None,
                    classic: false,
                };
                let play = Play::new(first.clone(), Some(rules), Origin::Edited(Level::Relaxed));
                self.begin(play.continuing(self.current.as_ref()))
            }
        }
    }

    fn apply_file(&mut self, Included { board, notes }: Included, sizing: Sizing) -> Done {
        notes
            .into_iter()
            .for_each(|note| self.out.refuse(Refusal::FileNote(note)));
        match sizing {
            Sizing::Take => drop(self.lay_board(board)?),
            Sizing::Keep => self.play_mut()?.game.edit(board),
        }
        self.report_edit()
    }

    /// An edit uses no move, so there is no count to say; but it may win the game.
    fn report_edit(&mut self) -> Done {
        self.play_mut()?.note_edit();
        self.out.say(Reply::Board);
        self.report_result()
    }
}
