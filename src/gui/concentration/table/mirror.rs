//! The table of `-graphics`, where text sets the pace.

use std::time::Duration;

use adw::subclass::prelude::*;
use gtk::glib;

use super::TableView;
use crate::controller::concentration::Update;
use crate::model::concentration::Event;

const SHOW_MISMATCH: Duration = Duration::from_millis(1500);

impl TableView {
    /// A table that only shows.
    pub fn plain() -> Self {
        let table: Self = glib::Object::new();
        table.grid().make_picture();
        table
    }

    /// Text turns a mismatch back at once, so its second card would never be seen. Here the pair
    /// lingers for a moment, or until the game goes on.
    pub fn mirror(&self, update: &Update) {
        let Update::Game(event) = update else {
            return;
        };
        match event {
            Event::TurnedBack { .. } => {
                self.imp().held_back.set(Some(*event));
                self.imp()
                    .lingering
                    .start_on(self, SHOW_MISMATCH, Self::catch_up);
            }
            Event::TurnBegan { .. } => self.show_event(event),
            _ => {
                self.catch_up();
                self.show_event(event);
            }
        }
    }

    fn catch_up(&self) {
        self.imp().lingering.stop();
        if let Some(event) = self.imp().held_back.take() {
            self.show_event(&event);
        }
    }
}
