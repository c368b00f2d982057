//! What the page needs of each of its modes.

use super::position::Position;

/// A mode's widget is its panel. Its template also has a heading, which goes above the board.
pub trait Part {
    fn heading(&self) -> gtk::Widget;

    /// The mode is about to show.
    fn enter(&self) {}

    /// The copy of the board that the mode shows in place of the game.
    fn copy(&self) -> Option<Position> {
        None
    }

    /// Takes the focus, and returns false if the board should have it.
    fn take_focus(&self) -> bool {
        false
    }
}
