//! Sets of cells as bits, four at a time: one for each move that a player has with six colours.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

/// Four sets of cells, which the compiler keeps in one vector register.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Four(pub [u64; 4]);

impl Four {
    #[inline(always)]
    pub fn of(cells: u64) -> Self {
        Self([cells; 4])
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// How many cells the set at `index` has.
    #[inline(always)]
    pub fn count(&self, index: usize) -> i32 {
        self.0[index].count_ones() as i32
    }

    #[inline(always)]
    pub fn forward(self, steps: u32) -> Self {
        Self(array::from_fn(|index| self.0[index] << steps))
    }

    #[inline(always)]
    pub fn back(self, steps: u32) -> Self {
        Self(array::from_fn(|index| self.0[index] >> steps))
    }
}

impl BitAnd for Four {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for Four {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl Sub for Four {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}

/// Puts the greatest first, without a branch.
#[inline(always)]
pub fn sort_four(ranks: &mut [i32; 4]) {
    for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (ranks[a], ranks[b]) = (ranks[a].max(ranks[b]), ranks[a].min(ranks[b]));
    }
}
