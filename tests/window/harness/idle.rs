//! The barrier between input and the reading of its effect.

use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::wrapper::ConnectionExt;

use super::{Desktop, PATIENCE};

/// Longer than a frame at 60 Hz, so any frame that is due wakes the program within it.
const QUIET: Duration = Duration::from_millis(20);

impl Desktop {
    /// Waits until a program has handled all input and painted the result. Its main thread then
    /// sleeps through a whole frame, which the kernel tells however busy the machine is.
    ///
    /// This does not wait for timers or for other threads, such as the solver's.
    #[track_caller]
    pub(super) fn wait_until_idle(&self, process: u32) {
        let (start, mut earlier) = (Instant::now(), None);
        loop {
            // A program that waits for the X server sleeps too, so let the server catch up.
            self.x.sync().unwrap();
            // A program that has ended is idle.
            let Ok(status) = std::fs::read_to_string(format!("/proc/{process}/status")) else {
                return;
            };
            let now = sleep_count(&status);
            if now.is_some() && now == earlier {
                return;
            }
            assert!(start.elapsed() < *PATIENCE, "the program is never idle");
            earlier = now;
            sleep(if now.is_some() { QUIET } else { QUIET / 5 });
        }
    }
}

/// How often the main thread has gone to sleep, or `None` while it runs or waits for the disk.
fn sleep_count(status: &str) -> Option<u64> {
    let field = |name| {
        let value = status.lines().find_map(|line| line.strip_prefix(name));
        value.expect(name).trim()
    };
    let is_busy = field("State:").starts_with(['R', 'D']);
    (!is_busy).then(|| field("voluntary_ctxt_switches:").parse().unwrap())
}
