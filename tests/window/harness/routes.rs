//! The ways through the menus, so that a test need not know where the window keeps a thing.

use super::App;

/// A screen other than a game's own.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    CustomGame,
    Dailies,
    DuelForm,
    Practice,
    Preferences,
    Puzzles,
}

impl App {
    /// Goes there from Flood It's page, and turns to it.
    #[track_caller]
    pub fn visit(&self, place: Place) {
        match place {
            Place::CustomGame => self.keys("ctrl+shift+n"),
            Place::Dailies => self.start("Past Dailies"),
            Place::DuelForm => self.start("Duel…"),
            Place::Practice => self.start("Practise Mistakes…"),
            Place::Preferences => self.keys("ctrl+comma"),
            Place::Puzzles => self.start("Puzzles…"),
        }
        self.enter(match place {
            Place::CustomGame => "Custom Game",
            Place::Dailies => "Dailies of Flood It",
            Place::DuelForm => "Duel",
            Place::Practice => "Practice",
            Place::Preferences => "Preferences",
            Place::Puzzles => "Puzzles",
        });
    }

    /// Chooses an item of the New menu.
    #[track_caller]
    pub fn start(&self, item: &str) {
        self.click("Start a Game");
        self.activate(item);
    }

    /// Chooses an item of the main menu.
    #[track_caller]
    pub fn choose_from_menu(&self, item: &str) {
        self.click("Main Menu");
        self.activate(item);
    }
}
