//! The answer of a search.

use crate::model::flood::Color;

/// What the search makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Player 1's final lead with perfect play. Inside a search, the mover's lead still to come.
    pub lead: i32,
    /// The move to make, unless the game is over.
    pub best: Option<Color>,
    pub proven: bool,
}
