//! Turns fingers into the grid's signals, and into its zoom.

use std::cell::RefCell;

use gtk::gdk::{self, EventType};
use gtk::prelude::*;
use gtk::{glib, graphene};
use kurbo::Point;

use super::TileGrid;
use super::fingers::{Fingers, Gesture};

impl TileGrid {
    /// A widget's last controller is asked first. Added last, this keeps fingers from the mouse's
    /// gestures, which act on the press.
    pub(super) fn add_touch_controller(&self) {
        let fingers = RefCell::new(Fingers::default());
        let touch = gtk::EventControllerLegacy::new();
        touch.set_propagation_phase(gtk::PropagationPhase::Capture);
        touch.connect_event(move |touch, event| {
            let grid = touch.widget().and_downcast::<Self>();
            let Some(grid) = grid.filter(|_| event.is::<gdk::TouchEvent>()) else {
                return glib::Propagation::Proceed;
            };
            let id = event.event_sequence().as_ptr();
            let gesture = match (event.event_type(), grid.position_of(event)) {
                (EventType::TouchBegin, Some(at)) => {
                    fingers.borrow_mut().land(id, at, event.time())
                }
                (EventType::TouchUpdate, Some(at)) => match fingers.borrow_mut().slide(&id, at) {
                    None => return glib::Propagation::Stop,
                    gesture => gesture,
                },
                (EventType::TouchEnd, _) => fingers.borrow_mut().lift(&id, event.time()),
                _ => {
                    fingers.borrow_mut().cancel(&id);
                    None
                }
            };
            // A finger that is held previews its move, as the pointer does.
            grid.hover(match gesture {
                Some(Gesture::Press(at)) => grid.tile_at(at.x, at.y),
                _ => None,
            });
            if let Some(gesture) = gesture {
                grid.take_gesture(gesture);
            }
            glib::Propagation::Stop
        });
        self.add_controller(touch);
    }

    fn take_gesture(&self, gesture: Gesture) {
        match gesture {
            Gesture::Press(_) => {}
            Gesture::Tap(at) => self.press(at.x, at.y),
            Gesture::Drag { from, to, is_first } if self.paints() => {
                if is_first {
                    self.press(from.x, from.y);
                }
                self.drag_to(to.x, to.y);
            }
            Gesture::Drag { from, to, .. } => self.pan(from.x - to.x, from.y - to.y),
            Gesture::Pinch { from, to, factor } => {
                self.zoom_by(factor, self.tile_at(from.x, from.y));
                self.pan(from.x - to.x, from.y - to.y);
            }
        }
    }

    /// An event's own position counts from the corner of the window's shadow.
    fn position_of(&self, event: &gdk::Event) -> Option<Point> {
        let native = self.native()?;
        let (x, y) = event.position()?;
        let (left, top) = native.surface_transform();
        let in_window = graphene::Point::new((x - left) as f32, (y - top) as f32);
        let point = native.compute_point(self, &in_window)?;
        Some(Point::new(point.x().into(), point.y().into()))
    }
}
