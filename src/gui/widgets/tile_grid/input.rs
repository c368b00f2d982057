//! Turns the mouse and the keys into the grid's signals.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::TileGrid;
use crate::model::grid::{Coord, Direction, Grid};

impl TileGrid {
    pub(super) fn add_controllers(&self) {
        let grid = |controller: &gtk::EventController| controller.widget().and_downcast::<Self>();

        // The grid, not its buttons, takes the pointer: a tile answers the press itself, a drag
        // can cross tiles, and a board too large for buttons works the same.
        let drag = gtk::GestureDrag::builder()
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        drag.connect_drag_begin(move |drag, x, y| {
            drag.set_state(gtk::EventSequenceState::Claimed);
            if let Some(grid) = grid(drag.upcast_ref()) {
                grid.press(x, y);
            }
        });
        drag.connect_drag_update(move |drag, right, down| {
            if let (Some(grid), Some((x, y))) = (grid(drag.upcast_ref()), drag.start_point()) {
                grid.drag_to(x + right, y + down);
            }
        });
        self.add_controller(drag);

        let motion = gtk::EventControllerMotion::new();
        motion.connect_motion(move |motion, x, y| {
            if let Some(grid) = grid(motion.upcast_ref()) {
                grid.hover(grid.tile_at(x, y));
            }
        });
        motion.connect_leave(move |motion| {
            if let Some(grid) = grid(motion.upcast_ref()) {
                grid.hover(None);
            }
        });
        self.add_controller(motion);

        let keys = gtk::EventControllerKey::builder()
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        keys.connect_key_pressed(move |keys, key, _, modifiers| {
            let plain = !modifiers.intersects(gtk::accelerator_get_default_mod_mask());
            let handled = plain && grid(keys.upcast_ref()).is_some_and(|grid| grid.take_key(key));
            glib::Propagation::from(handled)
        });
        self.add_controller(keys);
    }

    pub(super) fn tile_at(&self, x: f64, y: f64) -> Option<Coord> {
        self.geometry()?.tile_at(x, y)
    }

    pub(super) fn press(&self, x: f64, y: f64) {
        let at = self.tile_at(x, y);
        self.show_cursor(false);
        self.imp().dragged.set(at);
        if let Some(at) = at {
            self.set_cursor(at);
        }
        self.focus_cursor();
        self.emit_at("activated", at);
    }

    /// Reports each tile on the way, so that a quick stroke leaves no gaps.
    pub(super) fn drag_to(&self, x: f64, y: f64) {
        let (Some(shape), Some(to)) = (self.shape(), self.tile_at(x, y)) else {
            return;
        };
        let from = self.imp().dragged.replace(Some(to)).unwrap_or(to);
        let steps = from.x().abs_diff(to.x()).max(from.y().abs_diff(to.y()));
        for step in 1..=steps {
            let between = |start: usize, end: usize| {
                (start * (steps - step) + end * step + steps / 2) / steps
            };
            self.emit_at(
                "dragged",
                shape.coord(between(from.x(), to.x()), between(from.y(), to.y())),
            );
        }
    }

    pub(super) fn hover(&self, at: Option<Coord>) {
        if self.imp().hovered.replace(at) != at {
            self.emit_at("hovered", at);
        }
    }

    /// Returns whether the key is one of the board's.
    fn take_key(&self, key: gdk::Key) -> bool {
        use gdk::Key;
        let (Some(shape), from) = (self.shape(), self.cursor()) else {
            return false;
        };
        let to = match key {
            Key::Up | Key::KP_Up => shape.step(from, Direction::Up),
            Key::Down | Key::KP_Down => shape.step(from, Direction::Down),
            Key::Left | Key::KP_Left => shape.step(from, Direction::Left),
            Key::Right | Key::KP_Right => shape.step(from, Direction::Right),
            Key::Home => shape.coord(0, from.y()),
            Key::End => shape.coord(shape.columns() - 1, from.y()),
            Key::Page_Up => shape.coord(from.x(), 0),
            Key::Page_Down => shape.coord(from.x(), shape.rows() - 1),
            Key::Return | Key::KP_Enter | Key::space => {
                self.emit_at("activated", Some(from));
                return true;
            }
            _ => return false,
        };
        if let Some(to) = to {
            self.set_cursor(to);
            self.emit_at("stepped", Some(to));
        }
        self.reveal(self.cursor());
        self.show_cursor(true);
        if let Some(window) = self.root().and_downcast::<gtk::Window>() {
            window.set_focus_visible(true);
        }
        true
    }
}
