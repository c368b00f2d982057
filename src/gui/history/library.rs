//! What the history's dialogs need of the rest of the window.

use std::rc::Rc;

use gtk::cairo;
use gtk::prelude::*;
use jiff::civil::Date;

use crate::controller::GameId;
use crate::gui::widgets::{Drawn, Rect, close_dialog};
use crate::storage::Store;

/// How one game's entries read and look. The dialogs know the games through this trait alone.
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

    /// The names that the player has given the seats.
    fn seat_names(&self) -> Vec<String> {
        Vec::new()
    }
}

/// What the player wants of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryAction {
    Open(GameId),
    Review(GameId),
    TryAgain(GameId),
    Share(GameId),
    Delete(GameId),
    /// Delete all of its games.
    Clear,
    Daily(Date),
}

/// It takes a game's word.
type Perform = dyn Fn(&str, HistoryAction);

#[derive(Clone)]
pub struct Library {
    pub store: Rc<Store>,
    pub games: Rc<[Rc<dyn HistoryPresenter>]>,
    pub perform: Rc<Perform>,
}

impl Library {
    pub fn game(&self, word: &str) -> Option<&Rc<dyn HistoryPresenter>> {
        self.games.iter().find(|game| game.word() == word)
    }

    /// Closes the dialog that `widget` is in, for a action that shows in the main window.
    pub fn leave_for(&self, widget: &impl IsA<gtk::Widget>, game: &str, action: HistoryAction) {
        close_dialog(widget);
        (self.perform)(game, action);
    }
}
