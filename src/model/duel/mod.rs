//! The duel: two players flood one board from opposite corners.

mod deal;
mod game;
mod position;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use deal::Deal;
pub use game::{Event, Game};
pub use position::{BoardError, Outcome, Player, Position, RuleError};

/// The lengths that a side of the board may have.
pub const SIDES: RangeInclusive<usize> = 4..=30;
/// How many colours a board may have. Two are barred, so four leave a choice.
pub const COLORS: RangeInclusive<u8> = 4..=super::flood::Color::COUNT;
/// This many moves in a row that take nothing end the game.
pub const IDLE_LIMIT: u8 = 4;
