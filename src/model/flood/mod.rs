//! Flood It: make a grid one colour by recolouring the cell at its start.

mod board;
mod cell;
mod color;
mod deal;
mod game;
mod round;
mod start;
mod territory;
#[cfg(test)]
mod tests;

pub use board::{Board, Ripple};
pub use color::Color;
pub use deal::{Deal, Level};
pub use game::{Event, Game, RuleError};
pub use round::{Round, Rules, Standing, Status, Step};
pub use start::Start;
pub use territory::Territory;

/// The shortest side of any board.
pub const MIN_SIDE: usize = 2;
/// The longest side of any board.
pub const MAX_SIDE: usize = 2000;
/// The longest side of a board that is dealt, solved or written as a code.
pub const MAX_PUZZLE_SIDE: usize = 100;
/// The highest move limit.
pub const MAX_LIMIT: u32 = 1_000_000_000;
