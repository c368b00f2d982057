//! The ways through the window, so that a test need not know where it keeps a thing.

use super::{App, wait_until_eq};

/// The header's button, which shows in every place but home.
pub(super) const HOME: &str = "Home";

/// A screen or a dialog of the page that is showing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Home,
    Progress,
    /// The map of Flood It's puzzles.
    Puzzles,
    Practice,
    /// Concentration's decks.
    Decks,
    CustomGame,
    DuelForm,
    Preferences,
}

impl App {
    /// Goes there, and turns to it if it is a dialog.
    #[track_caller]
    pub fn visit(&self, place: Place) {
        match place {
            Place::Home => self.go_home(),
            Place::Progress => self.keys("ctrl+shift+h"),
            Place::Puzzles => self.start("All Puzzles"),
            Place::Practice => self.start("Practice"),
            Place::Decks => self.keys("ctrl+d"),
            Place::CustomGame => {
                self.keys("ctrl+shift+n");
                self.enter("Custom Game");
            }
            Place::DuelForm => {
                self.start("Custom Duel");
                self.enter("Custom Duel");
            }
            Place::Preferences => {
                self.keys("ctrl+comma");
                self.enter("Preferences");
            }
        }
        // A button that is activated shows its press for a moment before it acts.
        if [Place::Puzzles, Place::Practice].contains(&place) {
            wait_until_eq(|| self.is_at_home(), false);
        }
    }

    #[track_caller]
    pub fn go_home(&self) {
        self.keys("ctrl+m");
        wait_until_eq(|| self.is_at_home(), true);
    }

    /// In English, and not in a narrow window's deeper places, which have only the back button.
    pub fn is_at_home(&self) -> bool {
        !self.shows(HOME)
    }

    /// Brings the page's board from any screen, even that of a game that has ended.
    #[track_caller]
    pub fn go_to_game(&self) {
        self.set_up("show");
    }

    /// Goes home, and activates the control of that name there.
    #[track_caller]
    pub fn start(&self, name: &str) {
        self.go_home();
        self.activate(name);
    }

    /// Chooses an item of the main menu.
    #[track_caller]
    pub fn choose_from_menu(&self, item: &str) {
        self.click("Main Menu");
        self.activate(item);
    }
}
