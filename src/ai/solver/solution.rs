//! What the solver returns.

/// A way to win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The colours to play. Each takes at least one cell.
    pub moves: Vec<u8>,
    /// Whether it is certain that no shorter solution exists.
    pub proven: bool,
}
