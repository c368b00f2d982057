//! The game for one, and what all its commands share.

use std::rc::Rc;

use super::play::Play;
use super::{Analysis, FloodIt, Refusal, Reply, Snapshot};
use crate::ai::solver::Cancel;
use crate::controller::Leaving;
use crate::controller::game::{CommandResult, Flow};
use crate::controller::job::Jobs;
use crate::controller::view::Outbox;
use crate::formats::Triples;
use crate::model::flood::{Game, RuleError, Standing, Status};

pub(super) type Done = CommandResult<FloodIt>;

/// The second half of a job, which runs on the session's thread with what the first has found.
type Answer = Box<dyn FnOnce(&mut Solo) -> Done + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Deal,
    File,
    Question,
    Analysis(Analysis),
}

pub(super) struct Solo {
    pub out: Rc<Outbox<FloodIt>>,
    pub current: Option<Play>,
    pub jobs: Jobs<Purpose, Answer>,
    /// The game that a job is replaying. If another overtakes it, it is put aside like any other.
    pub restoring: Option<Snapshot>,
    /// While `init` is open.
    pub triples: Option<Triples>,
}

impl Solo {
    pub fn new(out: Rc<Outbox<FloodIt>>) -> Self {
        Self {
            out,
            current: None,
            jobs: Jobs::default(),
            restoring: None,
            triples: None,
        }
    }

    pub fn play(&self) -> Result<&Play, Refusal> {
        self.current.as_ref().ok_or(Refusal::NoBoard)
    }

    pub fn play_mut(&mut self) -> Result<&mut Play, Refusal> {
        self.current.as_mut().ok_or(Refusal::NoBoard)
    }

    pub fn standing(&self) -> Option<Standing> {
        self.current.as_ref()?.game.standing()
    }

    pub fn snapshot(&self) -> Option<Snapshot> {
        self.current.as_ref().map(Play::snapshot)
    }

    /// Has `work` run on any thread. The closure that it returns then runs on this one, unless the
    /// job has been withdrawn.
    pub fn start_job<A>(
        &mut self,
        purpose: Purpose,
        work: impl FnOnce(&Cancel) -> A + Send + 'static,
    ) -> Done
    where
        A: FnOnce(&mut Self) -> Done + Send + 'static,
    {
        self.jobs.start(purpose, |cancel| Box::new(work(cancel)));
        Ok(Flow::Continue)
    }

    pub fn say(&self, reply: Reply) -> Done {
        self.out.say(reply);
        Ok(Flow::Continue)
    }

    pub fn step(&mut self, take: impl FnOnce(&mut Game) -> Result<(), RuleError>) -> Done {
        take(&mut self.current.as_mut().ok_or(RuleError::NotStarted)?.game)?;
        self.out.say(Reply::Board);
        self.report_standing()
    }

    pub fn step_back(&mut self, take: impl FnOnce(&mut Game) -> Result<(), RuleError>) -> Done {
        let had_moved = self.standing().is_some_and(|now| now.can_undo);
        let flow = self.step(take)?;
        if had_moved {
            self.play_mut()?.take_help();
        }
        Ok(flow)
    }

    /// Says the count, and the result if there is one.
    pub fn report_standing(&mut self) -> Done {
        self.standing()
            .inspect(|&now| self.out.say(Reply::Count(now)));
        self.report_result()
    }

    pub fn report_result(&mut self) -> Done {
        if let Some(left) = self.current.as_mut().and_then(Play::follow) {
            self.out.game_left(Leaving::Attempted, left);
        }
        let ended = |now: &Standing| matches!(now.status, Status::Won | Status::Lost);
        let Some(standing) = self.standing().filter(ended) else {
            return Ok(Flow::Continue);
        };
        self.out.say(if standing.status == Status::Won {
            Reply::Won
        } else {
            Reply::Lost
        });
        self.report_attempt();
        Ok(if standing.rules.classic {
            Flow::LastGameOver
        } else {
            Flow::GameOver
        })
    }

    /// Tells the views of the game, unless the player has not touched it.
    pub fn report_attempt(&self) {
        if let Some(play) = self.current.as_ref().filter(|play| play.is_touched()) {
            self.out
                .game_left(Leaving::Attempted, play.final_snapshot());
        }
    }
}
