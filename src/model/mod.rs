//! The rules of both games: no GTK, no input or output, no clock.

pub mod concentration;
pub(crate) mod flood;
pub mod grid;
pub(crate) mod history;
pub(crate) mod observer;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// The generator behind every deal. Its algorithm is fixed, so that a seed means the same
/// board on every machine and in every release.
pub(crate) fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}
