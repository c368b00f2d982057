//! A word with one bit for each of 256 states, and the transposition that gets states into such words.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

/// How many states are worked on at once. It is the same on every processor, so that results are too.
pub const LANES: usize = 256;

const PARTS: usize = LANES / 64;

/// A set of lanes, which the compiler keeps in a vector register. Lane `i` is bit `i / 4` of part `i % 4`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct Lanes([u64; PARTS]);

impl Lanes {
    pub const NONE: Self = Self([0; _]);
    pub const ALL: Self = Self([u64::MAX; _]);

    /// The lanes `0..count`.
    pub fn first(count: usize) -> Self {
        Self(array::from_fn(|part| {
            let bits = count.saturating_sub(part).div_ceil(PARTS) as u32;
            !u64::MAX.unbounded_shl(bits)
        }))
    }

    /// One lane. It is looked up, since a vector put together in memory is slow to load.
    #[inline(always)]
    pub fn only(lane: usize) -> Self {
        static ONLY: [Lanes; LANES] = {
            let mut only = [Lanes::NONE; LANES];
            let mut lane = 0;
            while lane < LANES {
                only[lane].0[lane % PARTS] = 1 << (lane / PARTS);
                lane += 1;
            }
            only
        };
        ONLY[lane]
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, |any, part| any | part) == 0
    }

    /// The lanes that are not in `other`.
    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        self & !other
    }

    /// The numbers of the lanes, part by part, written into `buffer`.
    #[inline(always)]
    pub fn list(self, buffer: &mut [u8; LANES]) -> &[u8] {
        let mut count = 0;
        for (part, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                buffer[count] = (PARTS * bits.trailing_zeros() as usize + part) as u8;
                count += 1;
                bits &= bits - 1;
            }
        }
        &buffer[..count]
    }

    #[inline(always)]
    fn zip(self, other: Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
        Self([op(a, e), op(b, f), op(c, g), op(d, h)])
    }
}

macro_rules! operator {
    ($Op:ident::$op:ident $(, $Assign:ident::$assign:ident)?) => {
        impl $Op for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                self.zip(other, u64::$op)
            }
        }

        $(impl $Assign for Lanes {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        })?
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
operator!(BitOr::bitor, BitOrAssign::bitor_assign);
operator!(BitXor::bitxor);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// 64 bits for each lane, as one `u64` a lane. *Sliced*, the same bits are 64 words, of which word `i` holds every
/// lane's bit `i`.
///
/// To get from one to the other is to transpose four interleaved 64×64 bit matrices: swap the off-diagonal quarters
/// of each, those of each quarter, and so on down to single bits. The six rounds may come in any order, so we take
/// the one that lets most of them skip the unused lanes.
#[derive(Clone)]
#[repr(align(32))]
pub struct Rows([u64; LANES]);

impl Rows {
    pub const ZERO: Self = Self([0; _]);

    #[inline(always)]
    pub fn get(&self, lane: u8) -> u64 {
        self.0[usize::from(lane)]
    }

    /// Slices `rows`, one a lane, into 64 words. Lanes past their end are zero.
    #[inline(always)]
    pub fn slice(
        &mut self,
        rows: impl ExactSizeIterator<Item = u64>,
    ) -> impl Iterator<Item = Lanes> {
        let lanes = rows.len();
        let (used, unused) = self.0.split_at_mut(lanes);
        for (place, row) in used.iter_mut().zip(rows) {
            *place = row;
        }
        unused.fill(0);
        self.swap_quarters::<1>(lanes);
        self.swap_quarters::<2>(lanes);
        self.swap_quarters::<4>(lanes);
        self.swap_quarters::<8>(lanes);
        self.swap_quarters::<16>(lanes);
        self.swap_quarters::<32>(lanes);
        self.0.as_chunks().0.iter().map(|&word| Lanes(word))
    }

    /// Reads the rows of the first so many `lanes` out of 64 `words`.
    #[inline(always)]
    pub fn unslice(&mut self, words: &[Lanes], lanes: usize) {
        for (parts, word) in self.0.as_chunks_mut().0.iter_mut().zip(&words[..64]) {
            *parts = word.0;
        }
        self.swap_quarters::<32>(lanes);
        self.swap_quarters::<16>(lanes);
        self.swap_quarters::<8>(lanes);
        self.swap_quarters::<4>(lanes);
        self.swap_quarters::<2>(lanes);
        self.swap_quarters::<1>(lanes);
    }

    #[inline(always)]
    fn swap_quarters<const SIDE: usize>(&mut self, lanes: usize) {
        // SIDE ones, SIDE zeros, and so on, from the lowest bit.
        let left = u64::MAX / ((1 << SIDE) + 1);
        for (index, square) in self.0.chunks_exact_mut(2 * PARTS * SIDE).enumerate() {
            if index * square.len() >= lanes {
                break;
            }
            let (upper, lower) = square.split_at_mut(PARTS * SIDE);
            for (a, b) in upper.iter_mut().zip(lower) {
                let differ = ((*a >> SIDE) ^ *b) & left;
                *a ^= differ << SIDE;
                *b ^= differ;
            }
        }
    }
}
