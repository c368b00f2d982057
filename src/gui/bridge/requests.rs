//! What a page asks the window to show.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Bridge;

impl Bridge {
    /// Has the window show the game in place of any other screen, as every command of the player's does.
    pub fn ask_for_board(&self) {
        if !self.imp().is_keeping_place.get() {
            self.imp().was_board_wanted.set(true);
            self.emit_by_name::<()>("board-wanted", &[]);
        }
    }

    /// Whether the player has played anything since the start.
    pub fn was_board_wanted(&self) -> bool {
        self.imp().was_board_wanted.get()
    }

    /// Runs `send`, whose commands are not the player's, and so bring no board into sight. They go
    /// ahead of typed lines that wait, or they would replace the game that those deal.
    pub fn keeping_place(&self, send: impl FnOnce()) {
        self.imp().is_keeping_place.set(true);
        send();
        self.imp().is_keeping_place.set(false);
    }

    pub fn ask_for_legend(&self) {
        self.emit_by_name::<()>("legend", &[]);
    }

    pub fn connect_legend(&self, handler: impl Fn() + 'static) {
        self.connect_closure(
            "legend",
            false,
            glib::closure_local!(move |_: Self| handler()),
        );
    }
}
