//! A desktop for one test, and the means to use a program on it.

mod accessible;
mod app;
mod daily;
pub mod desktop;
mod drop;
mod idle;
mod input;
mod listener;
mod picture;
mod reading;
mod routes;
mod tree;
mod window_manager;

use std::fmt::Debug;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub use accessible::{CONTROLS, Node, State};
pub use app::App;
pub use daily::Daily;
pub use desktop::Desktop;
pub use listener::{Channel, Listener};
pub use picture::Picture;
pub use routes::Place;
pub use tree::Tree;

/// Long enough for a machine that is busy with other work. A passing test never waits for it, and
/// `FLOOD_TEST_PATIENCE` may give other seconds.
static PATIENCE: LazyLock<Duration> = LazyLock::new(|| {
    let seconds = std::env::var("FLOOD_TEST_PATIENCE");
    Duration::from_secs(seconds.map_or(90, |seconds| seconds.parse().unwrap()))
});

/// Looks again and again until `look` finds what it is after. Its last error explains a failure.
#[track_caller]
pub fn wait_for<T, E: Debug>(mut look: impl FnMut() -> Result<T, E>) -> T {
    let start = Instant::now();
    loop {
        match look() {
            Ok(found) => return found,
            Err(seen) => assert!(start.elapsed() < *PATIENCE, "waited in vain: {seen:?}"),
        }
        // The longer it takes, the busier the machine is, and the less it needs our questions.
        std::thread::sleep(Duration::from_millis(20) + start.elapsed() / 6);
    }
}

/// Waits until `look` returns `expected`.
#[track_caller]
pub fn wait_until_eq<T: PartialEq<U> + Debug, U: Debug>(mut look: impl FnMut() -> T, expected: U) {
    wait_for(|| match look() {
        seen if seen == expected => Ok(()),
        seen => Err(format!("{seen:?} is not {expected:?}")),
    });
}
