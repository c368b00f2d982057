//! The ways in which a cursor can step.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

/// A step on a board.
///
/// ```
/// use flood::model::grid::Direction;
///
/// assert_eq!("LEFT".parse(), Ok(Direction::Left));
/// assert_eq!(Direction::Left.next().to_string(), "right");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["up", "down", "left", "right", "forward", "back", "none"][*self as usize])
    }
}

/// The text names no [`Direction`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("a direction is up, down, left, right, forward, back or none")]
#[non_exhaustive]
pub struct ParseDirectionError;

impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.to_string().eq_ignore_ascii_case(text))
            .ok_or(ParseDirectionError)
    }
}
