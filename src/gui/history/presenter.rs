//! What each game tells the history about showing its entries.

use gtk::cairo;

use crate::gui::widgets::{Drawn, Rect};
use crate::storage::Entry;

/// How one game's entries read and look. The history's pages know the games through this trait alone.
pub trait HistoryPresenter {
    /// The game's word in the command language.
    fn word(&self) -> &'static str;

    fn title(&self) -> String;

    /// A part of a setting in words, such as `level` and `hard`. `None` leaves it out.
    fn term(&self, key: &str, value: &str) -> Option<String>;

    /// The width of one cell of an entry's picture, over its height.
    fn cell_aspect(&self) -> f64 {
        1.0
    }

    /// Draws one cell of an entry's picture.
    fn paint(&self, cairo: &cairo::Context, symbol: char, cell: Rect) -> Drawn;

    /// Whether the game's review can analyse a game that has ended with this entry.
    fn can_review(&self, _entry: &Entry) -> bool {
        true
    }

    /// The names that the player has given the seats.
    fn seat_names(&self) -> Vec<String> {
        Vec::new()
    }
}
