//! Carries out the commands of a duel.

use std::rc::Rc;
use std::sync::Arc;

use super::{DuelGame, Refusal, Reply, Request, ReviewedDuel, Update, sharing};
use crate::ai::duel::{self, Review};
use crate::ai::solver::Cancel;
use crate::controller::LeaveReason;
use crate::controller::flood::modes::mode::Mode;
use crate::controller::flood::protocol::FloodResult;
use crate::controller::flood::{self, CommonReply, FloodIt, Question};
use crate::controller::game::Flow;
use crate::controller::job::{Job, Jobs};
use crate::controller::view::Outbox;
use crate::formats::share::Shared;
use crate::model::duel::{Event, RuleError};
use crate::model::flood::RuleError::{NothingToRedo, NothingToUndo};
use crate::model::flood::{Board, Color};
use crate::model::observer::Observer;

impl Observer<Event> for Outbox<FloodIt> {
    fn notify(&self, event: &Event) {
        self.update(Update::Game(event.clone()));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum JobKind {
    Move,
    Hint,
    Par,
    Review,
    Share,
}

enum JobAnswer {
    Move(Color),
    Hint(duel::Hint),
    Par(duel::Verdict),
    Review(ReviewedDuel),
    Share(Shared),
}

pub struct DuelController {
    out: Rc<Outbox<FloodIt>>,
    duel: DuelGame,
    /// Whether a computer waits for a view's timer. If not, it moves at once.
    paced: bool,
    jobs: Jobs<JobKind, Option<JobAnswer>>,
}

impl DuelController {
    pub fn new(out: Rc<Outbox<FloodIt>>, duel: DuelGame, paced: bool) -> Self {
        Self {
            out,
            duel,
            paced,
            jobs: Jobs::default(),
        }
    }

    /// The request for another duel like this one.
    pub fn another(&self) -> Request {
        self.duel.setup.another(self.duel.game.first_board())
    }

    /// Has the computer think of its move, if it is its turn.
    pub fn proceed(&mut self) -> FloodResult {
        let is_thinking = self.jobs.is_pending(|kind| kind == JobKind::Move);
        let Some(level) = self.duel.computer().filter(|_| !is_thinking) else {
            return Ok(Flow::Continue);
        };
        // A computer would choose as it did before, so the undone moves can stay.
        if let Some(color) = self.duel.game.repeat() {
            return self.announce(color);
        }
        let position = self.duel.game.position().clone();
        let seed = self.duel.setup.seed;
        self.start(JobKind::Move, move |cancel| {
            duel::choose(level, &position, seed, cancel).map(JobAnswer::Move)
        })
    }

    pub fn review(&mut self) -> FloodResult {
        let game = &self.duel.game;
        let moves = game.moves()[..game.made()].to_vec();
        let positions = game.positions()[..=game.made()].to_vec();
        self.start(JobKind::Review, move |cancel| {
            Some(JobAnswer::Review(ReviewedDuel {
                review: Review::of(&positions, cancel)?,
                moves,
                positions,
            }))
        })
    }

    /// Says how the game stands, and goes on from there.
    fn report(&mut self) -> FloodResult {
        let position = self.duel.game.position().clone();
        self.out.say(Reply::Position(position));
        if self.duel.is_over() {
            if let Some(game) = self.final_snapshot() {
                self.out.game_left(LeaveReason::Attempted, game);
            }
            Ok(Flow::GameOver)
        } else if self.paced {
            Ok(Flow::Continue)
        } else {
            self.proceed()
        }
    }

    fn play(&mut self, color: Color) -> FloodResult {
        if let Some(left) = self.duel.switch(color).map_err(Refusal::Rule)? {
            self.out
                .game_left(LeaveReason::Attempted, flood::Snapshot::Duel(left));
        }
        self.announce(color)
    }

    fn announce(&mut self, color: Color) -> FloodResult {
        let mover = self.duel.game.position().turn().other();
        self.out.say(Reply::Played(mover, color));
        self.after_position_change()
    }

    fn seek(&mut self, made: usize) -> FloodResult {
        if self.duel.turn_before().is_some_and(|turn| made <= turn) {
            self.duel.attempt.take_help();
        }
        self.duel.game.seek(made);
        self.after_position_change()
    }

    fn after_position_change(&mut self) -> FloodResult {
        self.jobs.cancel(|kind| kind != JobKind::Par);
        self.out.update(Update::Stands(self.duel.standing()));
        self.report()
    }

    fn hint(&mut self) -> FloodResult {
        if self.duel.is_over() {
            return Err(Refusal::Rule(RuleError::Over).into());
        }
        if self.duel.computer().is_some() {
            return Err(Refusal::ComputersTurn.into());
        }
        let position = self.duel.game.position().clone();
        self.start(JobKind::Hint, move |cancel| {
            duel::Hint::of(&position, cancel).map(JobAnswer::Hint)
        })
    }

    fn start(
        &mut self,
        kind: JobKind,
        work: impl FnOnce(&Cancel) -> Option<JobAnswer> + Send + 'static,
    ) -> FloodResult {
        self.jobs.start(kind, work);
        Ok(Flow::Continue)
    }

    fn say(&self, reply: impl Into<flood::Reply>) -> FloodResult {
        self.out.say(reply);
        Ok(Flow::Continue)
    }
}

impl Mode for DuelController {
    fn begin(&mut self) {
        self.out.update(Update::Began(self.duel.setup));
        let observer = Rc::<Outbox<FloodIt>>::downgrade(&self.out);
        self.duel.game.observe(observer);
        self.out.update(Update::Stands(self.duel.standing()));
    }

    fn report_start(&mut self) -> FloodResult {
        self.report()
    }

    fn execute(&mut self, command: flood::Command) -> FloodResult {
        use flood::Command::*;
        let game = &self.duel.game;
        match command {
            Switch(_) if self.duel.computer().is_some() => Err(Refusal::ComputersTurn.into()),
            Switch(color) => self.play(color),
            Undo => self.seek(self.duel.turn_before().ok_or(NothingToUndo)?),
            Redo => self.seek(self.duel.turn_after().ok_or(NothingToRedo)?),
            Restart => self.seek(0),
            Branch(made) => self.seek(made),
            Ask(Question::Hint) => self.hint(),
            Ask(Question::Par) => {
                let first = game.positions()[0].clone();
                self.start(JobKind::Par, move |cancel| {
                    duel::judge(&first, cancel).map(JobAnswer::Par)
                })
            }
            Code => self.say(CommonReply::Code(sharing::code(game))),
            Show => self.say(Reply::Board(game.position().clone())),
            _ => Err(Refusal::SoloOnly.into()),
        }
    }

    fn share(&mut self) -> FloodResult {
        let work = sharing::shared(&self.duel);
        self.start(JobKind::Share, |cancel| work(cancel).map(JobAnswer::Share))
    }

    fn board(&self) -> &Board {
        self.duel.game.position().board()
    }

    fn snapshot(&self) -> flood::Snapshot {
        flood::Snapshot::Duel(self.duel.snapshot())
    }

    fn final_snapshot(&self) -> Option<flood::Snapshot> {
        self.duel.final_snapshot().map(flood::Snapshot::Duel)
    }

    fn would_lose_work(&self, _: &Board) -> bool {
        self.duel.turn_before().is_some() && !self.duel.is_over()
    }

    fn is_busy(&self) -> bool {
        self.jobs.is_pending(|kind| kind != JobKind::Review)
    }

    fn next_job(&mut self) -> Option<Job> {
        self.jobs.next_unstarted()
    }

    fn take_answer(&mut self) -> Option<FloodResult> {
        Some(match self.jobs.next_answer()?? {
            JobAnswer::Move(color) => self.play(color),
            JobAnswer::Hint(hint) => {
                self.duel.attempt.take_help();
                self.say(Reply::Hint(hint))
            }
            JobAnswer::Par(verdict) => self.say(Reply::Par(verdict)),
            JobAnswer::Share(shared) => {
                self.out.share(shared);
                Ok(Flow::Continue)
            }
            JobAnswer::Review(reviewed) => {
                self.duel.attempt.take_help();
                self.out.update(Update::Review(Arc::new(reviewed)));
                Ok(Flow::Continue)
            }
        })
    }
}
