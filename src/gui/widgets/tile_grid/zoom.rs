//! Zooming into a large board, and moving about in it.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::TileGrid;
use super::geometry::Viewport;
use crate::model::grid::Coord;

/// Zooming stops at tiles of twice their size, but within these pixels.
const LARGEST_TILE: (f64, f64) = (44.0, 160.0);
/// The pixels that one notch of the wheel moves.
const NOTCH: f64 = 48.0;

impl TileGrid {
    /// Lets Ctrl and the wheel, or a touchpad's pinch, zoom; and the wheel or the middle button pan.
    pub(super) fn add_zoom_controllers(&self) {
        let grid = self;
        let wheel = gtk::EventControllerScroll::new(gtk::EventControllerScrollFlags::BOTH_AXES);
        wheel.connect_scroll(glib::clone!(
            #[weak]
            grid,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |wheel, right, down| {
                let held = wheel.current_event_state();
                let notch = if wheel.unit() == gdk::ScrollUnit::Wheel {
                    NOTCH
                } else {
                    1.0
                };
                let right = right * notch;
                let down = down * notch;
                if held.contains(gdk::ModifierType::CONTROL_MASK) {
                    grid.zoom_by(1.25f64.powf(-down / NOTCH), grid.hovered());
                } else if grid.imp().viewport.get().zoom <= 1.0 {
                    // The wheel is left to a screen that scrolls.
                    return glib::Propagation::Proceed;
                } else if held.contains(gdk::ModifierType::SHIFT_MASK) {
                    grid.pan(down, right);
                } else {
                    grid.pan(right, down);
                }
                glib::Propagation::Stop
            }
        ));
        self.add_controller(wheel);

        // Both gestures report totals, so each keeps the last one.
        let drag = gtk::GestureDrag::builder()
            .button(gdk::BUTTON_MIDDLE)
            .build();
        let dragged = Rc::new(Cell::default());
        drag.connect_drag_begin(glib::clone!(
            #[strong]
            dragged,
            move |_, _, _| dragged.set((0.0, 0.0))
        ));
        drag.connect_drag_update(glib::clone!(
            #[weak]
            grid,
            move |_, x, y| {
                let (old_x, old_y) = dragged.replace((x, y));
                grid.pan(old_x - x, old_y - y);
            }
        ));
        self.add_controller(drag);

        let pinch = gtk::GestureZoom::new();
        let pinched = Rc::new(Cell::new(None));
        pinch.connect_begin(glib::clone!(
            #[strong]
            pinched,
            move |_, _| pinched.set(None)
        ));
        pinch.connect_scale_changed(glib::clone!(
            #[weak]
            grid,
            move |pinch, scale| {
                let (x, y) = pinch.bounding_box_center().unwrap_or_default();
                if let Some((old_scale, old_x, old_y)) = pinched.replace(Some((scale, x, y))) {
                    grid.zoom_by(
                        scale / old_scale,
                        grid.geometry().and_then(|it| it.tile_at(x, y)),
                    );
                    grid.pan(old_x - x, old_y - y);
                }
            }
        ));
        self.add_controller(pinch);
    }

    /// Zooms by that factor, so that the tile `around`, or else the middle, stays where it is.
    pub fn zoom_by(&self, factor: f64, around: Option<Coord>) {
        let (Some(before), viewport) = (self.geometry(), self.imp().viewport.get()) else {
            return;
        };
        let unzoomed = before.tile_width / viewport.zoom;
        let most = ((2.0 * unzoomed).clamp(LARGEST_TILE.0, LARGEST_TILE.1) / unzoomed).max(1.0);
        self.set_viewport(Viewport {
            zoom: (viewport.zoom * factor).clamp(1.0, most),
            ..viewport
        });
        if let Some((at, after)) = around.zip(self.geometry()) {
            let old = before.tile(at).center();
            let new = after.tile(at).center();
            self.pan(new.0 - old.0, new.1 - old.1);
        }
    }

    /// Pans no further than it takes to show that tile.
    pub(super) fn reveal(&self, at: Coord) {
        if let Some(geometry) = self.geometry().filter(|it| it.view != it.bounds) {
            let tile = geometry.tile(at);
            let view = geometry.view;
            let beyond = |start: f64, size: f64, from: f64, room: f64| {
                (start - from).min(0.0) + (start + size - from - room).max(0.0)
            };
            self.pan(
                beyond(tile.x, tile.width, view.x, view.width),
                beyond(tile.y, tile.height, view.y, view.height),
            );
        }
    }

    pub(super) fn pan(&self, right: f64, down: f64) {
        if let Some(geometry) = self.geometry() {
            let bounds = geometry.bounds;
            let (x, y) = geometry.view.center();
            let center = (
                (x + right - bounds.x) / bounds.width,
                (y + down - bounds.y) / bounds.height,
            );
            self.set_viewport(Viewport {
                center,
                ..self.imp().viewport.get()
            });
        }
    }

    pub(super) fn set_viewport(&self, viewport: Viewport) {
        if self.imp().viewport.replace(viewport) != viewport {
            self.set_overflow(match viewport.zoom > 1.0 {
                true => gtk::Overflow::Hidden,
                false => gtk::Overflow::Visible,
            });
            self.queue_allocate();
            self.redraw();
        }
    }
}
