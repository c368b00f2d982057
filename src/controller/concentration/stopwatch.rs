//! The time that a game has taken.

use std::time::{Duration, Instant};

#[cfg(test)]
use crate::testing::now;

#[cfg(not(test))]
fn now() -> Instant {
    Instant::now()
}

/// A copy keeps time by itself, so a view needs telling only when the watch starts or stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Stopwatch {
    pub(super) fn stopped_at(elapsed: Duration) -> Self {
        Self {
            banked: elapsed,
            running_since: None,
        }
    }

    pub fn elapsed(self) -> Duration {
        let lap = self.running_since.map(|since| now() - since);
        self.banked.saturating_add(lap.unwrap_or_default())
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn set_running(&mut self, running: bool) {
        if running != self.is_running() {
            self.banked = self.elapsed();
            self.running_since = running.then(now);
        }
    }
}
