//! A game as plain data: its first board and its steps.

use tr::tr;

use super::{FloodController, Found, Origin, Purpose, Table};
use crate::ai::advisor::{self, Advice, Advisor};
use crate::ai::solver::Cancel;
use crate::controller::{Attempt, Flow, Refusal, Update};
use crate::model::flood::{Board, Game, Round, Rules, Status, Step};
use crate::model::grid::Shaped;

/// The most cells times steps that are replayed on the spot. A longer replay is a job.
const QUICK_REPLAY: usize = 200_000;

/// All that it takes to bring a game back. It is trusted no more than a player's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub first: Board,
    /// `None` for a board on which no game has started.
    pub rules: Option<Rules>,
    /// Every step, the undone ones too.
    pub steps: Vec<Step>,
    /// How many of the steps are taken.
    pub position: usize,
    pub playing_on: bool,
    pub origin: Origin,
    pub par: Option<Advice>,
    pub helped: bool,
}

/// A snapshot that has passed the rules.
pub(super) struct Replayed {
    game: (Board, Option<Round>),
    origin: Origin,
    par: Option<Advice>,
    helped: bool,
}

impl From<Replayed> for Table {
    fn from(replayed: Replayed) -> Self {
        let mut advisor = Advisor::default();
        if let Some(par) = replayed.par {
            advisor.learn_par(par);
        }
        Self {
            game: Game::from_parts(replayed.game),
            origin: replayed.origin,
            advisor,
            helped: replayed.helped,
        }
    }
}

impl Snapshot {
    pub fn is_legal(&self) -> bool {
        self.replay(&Cancel::default()).is_ok()
    }

    /// Replays the game through the rules, with nobody watching.
    fn replay(&self, cancel: &Cancel) -> Result<Replayed, Refusal> {
        let solves = |par: &Advice| {
            advisor::can_solve(&self.first)
                && par.moves.len() < self.first.shape().area()
                && par.solves(&self.first)
        };
        if !self.par.as_ref().is_none_or(solves) {
            return Err(Refusal(tr!(
                "the solution given for par does not solve the board"
            )));
        }
        let mut game = Game::new(self.first.clone());
        if let Some(rules) = self.rules {
            game.start(rules);
            let mut steps = self.steps.iter().take_while(|_| !cancel.is_cancelled());
            steps.try_for_each(|step| game.replay(step))?;
            game.seek(self.position)?;
        }
        if self.playing_on
            && game
                .standing()
                .is_some_and(|now| now.status == Status::Lost)
        {
            game.play_on()?;
        }
        Ok(Replayed {
            game: game.into_parts(),
            origin: self.origin,
            par: self.par.clone(),
            helped: self.helped,
        })
    }
}

impl FloodController {
    /// The player's game, also while the solution is shown in its place.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let own = self.own_game.borrow().clone();
        own.or_else(|| self.on_the_table())
    }

    fn on_the_table(&self) -> Option<Snapshot> {
        let first = self.first_board().ok()?;
        let table = self.table().ok()?;
        let round = table.game.round().ok();
        Some(Snapshot {
            first,
            rules: round.map(|round| round.rules()),
            steps: round
                .map(|round| round.history().all().to_vec())
                .unwrap_or_default(),
            position: round.map_or(0, |round| round.history().taken().len()),
            playing_on: table
                .game
                .standing()
                .is_some_and(|now| now.status == Status::PlayingOn),
            origin: table.origin,
            // An edit after a game's end leaves just the board, of which neither is true.
            par: round.and(table.advisor.par()).cloned(),
            helped: round.is_some() && table.helped,
        })
    }

    /// The snapshot is checked in full before it replaces the game.
    pub(super) fn restore(&self, snapshot: Snapshot) -> Result<Flow, Refusal> {
        if snapshot.first.shape().area() * snapshot.steps.len() <= QUICK_REPLAY {
            return Ok(self.lay(snapshot.replay(&Cancel::default())?.into()));
        }
        self.restoring.replace(Some(snapshot.clone()));
        Ok(self.start_job(Purpose::Deal, move |cancel| {
            Found::Replay(Box::new(snapshot.replay(cancel)))
        }))
    }

    pub(super) fn finish_restoring(&self, replayed: Result<Replayed, Refusal>) -> Flow {
        self.restoring.take();
        match replayed {
            Ok(replayed) => self.lay(replayed.into()),
            Err(Refusal(why)) => {
                self.note(why);
                Flow::Continue
            }
        }
    }

    /// Tells the views of the game, unless the player has not touched it.
    pub(super) fn report_attempt(&self) {
        let standing = self.table().ok().and_then(|table| {
            let now = table.game.standing()?;
            (now.can_undo || table.helped).then_some(now)
        });
        if let Some(standing) = standing
            && let Some(snapshot) = self.on_the_table()
        {
            let attempt = Attempt::Flood(snapshot, standing);
            self.views.notify(Update::Attempted(attempt.into()));
        }
    }
}
