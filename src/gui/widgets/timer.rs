//! Delayed calls that are cancelled on drop.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;

use crate::gui::clock;

/// Holds at most one pending call. Starting another, or dropping the timer, cancels it.
#[derive(Default)]
pub struct Timer(Rc<Cell<Option<clock::Timeout>>>);

impl Timer {
    pub fn start(&self, delay: Duration, call: impl FnOnce() + 'static) {
        self.stop();
        let pending = self.0.clone();
        self.0.set(Some(clock::call_after(delay, move || {
            // GLib removes a source that has fired, and removing it again is an error.
            pending.take();
            call();
        })));
    }

    /// As [`Timer::start`], for a call on an object that the timer does not keep alive.
    pub fn start_on<T: IsA<glib::Object>>(
        &self,
        owner: &T,
        delay: Duration,
        call: impl FnOnce(&T) + 'static,
    ) {
        let owner = owner.downgrade();
        self.start(delay, move || {
            if let Some(owner) = owner.upgrade() {
                call(&owner);
            }
        });
    }

    pub fn is_running(&self) -> bool {
        let source = self.0.take();
        let is_running = source.is_some();
        self.0.set(source);
        is_running
    }

    pub fn stop(&self) {
        if let Some(source) = self.0.take() {
            source.remove();
        }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Calls back once the window that `widget` is in has drawn a frame, unless the widget is gone.
pub fn after_next_frame<W: IsA<gtk::Widget>>(widget: &W, call: fn(&W)) {
    let Some(window) = widget.root() else { return };
    let widget = widget.downgrade();
    window.add_tick_callback(move |_, _| {
        let widget = widget.clone();
        // A tick begins the frame. The main loop gets to this when the frame is done.
        glib::spawn_future_local(async move {
            if let Some(widget) = widget.upgrade() {
                call(&widget);
            }
        });
        glib::ControlFlow::Break
    });
}
