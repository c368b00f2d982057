//! A game as plain data: its first board and its steps.

use tr::tr;

use super::{FloodController, Origin, Table};
use crate::ai::advisor::Advice;
use crate::controller::{Flow, Refusal};
use crate::model::flood::{Board, Rules, Status, Step};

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

impl Snapshot {
    /// Replays the game through the rules, with nobody watching.
    fn replay(self) -> Result<Table, Refusal> {
        if self
            .par
            .as_ref()
            .is_some_and(|par| !par.solves(&self.first))
        {
            return Err(Refusal(tr!(
                "the solution given for par does not solve the board"
            )));
        }
        let mut table = Table {
            helped: self.helped,
            ..Table::new(self.first, self.rules, self.origin)
        };
        self.steps
            .iter()
            .try_for_each(|step| table.game.replay(step))?;
        if self.rules.is_some() {
            table.game.seek(self.position)?;
        }
        if self.playing_on
            && table
                .game
                .standing()
                .is_some_and(|now| now.status == Status::Lost)
        {
            table.game.play_on()?;
        }
        if let Some(par) = self.par {
            table.advisor.learn_par(par);
        }
        Ok(table)
    }
}

impl FloodController {
    pub fn snapshot(&self) -> Option<Snapshot> {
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
            par: table.advisor.par().cloned(),
            helped: table.helped,
        })
    }

    /// The snapshot is checked in full before it replaces the game.
    pub(super) fn restore(&self, snapshot: Snapshot) -> Result<Flow, Refusal> {
        Ok(self.lay(snapshot.replay()?))
    }
}
