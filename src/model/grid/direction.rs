//! The ways in which a cursor can step.

use strum::{Display, EnumString};
use thiserror::Error;

/// A step on a board.
///
/// ```
/// use flood::model::grid::Direction;
///
/// assert_eq!("LEFT".parse(), Ok(Direction::Left));
/// assert_eq!(Direction::Left.next().to_string(), "right");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = ParseDirectionError, parse_err_fn = no_direction)]
pub enum Direction {
    /// One row up.
    Up,
    /// One row down.
    Down,
    /// One column to the left.
    Left,
    /// One column to the right.
    Right,
    /// The next place in reading order, across the end of a row.
    Forward,
    /// The previous place in reading order.
    Back,
    /// No step at all.
    None,
}

impl Direction {
    /// Every direction, in the order of [`next`](Self::next).
    pub const ALL: [Self; 7] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Forward,
        Self::Back,
        Self::None,
    ];

    /// The direction after this one. After `None` comes `None` again.
    #[must_use]
    pub fn next(self) -> Self {
        *Self::ALL.get(self as usize + 1).unwrap_or(&Self::None)
    }
}

/// The text names no [`Direction`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("a direction is up, down, left, right, forward, back or none")]
#[non_exhaustive]
pub struct ParseDirectionError;

fn no_direction(_: &str) -> ParseDirectionError {
    ParseDirectionError
}
