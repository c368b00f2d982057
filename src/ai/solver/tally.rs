//! A counter for each lane, all added to at once.

use super::lanes::{Lanes, Rows, Tile};

/// 256 counters, stored by binary digit: word `i` holds digit `i` of them all.
pub struct Tally {
    digits: Tile,
    /// Added to every lane alike.
    shared: u64,
    /// No counter is above this, so no carry goes past its digits.
    ceiling: usize,
}

impl Tally {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            digits: [Lanes::NONE; _],
            shared: 0,
            ceiling: 0,
        }
    }

    #[inline(always)]
    pub fn add_to_all(&mut self, count: usize) {
        self.shared += count as u64;
    }

    /// Adds to each lane the number of `words` that lack it.
    #[inline(always)]
    pub fn add_absences(&mut self, words: &[Lanes]) {
        self.ceiling += words.len();
        let (octets, rest) = words.as_chunks::<8>();
        let mut last = [Lanes::ALL; 8];
        last[..rest.len()].copy_from_slice(rest);
        let used = (usize::BITS - self.ceiling.leading_zeros()).max(3) as usize;
        let [ones, twos, fours, higher @ ..] = &mut self.digits[..used] else {
            unreachable!()
        };
        // Harley and Seal's adder tree: eight words make one carry, and only that ripples on.
        for &[a, b, c, d, e, f, g, h] in octets.iter().chain([&last]) {
            let (ab, cd) = (add(ones, !a, !b), add(ones, !c, !d));
            let (ef, gh) = (add(ones, !e, !f), add(ones, !g, !h));
            let (abcd, efgh) = (add(twos, ab, cd), add(twos, ef, gh));
            let mut carry = add(fours, abcd, efgh);
            for digit in higher.iter_mut() {
                carry = add(digit, carry, Lanes::NONE);
            }
        }
    }

    /// Reads a lane's counter.
    #[inline(always)]
    pub fn counts(&self) -> impl Fn(usize) -> u64 {
        let rows = Rows::of(&self.digits);
        move |lane| self.shared + rows.get(lane)
    }
}

/// Adds two bits to `digit` in every lane, and returns the carries.
#[inline(always)]
fn add(digit: &mut Lanes, a: Lanes, b: Lanes) -> Lanes {
    let carry = (a & b) | (*digit & (a ^ b));
    *digit = *digit ^ (a ^ b);
    carry
}
