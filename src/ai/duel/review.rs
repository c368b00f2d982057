//! What each move of a game was worth.

use std::sync::Arc;

use super::judge::judge_within;
use super::verdict::Verdict;
use crate::ai::solver::Cancel;
use crate::model::duel::{Outcome, Player, Position};

/// A game on a large board has hundreds of positions, so each gets this share of a move's work.
const SHARE: u64 = 16;

/// A verdict on the first position of a game, and on the one after each move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review(pub Vec<Verdict>);

impl Review {
    pub fn of(positions: &[Arc<Position>], cancel: &Cancel) -> Option<Self> {
        let judge = |position: &Arc<Position>| judge_within(position, SHARE, cancel);
        positions.iter().map(judge).collect::<Option<_>>().map(Self)
    }

    /// How much of their final lead the mover lost by the move with this index.
    pub fn cost(&self, index: usize) -> u32 {
        let change = self.0[index + 1].lead - self.0[index].lead;
        u32::try_from(-Player::of_move(index).sign() * change).unwrap_or(0)
    }

    /// Whether the cost of that move is certain.
    pub fn is_proven(&self, index: usize) -> bool {
        self.0[index].proven && self.0[index + 1].proven
    }

    /// The index of the move that gave the game away: the last that made the mover's outcome
    /// worse, and the one that it had in the end.
    pub fn turning_point(&self) -> Option<usize> {
        let outcome = |index: usize| Outcome::of_lead(self.0[index].lead);
        let last = self.0.len() - 1;
        (0..last).rfind(|&index| {
            let turned = outcome(index) != outcome(last) && outcome(index + 1) == outcome(last);
            turned && self.cost(index) > 0
        })
    }
}
