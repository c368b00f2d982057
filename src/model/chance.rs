//! What a seed means: the same boards, cards and play on every machine and in every release.
//!
//! ChaCha's output is fixed, but `rand` may change how it makes a range or a shuffle of it. So
//! those steps are ours, and `rand` is only for what need not be repeated.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The generator behind every deal.
pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub trait Draw: Rng {
    /// A number below `bound`, by Canon's method: the whole part of `bound` times a random fraction.
    fn below(&mut self, bound: u32) -> u32 {
        let mut scaled = || u64::from(self.next_u32()) * u64::from(bound);
        let mut product = scaled();
        // More digits of the fraction matter only if they could carry.
        if product as u32 > bound.wrapping_neg() {
            product += scaled() >> 32;
        }
        (product >> 32) as u32
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u32) as usize])
    }

    /// Fisher and Yates's shuffle. One draw serves as many swaps as fit in it, as its digits.
    fn shuffle<T>(&mut self, items: &mut [T]) {
        let (mut digits, mut bound) = (0, 1);
        for (place, choices) in (1..items.len()).zip(2u32..) {
            if bound == 1 {
                let products = (choices..).scan(1u32, |product, factor| {
                    *product = product.checked_mul(factor)?;
                    Some(*product)
                });
                bound = products.last().unwrap_or(choices);
                digits = self.below(bound);
            }
            items.swap(place, (digits % choices) as usize);
            (digits, bound) = (digits / choices, bound / choices);
        }
    }
}

impl Draw for ChaCha8Rng {}
