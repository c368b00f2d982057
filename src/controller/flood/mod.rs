//! The controller of Flood It.

mod command;
mod consulting;
mod editing;
mod message;
pub mod phrases;
mod picture;
mod showing;
mod snapshot;
mod starting;

use std::cell::{Cell, RefCell, RefMut};
use std::rc::{Rc, Weak};

pub(super) use command::SYNTAX;
pub use command::{Command, EditorCommand, Question, Show, Study};
pub use message::{Origin, Outlook, Par, Reply, Update, Wait};
pub use picture::Picture;
pub use snapshot::Snapshot;

use self::snapshot::Replayed;
use super::job::Jobs;
use super::view::Views;
use super::{Ended, Finished, Flow, Job, Refusal};
use crate::ai::advisor::{Advice, Advisor, Review};
use crate::formats::FileError;
use crate::formats::cells::{Included, Sizing};
use crate::model::flood::{Board, Color, Event, Game, Level, RuleError, Status};
use crate::model::observer::Observer;

/// Carries out commands on the game, observes it, and passes its changes on to the views.
pub struct FloodController {
    this: Weak<Self>,
    views: Rc<Views>,
    table: RefCell<Option<Table>>,
    jobs: RefCell<Jobs<Purpose, Answer>>,
    /// The game that a job is replaying. If another overtakes it, it is put aside like any other.
    restoring: RefCell<Option<Snapshot>>,
    /// The game as the player left it, while the solution's moves stand in its place.
    own_game: RefCell<Option<Snapshot>>,
    /// What the views were last told that the queue waits for.
    shown_busy: Cell<Option<Wait>>,
}

/// The game, and what is known about it besides the rules.
struct Table {
    game: Game,
    origin: Origin,
    advisor: Advisor,
    /// Whether a hint, the solution, undo or the outlook has been used.
    helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Deal,
    File,
    Question,
    Study(Study),
}

/// The result of a job.
pub struct Answer(Found);

enum Found {
    Deal {
        board: Board,
        par: Advice,
        level: Level,
        origin: Origin,
    },
    File(Sizing, Result<Included, FileError>),
    Replay(Box<Result<Replayed, Refusal>>),
    Question(Question, Advisor, Advice),
    Par(Advice),
    Outlook(Advice),
    Review(Review),
}

impl Observer<Event> for FloodController {
    fn notify(&self, event: &Event) {
        // A deal does not depend on the position, nor does the par of a game's first board.
        let board_alone = matches!(event, Event::Stands(None));
        self.jobs.borrow_mut().withdraw(|purpose| match purpose {
            Purpose::Deal => false,
            Purpose::Study(Study::Par) => board_alone,
            _ => true,
        });
        self.keep_own_game(None);
        self.update(Update::Game(event.clone()));
    }
}

impl FloodController {
    pub(super) fn new(views: Rc<Views>) -> Rc<Self> {
        Rc::new_cyclic(|this| Self {
            this: this.clone(),
            views,
            table: RefCell::default(),
            jobs: RefCell::default(),
            restoring: RefCell::default(),
            own_game: RefCell::default(),
            shown_busy: Cell::default(),
        })
    }

    pub(super) fn execute(&self, command: Command) -> Result<Flow, Refusal> {
        let result = self.dispatch(command);
        self.show_busy();
        result
    }

    fn dispatch(&self, command: Command) -> Result<Flow, Refusal> {
        match command {
            Command::New(side) => self.new_board(side),
            Command::Game(limit) => self.start_classic(limit),
            Command::Deal(deal) => self.deal(deal, Origin::Dealt(deal)),
            Command::Daily(seed) => self.daily(seed),
            Command::Load(code) => Ok(self.load(code)),
            Command::Restore(snapshot) => self.restore(*snapshot),

            Command::Init => self.table().map(|_| Flow::ReadCells),
            Command::SetCell(triple) => self.set_cell(triple),
            Command::EndInit => self.end_init(),
            Command::Include(path) => self.read_file(path, Sizing::Keep),
            Command::Editor(command) => self.edit(command),

            Command::Switch(color) => self.step(|game| game.switch(color)),
            Command::Redo => self.step(Game::redo),
            Command::PlayOn => self.step(Game::play_on),
            Command::Undo => self.step_back(Game::undo),
            Command::Restart => self.step_back(|game| game.seek(0)),
            Command::Rewind(position) => self.step_back(|game| game.seek(position)),

            Command::Ask(question) => self.ask(question),
            Command::Solution(part) => self.show(part),
            Command::Study(study) => Ok(self.study(study)),
            Command::Code => self.code().map(|code| self.say(Reply::Code(code))),
            Command::Show => self.table().map(|_| self.say(Reply::Board)),
            Command::Legend => {
                let colors = self.table().map_or(0, |table| table.game.board().colors());
                Ok(self.say(Reply::Legend(colors.max(Color::CLASSIC))))
            }
        }
    }

    pub(super) fn awaited(&self) -> Option<Wait> {
        let jobs = self.jobs.borrow();
        if jobs.awaits(|purpose| purpose == Purpose::Deal) {
            return Some(Wait::Deal);
        }
        jobs.awaits(|purpose| !matches!(purpose, Purpose::Study(_)))
            .then_some(Wait::Answer)
    }

    pub(super) fn next_job(&self) -> Option<Job> {
        self.jobs.borrow_mut().next_unstarted()
    }

    pub(super) fn finish(&self, finished: Finished) -> Flow {
        let answer = self.jobs.borrow_mut().accept(finished);
        let flow = match answer.map(|Answer(found)| found) {
            None => Flow::Continue,
            Some(Found::Deal {
                board,
                par,
                level,
                origin,
            }) => self.start_dealt(board, par, level, origin),
            Some(Found::File(sizing, result)) => self.apply_file(sizing, result),
            Some(Found::Replay(replayed)) => self.finish_restoring(*replayed),
            Some(Found::Question(question, advisor, advice)) => {
                self.answer(question, advisor, advice)
            }
            Some(Found::Par(par)) => self.learn_par(par),
            Some(Found::Outlook(advice)) => self.show_outlook(&advice),
            Some(Found::Review(review)) => self.show_review(review),
        };
        self.show_busy();
        flow
    }

    fn step(&self, take: impl FnOnce(&mut Game) -> Result<(), RuleError>) -> Result<Flow, Refusal> {
        take(&mut self.table().map_err(|_| RuleError::NotStarted)?.game)?;
        self.say(Reply::Board);
        Ok(self.report_standing())
    }

    fn step_back(
        &self,
        take: impl FnOnce(&mut Game) -> Result<(), RuleError>,
    ) -> Result<Flow, Refusal> {
        let had_moved = self
            .table()
            .is_ok_and(|table| table.game.standing().is_some_and(|now| now.can_undo));
        let flow = self.step(take)?;
        self.table()?.helped |= had_moved;
        Ok(flow)
    }

    /// Prints the count, and the result if there is one.
    fn report_standing(&self) -> Flow {
        if let Some(standing) = self.table().ok().and_then(|table| table.game.standing()) {
            self.say(Reply::Count(standing));
        }
        self.report_result()
    }

    fn report_result(&self) -> Flow {
        let Some(standing) = self.table().ok().and_then(|table| table.game.standing()) else {
            return Flow::Continue;
        };
        match standing.status {
            Status::Won => self.say(Reply::Won),
            Status::Lost => self.say(Reply::Lost),
            _ => return Flow::Continue,
        };
        self.report_attempt();
        Flow::GameOver(if standing.rules.classic {
            Ended::Classic
        } else {
            Ended::Otherwise
        })
    }

    fn table(&self) -> Result<RefMut<'_, Table>, Refusal> {
        RefMut::filter_map(self.table.borrow_mut(), Option::as_mut).map_err(|_| phrases::no_board())
    }

    fn start_job(
        &self,
        purpose: Purpose,
        work: impl FnOnce(&crate::ai::solver::Cancel) -> Found + Send + 'static,
    ) -> Flow {
        self.jobs
            .borrow_mut()
            .start(purpose, |cancel| Answer(work(cancel)));
        Flow::Continue
    }

    fn show_busy(&self) {
        let busy = self.awaited();
        if self.shown_busy.replace(busy) != busy {
            self.update(Update::Busy(busy));
        }
    }

    fn update(&self, update: Update) -> Flow {
        self.views.notify(super::Update::Flood(update));
        Flow::Continue
    }

    fn say(&self, reply: Reply) -> Flow {
        self.views.print(super::Reply::Flood(reply));
        Flow::Continue
    }

    fn note(&self, problem: String) {
        self.views.print(super::Reply::Problem(problem));
    }
}
