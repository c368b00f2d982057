//! What a screen reader calls each tile.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{Tile, TileGrid};
use crate::gui::compat::hears_announcements;
use crate::gui::widgets::set_name;
use crate::model::grid::Coord;

impl TileGrid {
    /// Sets what gives a tile its accessible name. [`TileGrid::rename`] asks it again.
    pub fn set_namer(&self, name: impl Fn(Coord) -> String + 'static) {
        self.imp().namer.replace(Some(Box::new(name)));
    }

    /// Renames the tiles whose names have changed, and only those: each costs a D-Bus message.
    pub fn rename(&self) {
        let is_ready = self.shape().is_some() && self.imp().has_buttons.get();
        let (Some(namer), true) = (&*self.imp().namer.borrow(), is_ready) else {
            return;
        };
        for (tile, at) in self.imp().tiles.borrow().iter().zip(self.places()) {
            let name = namer(at);
            if *tile.name.borrow() != name && !self.keeps_its_name(tile) {
                set_name(&tile.button, &name);
                tile.name.replace(name);
            }
        }
    }

    /// The tile whose new name a screen reader would say by itself.
    pub fn read_aloud(&self) -> Option<Coord> {
        (self.focus_child().is_some() && !hears_announcements(self)).then(|| self.cursor())
    }

    /// Orca would say a new name of the focus, though the news says the same, and Orca 48 would cut
    /// the news off for it. So that tile is renamed when the focus leaves.
    fn keeps_its_name(&self, tile: &Tile) -> bool {
        let is_read = !tile.name.borrow().is_empty() && !self.imp().is_focus_fresh.get();
        is_read && tile.button.is_focus() && hears_announcements(self)
    }

    pub(super) fn follow_focus(&self) {
        self.imp().is_focus_fresh.set(true);
        let grid = self.clone();
        glib::idle_add_local_once(move || {
            if grid.imp().is_focus_fresh.get() && hears_announcements(&grid) {
                grid.rename();
            }
            grid.imp().is_focus_fresh.set(false);
        });
    }
}
