//! What the window needs from a game.

use std::path::PathBuf;
use std::rc::Rc;

use gtk::prelude::ObjectType;
use gtk::{gio, glib};

use super::bridge::Bridge;
use super::history::{HistoryPresenter, Scorecard};
use super::keys::Key;
use super::places::Places;
use super::widgets::GameBar;
use crate::controller::{Controller, Message, Protocol};
use crate::storage::Saved;

/// A game's page. The window knows the games through this trait alone.
pub trait Page {
    /// The game's word in the command language.
    fn word(&self) -> &'static str;

    fn title(&self) -> String;

    /// The page's widget, which holds its game, its home and its other screens.
    fn places(&self) -> Places;

    /// The row with the game's tools.
    fn game_bar(&self) -> GameBar;

    /// The game's settings. Each property that can be set is saved under its name.
    fn settings(&self) -> Vec<glib::Object>;

    /// What the history says about the page's game.
    fn scorecard(&self) -> Scorecard;

    fn history_presenter(&self) -> Rc<dyn HistoryPresenter>;

    /// Starts a new game, like the last one that the player chose.
    fn deal(&self);

    /// Gives the focus to the board, or to the widget that has replaced it.
    fn focus_board(&self);

    /// How the game stands, in a few words.
    fn headline(&self) -> String;

    /// The page's actions, whose prefix is the word of its game. Every page has `new`,
    /// `new-custom`, `daily`, `restart` and `describe`.
    fn actions(&self) -> gio::ActionGroup;

    /// The game's own part of the main menu, of four items at most. It is always the same object.
    fn menu(&self) -> gio::MenuModel;

    /// The keys that work while the page is showing.
    fn keys(&self) -> Vec<Key>;

    /// The command language's word for a name that the page shows, which may be translated.
    fn word_for(&self, _name: &str) -> Option<String> {
        None
    }

    /// Explains the colours or cards of the present board.
    fn legend(&self) -> gtk::Widget;

    /// The illustrated rules.
    fn rules(&self) -> gtk::Widget;

    fn preferences(&self) -> adw::PreferencesGroup;

    /// Is offered the files of a drop or of the command line, and returns whether it takes them.
    fn open_files(&self, _paths: &[PathBuf], _are_dropped: bool) -> bool {
        false
    }

    /// Is offered a paste that is no shared game, with its text, and returns whether it takes it.
    fn paste(&self, _text: &str) -> bool {
        false
    }

    /// Called before the program quits.
    fn close(&self) {}
}

/// How a page is made, and which controller it shows.
pub trait GamePage: Page + ObjectType {
    type Game: Protocol<Snapshot: Saved>;
    type Controller: Controller<Game = Self::Game>;

    /// The page must [fill](Places::fill) `places`.
    fn new(bridge: &Bridge, places: &Places) -> Self;

    /// Receives each message of the page's game. This is the page's only subscription.
    fn take(&self, message: &Message<Self::Game>);

    /// A bare board for `-graphics`, and the function that applies updates to it.
    fn mirror() -> (
        gtk::Widget,
        impl Fn(<Self::Game as Protocol>::Update) + 'static,
    );
}

/// What the games are added to: the application, or the window of `-graphics`.
pub trait GameHost {
    fn add<P: GamePage>(&mut self);
}
