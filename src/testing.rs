//! What the unit tests of every layer share.

use std::cell::Cell;
use std::time::{Duration, Instant};

use proptest::test_runner::{Config, RngSeed};

thread_local! {
    static START: Instant = Instant::now();
    /// The time since the test began. It changes only when the test sets it.
    pub static ELAPSED: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Replaces [`Instant::now`] in unit tests.
pub fn now() -> Instant {
    START.with(|&start| start + ELAPSED.get())
}

/// That many cases of a property test, the same ones on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
