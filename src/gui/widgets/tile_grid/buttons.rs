//! The buttons over the tiles, and the cursor, whose button has the focus.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{Tile, TileGrid};
use crate::gui::widgets::set_class;
use crate::model::grid::{Coord, Grid};

/// A board of more tiles than this has one button, which travels with the cursor.
const MAX_BUTTONS: usize = 30 * 30;

impl TileGrid {
    pub fn cursor(&self) -> Coord {
        self.imp().cursor.get().unwrap_or(Coord::ORIGIN)
    }

    /// Moves the cursor, and with it the focus if the board has that.
    pub fn set_cursor(&self, at: Coord) {
        if self
            .shape()
            .and_then(|shape| shape.coord(at.x(), at.y()))
            .is_none()
        {
            return;
        }
        let had_focus = self.focus_child().is_some();
        if at == self.cursor() {
            return;
        }
        let old = self.cursor_button();
        self.imp().cursor.set(Some(at));
        let new = self.cursor_button();
        if new == old {
            self.follow_focus();
            self.rename();
            return self.queue_allocate();
        }
        if let Some(button) = new {
            button.set_focusable(true);
        }
        if had_focus {
            self.focus_cursor();
        }
        if let Some(button) = old {
            button.set_focusable(false);
        }
    }

    /// The cursor shows for those who play by its keys, until they take the mouse.
    pub fn show_cursor(&self, shown: bool) {
        set_class(self, "keyed", shown);
    }

    pub fn focus_cursor(&self) {
        if let Some(button) = self.cursor_button() {
            button.grab_focus();
        }
    }

    /// Adds and removes buttons, until there is one for each place.
    pub(super) fn fit_buttons(&self) {
        let had_focus = self.focus_child().is_some();
        let places = self.places();
        let mut tiles = self.imp().tiles.take();
        tiles.extend((tiles.len()..places.len()).map(|index| self.new_tile(index)));
        let spare = tiles.split_off(places.len());
        for (tile, at) in tiles.iter().zip(places) {
            tile.button.set_focusable(at == self.cursor());
        }
        self.imp().tiles.replace(tiles);
        if had_focus {
            self.focus_cursor();
        }
        for tile in spare {
            tile.button.unparent();
        }
        self.queue_allocate();
    }

    /// The place of each button.
    pub(super) fn places(&self) -> Vec<Coord> {
        match self.shape() {
            _ if self.imp().is_picture.get() => Vec::new(),
            Some(shape) if self.imp().has_buttons.get() && shape.area() <= MAX_BUTTONS => {
                shape.coords().collect()
            }
            _ => vec![self.cursor()],
        }
    }

    fn cursor_button(&self) -> Option<gtk::Button> {
        let index = self.places().iter().position(|&at| at == self.cursor())?;
        self.imp()
            .tiles
            .borrow()
            .get(index)
            .map(|tile| tile.button.clone())
    }

    pub(super) fn new_tile(&self, index: usize) -> Tile {
        // Under another CSS name, none of the theme's rules for buttons apply.
        let button = gtk::Button::builder().css_name("tile").build();
        // Once the button is in a window, this would publish it on the accessibility bus at once.
        button.set_focusable(index == 0);
        // `clicked` would come only after the pause in which a button shows its press.
        button.connect_activate(move |button| {
            if let Some(grid) = button.parent().and_downcast::<Self>() {
                grid.emit_at(
                    "activated",
                    grid.shape().and(grid.places().get(index).copied()),
                );
            }
        });
        button.connect_has_focus_notify(|button| {
            if let Some(grid) = button.parent().and_downcast::<Self>() {
                grid.follow_focus();
            }
        });
        button.set_parent(self);
        Tile {
            button,
            name: RefCell::default(),
        }
    }
}
