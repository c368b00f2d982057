//! The commands that start the editor or a game for one, and those that lead between the two.

use super::Snapshot;
use super::editor::{self, EditorController};
use super::mode::Mode;
use super::solo::{self, Origin, SoloController, SoloGame};
use super::switch::{Current, ModeSwitch};
use crate::ai::advisor::{self, Advice};
use crate::ai::puzzles::PuzzleNumber;
use crate::ai::quilts::Quilt;
use crate::ai::solver::Cancel;
use crate::controller::flood::protocol::FloodResult;
use crate::controller::flood::{Command, CommonRefusal, CommonReply};
use crate::controller::game::Flow;
use crate::controller::{GameId, OpenPurpose};
use crate::formats::Code;
use crate::model::flood::{Board, Color, Deal, Game, Level, Rules};
use crate::model::grid::{Shape, Shaped};

/// The most cells times steps that are replayed on the spot. A longer replay is a job.
const QUICK_REPLAY: usize = 200_000;

impl ModeSwitch {
    pub fn new_board(&mut self, side: usize) -> FloodResult {
        self.refuse_during_classic_game()?;
        self.start_blank(side)
    }

    fn start_blank(&mut self, side: usize) -> FloodResult {
        let board = Shape::new(side, side).and_then(|shape| Board::blank(shape, Color::CLASSIC));
        self.start_editor(editor::Snapshot::unpainted(
            board.ok_or(CommonRefusal::TooLarge)?,
        ));
        Ok(Flow::Continue)
    }

    pub fn start_classic(&mut self, limit: u32) -> FloodResult {
        self.refuse_during_classic_game()?;
        let board = match &self.current {
            Some(Current::Editor(editor)) => editor.board().clone(),
            Some(Current::Solo(solo)) => solo.board().clone(),
            _ => return self.pass_on(Command::Game(limit)),
        };
        let rules = Rules {
            limit: Some(limit),
            classic: true,
        };
        let game = self.solo_game(board, rules, Origin::Handmade);
        self.start_solo(game.continuing(self.drawing_id()))
            .report_start()
    }

    pub fn deal(&mut self, deal: Deal, origin: Origin) -> FloodResult {
        let board = deal.board().ok_or(CommonRefusal::TooLarge)?;
        self.start_after_par(board, deal.level, origin)
    }

    pub fn start_daily(&mut self, day: u64) -> FloodResult {
        let Some(quilt) = Quilt::of_day(day) else {
            return self.deal(Deal::standard(day), Origin::Daily(day));
        };
        self.start_later(move |_| {
            let (board, par) = quilt.make();
            move |modes: &mut Self| {
                modes.start_with_par(board, par, Level::Normal, Origin::Quilt(quilt))
            }
        })
    }

    pub fn start_puzzle(&mut self, puzzle: PuzzleNumber) -> FloodResult {
        self.start_after_par(puzzle.board(), PuzzleNumber::LEVEL, Origin::Puzzle(puzzle))
    }

    pub fn load(&mut self, code: Code) -> FloodResult {
        let rules = Rules {
            limit: code.limit,
            classic: false,
        };
        self.start_and_show(self.solo_game(code.board, rules, Origin::Loaded))
    }

    pub fn branch(&mut self, position: usize) -> FloodResult {
        match &self.current {
            Some(Current::Solo(solo)) => self.open_solo(solo.branch(position), OpenPurpose::Play),
            _ => self.pass_on(Command::Branch(position)),
        }
    }

    /// Goes to the editor if the last command has left a new drawing. A deal that has been asked
    /// for meanwhile still starts.
    pub fn edit_new_drawing(&mut self) {
        if let Some(board) = self.live_mut().and_then(Mode::take_new_drawing) {
            let drawing = editor::Snapshot {
                drawn: true,
                ..editor::Snapshot::unpainted(board)
            };
            self.switch_to(self.editor(drawing), None);
        }
    }

    pub(super) fn execute_in_editor(&mut self, command: editor::Command) -> FloodResult {
        use editor::Command::*;
        let Some(Current::Editor(editor)) = &mut self.current else {
            return match command {
                Enter => self.enter_editor(),
                Blank(side) => self.start_blank(side),
                _ => Ok(Flow::Continue),
            };
        };
        match command {
            Enter => Ok(Flow::Continue),
            Blank(side) => self.start_blank(side),
            Paint(cells) => editor.paint(&cells),
            Open(path) => editor.open_file(path),
            FindPar => editor.find_par(),
            Resize(shape, colors, start) => {
                let board = editor.board().resized(shape, colors);
                self.redraw(board.ok_or(CommonRefusal::TooLarge)?.starting_at(start));
                Ok(Flow::Continue)
            }
            Play(level) => {
                let board = editor.board().clone();
                self.play_drawing(board, level)
            }
            Leave => match editor.entered_from.clone() {
                Some(game) => self.open(game, OpenPurpose::Play),
                None => Ok(Flow::Continue),
            },
        }
    }

    pub(super) fn start_editor(&mut self, drawing: editor::Snapshot) {
        self.replace_game(self.editor(drawing));
    }

    pub(super) fn open_solo(&mut self, saved: solo::Snapshot, purpose: OpenPurpose) -> FloodResult {
        if saved.first.shape().area() * saved.steps.len() <= QUICK_REPLAY {
            let game = saved.replay(&Cancel::default())?;
            return self.resume_solo(saved, game, purpose);
        }
        self.replaying = Some(Snapshot::Solo(saved.clone()));
        self.start_later(move |cancel| {
            let parts = saved.replay(cancel).map(Game::into_parts);
            move |modes: &mut Self| {
                modes.replaying = None;
                modes.resume_solo(saved, Game::from_parts(parts?), purpose)
            }
        })
    }

    fn resume_solo(
        &mut self,
        saved: solo::Snapshot,
        replayed: Game,
        purpose: OpenPurpose,
    ) -> FloodResult {
        self.start_solo(SoloGame::restored(self.out.clone(), saved, replayed));
        self.post_intent(purpose);
        Ok(Flow::Continue)
    }

    fn enter_editor(&mut self) -> FloodResult {
        let game = self.live().ok_or(CommonRefusal::NoBoard)?.snapshot();
        self.redraw(game.first_board().clone());
        if let Some(Current::Editor(editor)) = &mut self.current {
            editor.entered_from = Some(game);
            self.out.update(editor::Update::HasWayBack);
        }
        Ok(Flow::Continue)
    }

    /// Shows `board` in the editor, as the same drawing if the live mode has one.
    fn redraw(&mut self, board: Board) {
        self.start_editor(match self.drawing_id() {
            Some(id) => editor::Snapshot {
                id,
                board,
                drawn: true,
            },
            None => editor::Snapshot::unpainted(board),
        });
    }

    fn play_drawing(&mut self, board: Board, level: Level) -> FloodResult {
        if board.is_one_color() {
            return Err(CommonRefusal::OneColor.into());
        }
        if advisor::can_solve(&board) {
            return self.start_after_par(board, level, Origin::Edited(level));
        }
        // With no par, there is nothing to take a limit from.
        let rules = Rules {
            limit: None,
            classic: false,
        };
        let game = self.solo_game(board, rules, Origin::Edited(Level::Relaxed));
        self.start_and_show(game.continuing(self.drawing_id()))
    }

    /// Has the solver find par, from which `level` takes the limit. The game starts when it has.
    fn start_after_par(&mut self, board: Board, level: Level, origin: Origin) -> FloodResult {
        self.start_later(move |cancel| {
            let mut par = advisor::find_par(&board, cancel);
            if let Origin::Puzzle(puzzle) = origin
                && let Some(lesson) = puzzle.lesson()
            {
                par.moves = lesson;
            }
            move |modes: &mut Self| modes.start_with_par(board, par, level, origin)
        })
    }

    fn start_with_par(
        &mut self,
        board: Board,
        par: Advice,
        level: Level,
        origin: Origin,
    ) -> FloodResult {
        let rules = Rules {
            limit: level.limit(par.moves.len() as u32),
            classic: false,
        };
        let drawing = self
            .drawing_id()
            .filter(|_| matches!(origin, Origin::Edited(_)));
        let mut game = self.solo_game(board, rules, origin).continuing(drawing);
        game.advisor.learn_par(par);
        self.start_and_show(game)
    }

    fn start_and_show(&mut self, game: SoloGame) -> FloodResult {
        let out = self.out.clone();
        let solo = self.start_solo(game);
        out.say(CommonReply::Board);
        solo.report_start()
    }

    fn start_solo(&mut self, game: SoloGame) -> &mut dyn Mode {
        let solo = SoloController::new(self.out.clone(), game);
        self.replace_game(Current::Solo(Box::new(solo)))
    }

    fn solo_game(&self, board: Board, rules: Rules, origin: Origin) -> SoloGame {
        SoloGame::new(self.out.clone(), board, rules, origin)
    }

    fn editor(&self, drawing: editor::Snapshot) -> Current {
        Current::Editor(Box::new(EditorController::new(self.out.clone(), drawing)))
    }

    fn drawing_id(&self) -> Option<GameId> {
        self.live()?.drawing_id()
    }

    /// Leaves the command to the live mode, to carry out or refuse.
    fn pass_on(&mut self, command: Command) -> FloodResult {
        self.live_mut()
            .ok_or(CommonRefusal::NoBoard)?
            .execute(command)
    }

    fn refuse_during_classic_game(&self) -> Result<(), CommonRefusal> {
        match &self.current {
            Some(Current::Solo(solo)) if solo.is_playing_classic() => Err(CommonRefusal::UnderWay),
            _ => Ok(()),
        }
    }
}
