//! What the window needs from a game.

use gtk::gio;

use super::keys::Key;
use crate::controller::GameKind;

/// A game's page. The window knows the games through this trait alone.
pub trait GamePage {
    fn kind(&self) -> GameKind;

    fn title(&self) -> String;

    fn widget(&self) -> &gtk::Widget;

    /// Starts a new game, like the last one that the player chose.
    fn deal(&self);

    fn focus_board(&self);

    /// How the game stands, in a few words.
    fn headline(&self) -> String;

    /// The page's actions, whose prefix is the word of its game. Every page has `new`,
    /// `new-custom`, `daily`, `restart` and `describe`.
    fn actions(&self) -> &gio::SimpleActionGroup;

    /// The page's own part of the main menu.
    fn menu(&self) -> gio::MenuModel;

    /// The keys that work while the page is showing.
    fn keys(&self) -> Vec<Key>;

    /// What the things on the board mean, as it is now.
    fn legend(&self) -> gtk::Widget;

    /// The illustrated rules.
    fn rules(&self) -> gtk::Widget;

    fn preferences(&self) -> adw::PreferencesGroup;
}
