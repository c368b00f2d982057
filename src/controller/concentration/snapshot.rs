//! A game as plain data: its cards and its flips.

use std::time::Duration;

use super::{ConcentrationController, Deal, Stopwatch, Update, check_seats};
use crate::controller::{self, Attempt, Refusal};
use crate::model::concentration::{Card, Game, Layout, RuleError, Turn};
use crate::model::grid::Coord;

/// All that it takes to bring a game back. It is trusted no more than a player's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub deal: Deal,
    /// As they were dealt, in reading order.
    pub cards: Vec<Card>,
    pub flips: Vec<Coord>,
    /// Whether the last two flips are a mismatch that is still showing.
    pub mismatch_showing: bool,
    pub cursor: Coord,
    /// On the clock, which goes on from the next flip.
    pub elapsed: Duration,
}

impl Snapshot {
    /// The game that the snapshot tells of, with nobody watching, if it keeps to the rules.
    pub fn replayed(&self) -> Result<Game, Refusal> {
        let layout = Layout::new(self.deal.shape, self.deal.rule, self.cards.clone())?;
        check_seats(&self.deal.seats)?;
        let mut game = Game::new(layout, self.deal.seats.len(), []);
        self.replay(&mut game)?;
        Ok(game)
    }

    fn replay(&self, game: &mut Game) -> Result<(), RuleError> {
        for &at in &self.flips {
            game.turn_back();
            game.flip(at)?;
        }
        if !self.mismatch_showing {
            game.turn_back();
        }
        game.place_cursor(self.cursor)
    }
}

impl ConcentrationController {
    pub fn snapshot(&self) -> Option<Snapshot> {
        let table = self.table().ok()?;
        Some(Snapshot {
            deal: table.deal.clone(),
            cards: table.game.layout().cards().to_vec(),
            flips: table.game.flips().to_vec(),
            mismatch_showing: matches!(table.game.turn(), Turn::Mismatch(_)),
            cursor: table.game.cursor(),
            elapsed: table.clock.elapsed(),
        })
    }

    pub(super) fn report_attempt(&self) {
        if let Some(snapshot) = self.snapshot().filter(|game| !game.flips.is_empty()) {
            let attempt = Attempt::Concentration(snapshot);
            self.views
                .notify(controller::Update::Attempted(attempt.into()));
        }
    }

    /// The snapshot is checked in full, on a game that nobody watches, before it replaces the game.
    pub(super) fn restore(&self, snapshot: &Snapshot) -> Result<(), Refusal> {
        self.lay(snapshot.deal.clone(), snapshot.replayed()?.layout().clone());
        snapshot.replay(&mut self.table()?.game)?;
        self.table()?.clock = Stopwatch::stopped_at(snapshot.elapsed);
        self.table()?.wait_for_player();
        self.update(Update::Restored);
        Ok(())
    }
}
