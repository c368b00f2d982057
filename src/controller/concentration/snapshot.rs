//! A game as plain data: its cards and its flips.

use std::time::Duration;

use super::{Deal, Refusal};
use crate::controller::{GameId, Help};
use crate::model::concentration::{Card, Game, Layout, RuleError};
use crate::model::grid::Coord;

/// All that it takes to bring a game back. It is trusted no more than a player's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub id: GameId,
    pub help: Help,
    pub deal: Deal,
    /// As they were dealt, in reading order.
    pub cards: Vec<Card>,
    pub flips: Vec<Coord>,
    /// Whether the last two flips are a mismatch that is still showing.
    pub mismatch_showing: bool,
    pub cursor: Coord,
    /// On the clock, which goes on when the game is resumed.
    pub elapsed: Duration,
}

impl Snapshot {
    /// Another game with the same cards.
    pub fn afresh(self) -> Self {
        Self {
            id: GameId::fresh(),
            help: Help::None,
            flips: Vec::new(),
            mismatch_showing: false,
            cursor: Coord::ORIGIN,
            elapsed: Duration::ZERO,
            ..self
        }
    }

    /// Replays the game through the rules, with no observer.
    pub fn replayed(&self) -> Result<Game, Refusal> {
        let layout = Layout::new(self.deal.shape, self.deal.rule, self.cards.clone())?;
        self.deal.check_seats()?;
        let mut game = Game::new(layout, self.deal.seats.len(), []);
        self.replay(&mut game)?;
        Ok(game)
    }

    pub(super) fn replay(&self, game: &mut Game) -> Result<(), RuleError> {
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
