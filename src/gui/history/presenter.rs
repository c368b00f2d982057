//! What each game tells the history about showing its entries.

use gtk::cairo;
use jiff::civil::Date;

use crate::formats::share::Shared;
use crate::gui::widgets::{Drawn, Rect};
use crate::storage::{Entry, Seat};

/// How one game's entries read and look. Progress and home know the games through this trait alone.
pub trait HistoryPresenter {
    /// The game's word in the command language.
    fn word(&self) -> &'static str;

    /// A part of a setting in words, such as `level` and `hard`. `None` leaves it out.
    fn term(&self, key: &str, value: &str) -> Option<String>;

    /// The width of one cell of an entry's picture, over its height.
    fn cell_aspect(&self) -> f64 {
        1.0
    }

    /// Draws one cell of an entry's picture.
    fn paint(&self, cairo: &cairo::Context, symbol: char, cell: Rect) -> Drawn;

    /// A widget that shows an entry's picture at any size, if the game can do better than a thumbnail.
    fn large_picture(&self, _picture: &str) -> Option<gtk::Widget> {
        None
    }

    /// The title and the number of that day's daily, if it has a name of its own. `saved` is the picture of
    /// the game that the player has for that day, which may be an older release's.
    fn daily_name(&self, _date: Date, _saved: Option<&str>) -> Option<[String; 2]> {
        None
    }

    /// Whether the game's review can analyse a game that has ended with this entry.
    fn can_review(&self, _entry: &Entry) -> bool {
        true
    }

    /// Makes the picture of that day's daily, written as an entry's. It may be slow, and runs on another thread.
    fn daily_picture(&self, date: Date) -> Box<dyn FnOnce() -> String + Send>;

    /// What the small tile of a finished daily shows of its picture. Without any, the tile has the day's number.
    fn tile_picture(&self, _picture: &str) -> Option<String> {
        None
    }

    /// Draws a shared game into that part of its dark picture. It must give no move away.
    fn paint_shared(&self, cairo: &cairo::Context, shared: &Shared, frame: Rect) -> Drawn;

    /// How well that seat played a game that has ended, from 0 to 100, whatever the game's size.
    fn skill(&self, entry: &Entry, seat: &Seat) -> Option<f64>;

    /// A skill as a headline, such as “91% efficiency”.
    fn skill_headline(&self, percent: u32) -> String;

    /// A sentence that says what the skill measures.
    fn skill_meaning(&self) -> String;

    /// A card of the page's own, for Progress to show under the chart. It is asked for each time
    /// that Progress comes into sight.
    fn progress_card(&self) -> Option<gtk::Widget> {
        None
    }

    /// The names that the player has given the seats.
    fn seat_names(&self) -> Vec<String> {
        Vec::new()
    }
}
