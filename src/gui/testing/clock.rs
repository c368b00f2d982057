//! The clock of unit tests, which stands still until the test moves it. Each thread has its own.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use jiff::ZonedDateTime;
use jiff::civil::{Date, date};

use crate::testing::ELAPSED;

/// Every test begins at noon of this day, in UTC.
pub const FIRST_DAY: Date = date(2026, 1, 31);

#[derive(Default)]
struct Clock {
    started: u64,
    pending: BTreeMap<Timeout, Box<dyn FnOnce()>>,
}

thread_local! {
    static CLOCK: RefCell<Clock> = RefCell::default();
}

/// A pending call. Calls that are due together run in the order in which they were started.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timeout {
    due: Duration,
    serial: u64,
}

impl Timeout {
    pub fn remove(self) {
        // The call may own timers, so it is dropped after the borrow. A timer may also outlive
        // the clock when the thread ends.
        let call = CLOCK.try_with(|clock| clock.borrow_mut().pending.remove(&self));
        drop(call);
    }
}

pub fn call_after(delay: Duration, call: impl FnOnce() + 'static) -> Timeout {
    CLOCK.with_borrow_mut(|clock| {
        clock.started += 1;
        let timeout = Timeout {
            due: elapsed() + delay,
            serial: clock.started,
        };
        clock.pending.insert(timeout, Box::new(call));
        timeout
    })
}

/// How many timers are running.
pub fn pending_calls() -> usize {
    CLOCK.with_borrow(|clock| clock.pending.len())
}

pub fn now() -> ZonedDateTime {
    let start = FIRST_DAY
        .at(12, 0, 0, 0)
        .to_zoned_datetime(jiff::tz::TimeZone::UTC);
    start.unwrap().checked_add(elapsed()).unwrap()
}

fn elapsed() -> Duration {
    ELAPSED.get()
}

/// Moves the clock. Each timer on the way fires at its own time, followed by `after_each`.
pub fn advance(duration: Duration, after_each: impl Fn()) {
    let end = elapsed() + duration;
    while let Some(call) = step_towards(end) {
        call();
        after_each();
    }
}

/// Moves to the next call that is due by `end`, and returns it. If none is, moves to `end`.
fn step_towards(end: Duration) -> Option<Box<dyn FnOnce()>> {
    CLOCK.with_borrow_mut(|clock| {
        let next = clock.pending.first_entry().filter(|it| it.key().due <= end);
        ELAPSED.set(next.as_ref().map_or(end, |next| next.key().due));
        next.map(|next| next.remove())
    })
}
