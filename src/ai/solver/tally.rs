//! A counter for each lane, all added to at once.

use std::array;

use super::lanes::{Lanes, Rows};
use super::wiring::Word;

/// 256 counters, stored by binary digit: word `i` holds digit `i` of them all.
pub struct Tally {
    digits: [Lanes; 64],
    /// No counter is above this, so no carry goes past its digits.
    ceiling: usize,
    /// What was added to every lane alike.
    shared: usize,
}

impl Tally {
    pub const ZERO: Self = Self {
        digits: [Lanes::NONE; _],
        ceiling: 0,
        shared: 0,
    };

    #[inline(always)]
    pub fn add_to_all(&mut self, count: usize) {
        self.shared += count;
    }

    /// Adds to each lane the number of `words` that lack it.
    #[inline(always)]
    pub fn add_absences(&mut self, words: &[Word]) {
        let (octets, rest) = words.as_chunks::<8>();
        let last = array::from_fn(|i| Word::new(rest.get(i).map_or(Lanes::ALL, Word::get)));

        self.ceiling += words.len();
        let [ones, twos, fours, higher @ ..] = &mut self.digits;
        let higher = &mut higher[..(self.ceiling / 4).max(1).ilog2() as usize];
        // Harley and Seal's adder tree: eight words make one carry, and only that ripples on.
        for [a, b, c, d, e, f, g, h] in octets.iter().chain([&last]) {
            let (ab, cd) = (add(ones, !a.get(), !b.get()), add(ones, !c.get(), !d.get()));
            let (ef, gh) = (add(ones, !e.get(), !f.get()), add(ones, !g.get(), !h.get()));
            let (abcd, efgh) = (add(twos, ab, cd), add(twos, ef, gh));
            let mut carry = add(fours, abcd, efgh);
            for digit in higher.iter_mut() {
                carry = add(digit, carry, Lanes::NONE);
            }
        }
    }

    /// The `count` of `lanes` that have the lowest counters, and those that tie with the last of them.
    #[inline(always)]
    pub fn lowest(&self, lanes: Lanes, count: usize) -> Lanes {
        // Finds the counter of that last lane digit by digit, from the highest.
        let (mut below, mut equal) = (Lanes::NONE, lanes);
        for &digit in self.digits[..=self.ceiling.max(1).ilog2() as usize]
            .iter()
            .rev()
        {
            let zeros = equal.without(digit);
            if (below | zeros).len() >= count {
                equal = zeros;
            } else {
                below |= zeros;
                equal &= digit;
            }
        }
        below | equal
    }

    /// A function that reads the counter of any of the first so many `lanes`.
    #[inline(always)]
    pub fn counts(&self, lanes: usize) -> impl Fn(u8) -> u32 {
        let mut rows = Rows::ZERO;
        rows.unslice(|digit| self.digits[digit], lanes);
        move |lane| self.shared as u32 + rows.get(lane) as u32
    }
}

/// Adds two bits to `digit` in every lane, and returns the carries.
#[inline(always)]
fn add(digit: &mut Lanes, a: Lanes, b: Lanes) -> Lanes {
    let carry = (a & b) | (*digit & (a ^ b));
    *digit = *digit ^ (a ^ b);
    carry
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_the_words_that_lack_each_lane() {
        let words: Vec<Word> = (0..=256).map(Lanes::first).map(Word::new).collect();
        let mut tally = Tally::ZERO;
        tally.add_to_all(1000);
        for some in words.chunks(37) {
            tally.add_absences(some);
        }
        let count = tally.counts(256);
        for lane in 0..=255 {
            assert_eq!(count(lane), 1001 + u32::from(lane));
        }
        let mut buffer = [0; _];
        let lowest = tally.lowest(Lanes::range(100..200), 3);
        assert_eq!(lowest.list(&mut buffer), [100, 101, 102]);
    }
}
