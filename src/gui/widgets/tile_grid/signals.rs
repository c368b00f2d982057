//! The grid's signals, with their types.

use gtk::glib;
use gtk::prelude::*;

use super::{BoxedCoord, TileGrid};
use crate::model::grid::Coord;

impl TileGrid {
    /// A tile was pressed, or activated by a key or through accessibility.
    pub fn connect_activated(&self, handler: impl Fn(Coord) + 'static) {
        self.connect_tile("activated", handler);
    }

    /// A press has missed every tile.
    pub fn connect_missed(&self, handler: impl Fn() + 'static) {
        self.connect_place("activated", move |at| {
            if at.is_none() {
                handler();
            }
        });
    }

    /// The pressed pointer has entered a tile.
    pub fn connect_dragged(&self, handler: impl Fn(Coord) + 'static) {
        self.connect_tile("dragged", handler);
    }

    /// A key has moved the cursor.
    pub fn connect_stepped(&self, handler: impl Fn(Coord) + 'static) {
        self.connect_tile("stepped", handler);
    }

    /// The pointer has entered a tile, or left the board.
    pub fn connect_hovered(&self, handler: impl Fn(Option<Coord>) + 'static) {
        self.connect_place("hovered", handler);
    }

    fn connect_tile(&self, signal: &str, handler: impl Fn(Coord) + 'static) {
        self.connect_place(signal, move |at| {
            if let Some(at) = at {
                handler(at);
            }
        });
    }

    fn connect_place(&self, signal: &str, handler: impl Fn(Option<Coord>) + 'static) {
        self.connect_closure(
            signal,
            false,
            glib::closure_local!(move |_: Self, place: BoxedCoord| handler(place.0)),
        );
    }

    pub(super) fn emit_at(&self, signal: &str, at: Option<Coord>) {
        self.emit_by_name::<()>(signal, &[&BoxedCoord(at)]);
    }
}
