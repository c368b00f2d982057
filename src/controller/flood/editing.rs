//! The commands that set cells by hand: `init`, `include` and the editor's.

use std::path::PathBuf;

use tr::tr;

use super::{EditorCommand, FloodController, Found, Origin, Purpose, Reply, Table, phrases};
use crate::ai::advisor;
use crate::controller::{Flow, Refusal};
use crate::formats::cells::{self, Included, Sizing};
use crate::formats::{FileError, Triple};
use crate::model::flood::{Board, Level, Rules};

impl FloodController {
    pub(super) fn set_cell(&self, triple: Triple) -> Result<Flow, Refusal> {
        let mut table = self.table()?;
        match triple.on(table.game.board()) {
            Ok((at, color)) => table.game.paint(at, color)?,
            Err(ignored) => self.note(ignored.to_string()),
        }
        Ok(Flow::Continue)
    }

    pub(super) fn end_init(&self) -> Result<Flow, Refusal> {
        self.table()?.game.commit_edit();
        Ok(self.report_edit())
    }

    pub(super) fn read_file(&self, path: PathBuf, sizing: Sizing) -> Result<Flow, Refusal> {
        let board = self.table()?.game.board().clone();
        Ok(self.start_job(Purpose::File, move |cancel| {
            Found::File(
                sizing,
                cells::read(&path, board, sizing, || cancel.is_cancelled()),
            )
        }))
    }

    pub(super) fn apply_file(&self, sizing: Sizing, result: Result<Included, FileError>) -> Flow {
        match result {
            Ok(Included { board, notes }) => {
                notes
                    .into_iter()
                    .for_each(|note| self.note(note.to_string()));
                if sizing == Sizing::Take {
                    self.lay_board(board);
                } else if let Ok(mut table) = self.table() {
                    table.game.edit(board);
                }
                self.report_edit()
            }
            Err(why) => {
                self.note(why.to_string());
                self.say(Reply::Board)
            }
        }
    }

    pub(super) fn edit(&self, command: EditorCommand) -> Result<Flow, Refusal> {
        match command {
            EditorCommand::Enter => Ok(self.lay_board(self.first_board()?)),
            EditorCommand::Paint(cells) => {
                self.table()?.game.paint_all(&cells)?;
                Ok(Flow::Continue)
            }
            EditorCommand::Resize(shape, colors) => {
                let board = self.first_board()?.resized(shape, colors);
                Ok(self.lay_board(board.ok_or_else(phrases::too_large)?))
            }
            EditorCommand::Open(path) => self.read_file(path, Sizing::Take),
            EditorCommand::Play(level) => match self.first_board()? {
                board if board.is_one_color() => Err(Refusal(tr!(
                    "the board is one colour already: paint some cells first"
                ))),
                // With no par, there is nothing to take a limit from.
                board if !advisor::can_solve(&board) => {
                    let rules = Rules {
                        limit: None,
                        classic: false,
                    };
                    Ok(self.begin(Table::new(
                        board,
                        Some(rules),
                        Origin::Edited(Level::Relaxed),
                    )))
                }
                board => Ok(self.find_limit(board, level, Origin::Edited(level))),
            },
        }
    }

    /// The board on which the game began, or the board itself while there is no game.
    pub(super) fn first_board(&self) -> Result<Board, Refusal> {
        let game = &self.table()?.game;
        Ok(game
            .round()
            .map_or(game.board(), |round| round.first())
            .clone())
    }

    fn lay_board(&self, board: Board) -> Flow {
        self.lay(Table::new(board, None, Origin::Handmade))
    }

    /// An edit uses no move, so there is no count to print; but it may win the game.
    fn report_edit(&self) -> Flow {
        self.say(Reply::Board);
        self.report_result()
    }
}
