//! What one page's lists of games need from the rest of the window.

use std::rc::Rc;

use jiff::civil::Date;

use super::presenter::HistoryPresenter;
use crate::controller::GameId;
use crate::storage::{Filter, Store};

/// What the player can do with a row of the history or a day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryAction {
    Open(GameId),
    Review(GameId),
    TryAgain(GameId),
    Share(GameId),
    Delete(GameId),
    Daily(Date),
}

#[derive(Clone)]
pub struct HistoryContext {
    pub store: Rc<Store>,
    pub presenter: Rc<dyn HistoryPresenter>,
    /// An action that opens a game also brings its board into sight.
    pub perform: Rc<dyn Fn(HistoryAction)>,
    /// Deletes the games of all pages.
    pub clear: Rc<dyn Fn()>,
}

impl HistoryContext {
    /// Matches every game of the page.
    pub fn filter(&self) -> Filter {
        Filter {
            game: Some(self.presenter.word().into()),
            ..Filter::default()
        }
    }
}
