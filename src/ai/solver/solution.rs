//! What the solver returns.

/// A way to win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The row and the column from which the moves flood. If the solver chose them, they are those of a group's first
    /// cell in reading order.
    pub start: (usize, usize),
    /// The colours to play. Each takes at least one cell.
    pub moves: Vec<u8>,
    /// Whether it is certain that no shorter solution exists.
    pub proven: bool,
}
