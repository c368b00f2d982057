//! Reports a disk that hangs. It returns no error, so the storage thread cannot report it.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use async_channel::Sender;
use gtk::glib;

use crate::gui::widgets::Timer;
use crate::storage::{Notice, Store};

/// A save that takes longer than this is reported.
pub const STALL_TIMEOUT: Duration = Duration::from_millis(4500);

/// Its clones share their state, so that one stall is reported once for all games.
#[derive(Clone, Default)]
pub struct StallDetector {
    /// Whether a slow save has been reported, and no save has been quick since.
    is_stalled: Rc<Cell<bool>>,
}

impl StallDetector {
    /// Sends a notice if the changes requested so far are not written in time.
    pub fn check(&self, store: &Store, notices: &Sender<Notice>) {
        let deadline = Timer::default();
        let is_stalled = self.is_stalled.clone();
        let notices = notices.clone();
        deadline.start(STALL_TIMEOUT, move || {
            if !is_stalled.replace(true) {
                notices.try_send(Notice::Stalled).ok();
            }
        });
        let flushed = store.flush();
        let is_stalled = self.is_stalled.clone();
        glib::spawn_future_local(async move {
            flushed.await;
            if deadline.is_running() {
                is_stalled.set(false);
            }
        });
    }
}
