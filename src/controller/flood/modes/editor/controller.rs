//! Carries out the commands that stay within one drawing.

use std::path::PathBuf;
use std::rc::Rc;

use super::{Snapshot, Update, sharing};
use crate::ai::advisor;
use crate::controller::GameId;
use crate::controller::flood::modes::mode::Mode;
use crate::controller::flood::observed_game::ObservedGame;
use crate::controller::flood::protocol::FloodResult;
use crate::controller::flood::{self, Command, CommonRefusal, CommonReply, FloodIt, Par};
use crate::controller::game::Flow;
use crate::controller::job::{Job, Jobs};
use crate::controller::view::Outbox;
use crate::formats::FileError;
use crate::formats::cells::{Included, Sizing};
use crate::formats::share::Shared;
use crate::model::flood::{Board, Color, Event, Game, RuleError};
use crate::model::grid::Coord;

#[derive(Clone, Copy, PartialEq, Eq)]
enum JobKind {
    File,
    Par,
    Share,
}

enum JobAnswer {
    File(Result<Included, FileError>, Sizing),
    Par(Par),
    Share(Shared),
}

pub struct EditorController {
    /// The game that `Enter` left, and that `Leave` brings back.
    pub entered_from: Option<flood::Snapshot>,
    out: Rc<Outbox<FloodIt>>,
    id: GameId,
    canvas: ObservedGame,
    drawn: bool,
    /// The board of a file that was opened, until it replaces this drawing.
    opened: Option<Board>,
    jobs: Jobs<JobKind, JobAnswer>,
}

impl EditorController {
    pub fn new(out: Rc<Outbox<FloodIt>>, drawing: Snapshot) -> Self {
        let to_update = |event: &Event| Some(Update::Board(event.clone()).into());
        Self {
            entered_from: None,
            canvas: ObservedGame::new(Game::new(drawing.board), out.clone(), to_update),
            out,
            id: drawing.id,
            drawn: drawing.drawn,
            opened: None,
            jobs: Jobs::default(),
        }
    }

    pub fn paint(&mut self, cells: &[(Coord, Color)]) -> FloodResult {
        self.canvas.game.paint_all(cells)?;
        self.note_edit();
        Ok(Flow::Continue)
    }

    pub fn open_file(&mut self, path: PathBuf) -> FloodResult {
        self.read_file(path, Sizing::Take);
        Ok(Flow::Continue)
    }

    pub fn find_par(&mut self) -> FloodResult {
        if advisor::can_solve(self.board()) && !self.jobs.is_pending(|job| job == JobKind::Par) {
            let board = self.board().clone();
            self.jobs.start(JobKind::Par, move |cancel| {
                JobAnswer::Par((&advisor::find_par(&board, cancel)).into())
            });
        }
        Ok(Flow::Continue)
    }

    fn read_file(&mut self, path: PathBuf, sizing: Sizing) {
        let read = self.canvas.file_reader(path, sizing);
        self.jobs.start(JobKind::File, move |cancel| {
            JobAnswer::File(read(cancel), sizing)
        });
    }

    fn apply_file(&mut self, read: Result<Included, FileError>, sizing: Sizing) {
        match (self.canvas.report_file(read), sizing) {
            (Some(board), Sizing::Take) => {
                self.opened = Some(board);
                return;
            }
            (Some(board), Sizing::Keep) => {
                self.canvas.game.edit(board);
                self.note_edit();
            }
            (None, _) => {}
        }
        self.out.say(CommonReply::Board);
    }

    fn end_init(&mut self) {
        self.canvas.end_init();
        self.note_edit();
        self.out.say(CommonReply::Board);
    }

    fn note_edit(&mut self) {
        self.drawn = true;
        self.cancel_outdated_jobs();
    }

    /// Every job works on a copy of the board.
    fn cancel_outdated_jobs(&mut self) {
        if self.canvas.take_changed() {
            self.jobs.cancel(|_| true);
        }
    }
}

impl Mode for EditorController {
    fn begin(&mut self) {
        self.out.update(Update::Began);
        if self.entered_from.is_some() {
            self.out.update(Update::HasWayBack);
        }
        self.canvas.start_posting();
    }

    fn execute(&mut self, command: Command) -> FloodResult {
        match command {
            Command::Init => self.canvas.begin_init(),
            Command::InitWord(word) => match self.canvas.read_init_word(&word)? {
                true => self.end_init(),
                false => self.cancel_outdated_jobs(),
            },
            Command::EndInit => self.end_init(),
            Command::Include(path) => self.read_file(path, Sizing::Keep),
            Command::Show => self.out.say(CommonReply::Board),
            _ => return Err(RuleError::NotStarted.into()),
        }
        Ok(Flow::Continue)
    }

    fn share(&mut self) -> FloodResult {
        let board = self.board().clone();
        if board.is_one_color() {
            return Err(CommonRefusal::OneColor.into());
        }
        if !advisor::can_solve(&board) {
            return Err(CommonRefusal::TooLarge.into());
        }
        self.jobs.start(JobKind::Share, |cancel| {
            JobAnswer::Share(sharing::shared(board, cancel))
        });
        Ok(Flow::Continue)
    }

    fn board(&self) -> &Board {
        self.canvas.game.board()
    }

    fn snapshot(&self) -> flood::Snapshot {
        flood::Snapshot::Editor(Snapshot {
            id: self.id,
            board: self.board().clone(),
            drawn: self.drawn && !self.board().is_one_color(),
        })
    }

    fn final_snapshot(&self) -> Option<flood::Snapshot> {
        self.drawn.then(|| self.snapshot())
    }

    fn would_lose_work(&self, next: &Board) -> bool {
        !self.board().is_one_color() && self.board() != next
    }

    fn drawing_id(&self) -> Option<GameId> {
        self.drawn.then_some(self.id)
    }

    fn take_new_drawing(&mut self) -> Option<Board> {
        self.opened.take()
    }

    fn is_in_init(&self) -> bool {
        self.canvas.is_in_init()
    }

    fn is_busy(&self) -> bool {
        self.jobs.is_pending(|job| job != JobKind::Par)
    }

    fn next_job(&mut self) -> Option<Job> {
        self.jobs.next_unstarted()
    }

    fn take_answer(&mut self) -> Option<FloodResult> {
        match self.jobs.next_answer()? {
            JobAnswer::File(read, sizing) => self.apply_file(read, sizing),
            JobAnswer::Share(shared) => self.out.share(shared),
            JobAnswer::Par(par) => self.out.update(Update::Par(par)),
        }
        Some(Ok(Flow::Continue))
    }
}
