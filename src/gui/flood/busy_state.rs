//! What the controller is busy with, and whether that has lasted long enough to mention.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use crate::controller::flood::Wait;
use crate::gui::widgets::Timer;

const UNNOTICED: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct BusyState {
    current: Cell<Option<Wait>>,
    noticed: Rc<Cell<Option<Wait>>>,
    timer: Timer,
}

impl BusyState {
    pub fn current(&self) -> Option<Wait> {
        self.current.get()
    }

    pub fn noticed(&self) -> Option<Wait> {
        self.noticed.get()
    }

    /// Sets what is being waited for. Calls `changed` once [`BusyState::noticed`] returns it too.
    pub fn set(&self, wait: Option<Wait>, changed: impl FnOnce() + 'static) {
        self.current.set(wait);
        let noticed = self.noticed.clone();
        let notice = move || {
            noticed.set(wait);
            changed();
        };
        self.timer.stop();
        match wait {
            Some(_) => self.timer.start(UNNOTICED, notice),
            None => notice(),
        }
    }
}
