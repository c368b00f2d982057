//! What the unit tests of every layer share.

use proptest::test_runner::{Config, RngSeed};

/// That many cases of a property test, the same ones on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
