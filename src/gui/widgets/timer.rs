//! A timer that cannot be left running by mistake.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use gtk::glib;

/// Holds at most one pending call. Starting another, or dropping the timer, cancels it.
#[derive(Default)]
pub struct Timer(Rc<Cell<Option<glib::SourceId>>>);

impl Timer {
    pub fn start(&self, delay: Duration, call: impl FnOnce() + 'static) {
        self.stop();
        let pending = self.0.clone();
        self.0
            .set(Some(glib::timeout_add_local_once(delay, move || {
                // GLib removes a source that has fired, and removing it again is an error.
                pending.take();
                call();
            })));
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
