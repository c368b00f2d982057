//! What the history's pages need from the rest of the window.

use std::rc::Rc;

use jiff::civil::Date;

use super::presenter::HistoryPresenter;
use crate::controller::GameId;
use crate::storage::Store;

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
    /// One for each game.
    pub presenters: Rc<[Rc<dyn HistoryPresenter>]>,
    /// Performs an action in the game of that word. If the action opens a game, this also hides
    /// the history's page.
    pub perform: Rc<dyn Fn(&'static str, HistoryAction)>,
    /// Deletes all games.
    pub clear: Rc<dyn Fn()>,
}

impl HistoryContext {
    pub fn presenter(&self, word: &str) -> Option<&Rc<dyn HistoryPresenter>> {
        self.presenters.iter().find(|game| game.word() == word)
    }
}
