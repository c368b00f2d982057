//! A cell, which observes its neighbours.

use super::Color;

/// What a cell tells its neighbours when it changes.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub old: Color,
    pub new: Color,
}

/// One square of the board. Its neighbours follow from its place, so it keeps no list of them,
/// and four million cells fit in four megabytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    color: Color,
}

impl Cell {
    pub fn new(color: Color) -> Self {
        Self { color }
    }

    pub fn color(self) -> Color {
        self.color
    }

    /// Hears of a neighbour's change, and follows it if it had the old colour too.
    /// A cell that follows returns the change that its own neighbours must now hear of.
    #[must_use]
    pub fn notify(&mut self, change: Change) -> Option<Change> {
        let follows = self.color == change.old && change.old != change.new;
        follows.then(|| {
            self.color = change.new;
            change
        })
    }
}
