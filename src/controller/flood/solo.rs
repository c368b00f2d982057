//! The game for one, and what all its commands share.

use std::rc::Rc;

use super::{Analysis, FloodIt, Origin, Refusal, Reply, Snapshot};
use crate::ai::advisor::Advisor;
use crate::ai::solver::Cancel;
use crate::controller::Parting;
use crate::controller::game::{Flow, Outcome};
use crate::controller::job::Jobs;
use crate::controller::view::Outbox;
use crate::formats::Triples;
use crate::model::flood::{Board, Game, RuleError, Rules, Standing, Status};

pub(super) type Done = Outcome<FloodIt>;

/// The second half of a job, which runs on the session's thread with what the first has found.
type Answer = Box<dyn FnOnce(&mut Solo) -> Done + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Deal,
    File,
    Question,
    Analysis(Analysis),
}

/// The game, and what is known about it besides the rules.
pub(super) struct Play {
    pub game: Game,
    pub origin: Origin,
    pub advisor: Advisor,
    /// Whether a hint, the solution, undo or the outlook has been used.
    pub helped: bool,
}

impl Play {
    /// A board, with a game on it if there are rules.
    pub fn new(board: Board, rules: Option<Rules>, origin: Origin) -> Self {
        let mut game = Game::new(board);
        if let Some(rules) = rules {
            game.start(rules);
        }
        Self {
            game,
            origin,
            advisor: Advisor::default(),
            helped: false,
        }
    }

    /// The board on which the game began, or the board itself while there is no game.
    pub fn first_board(&self) -> &Board {
        self.game
            .round()
            .map_or(self.game.board(), |round| round.first())
    }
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
        let play = self.current.as_ref()?;
        let round = play.game.round().ok();
        Some(Snapshot {
            first: play.first_board().clone(),
            rules: round.map(|round| round.rules()),
            steps: round
                .map(|round| round.history().all().to_vec())
                .unwrap_or_default(),
            position: round.map_or(0, |round| round.history().taken().len()),
            playing_on: self
                .standing()
                .is_some_and(|now| now.status == Status::PlayingOn),
            origin: play.origin,
            // An edit after a game's end leaves just the board, of which neither is true.
            par: round.and(play.advisor.par()).cloned(),
            helped: round.is_some() && play.helped,
        })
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
        self.play_mut()?.helped |= had_moved;
        Ok(flow)
    }

    /// Says the count, and the result if there is one.
    pub fn report_standing(&self) -> Done {
        self.standing()
            .inspect(|&now| self.out.say(Reply::Count(now)));
        self.report_result()
    }

    pub fn report_result(&self) -> Done {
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
        let helped = self.play().is_ok_and(|play| play.helped);
        if self.standing().is_some_and(|now| now.can_undo || helped)
            && let Some(snapshot) = self.snapshot()
        {
            self.out.part_with(Parting::Attempted, snapshot);
        }
    }
}
