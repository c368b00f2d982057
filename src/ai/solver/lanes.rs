//! A word with one bit for each of 256 states, and the transposition that gets states into such words.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Range};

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

    /// The lanes `0..count`. They are looked up, since a vector put together in memory is slow to load.
    #[inline(always)]
    pub fn first(count: usize) -> Self {
        static FIRST: [Lanes; LANES + 1] = {
            let mut first = [Lanes::NONE; _];
            let mut lane = 0;
            while lane < LANES {
                first[lane + 1] = first[lane];
                first[lane + 1].0[lane % PARTS] |= 1 << (lane / PARTS);
                lane += 1;
            }
            first
        };
        FIRST[count]
    }

    #[inline(always)]
    pub fn range(lanes: Range<usize>) -> Self {
        Self::first(lanes.end).without(Self::first(lanes.start))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, |any, part| any | part) == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.into_iter().map(u64::count_ones).sum::<u32>() as usize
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
/// To get from one to the other is to transpose four interleaved 64×64 bit matrices. Each is 8×8 tiles of 8×8 bits,
/// so that is to transpose the bits within each tile, and the tiles among themselves. Either may come first, and we
/// take the order that lets the former skip the unused lanes.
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
    pub fn slice(&mut self, rows: impl ExactSizeIterator<Item = u64>) {
        let lanes = rows.len();
        for (place, row) in self.0[..lanes].iter_mut().zip(rows) {
            *place = row;
        }
        self.0[lanes..].fill(0);
        self.transpose_bits(lanes);
        self.transpose_tiles();
    }

    /// One of the words that [`slice`](Self::slice) has made.
    #[inline(always)]
    pub fn word(&self, index: usize) -> Lanes {
        Lanes(self.0.as_chunks().0[index])
    }

    /// Reads the rows of the first so many `lanes` out of 64 words.
    #[inline(always)]
    pub fn unslice(&mut self, word: impl Fn(usize) -> Lanes, lanes: usize) {
        for (index, parts) in self.0.as_chunks_mut().0.iter_mut().enumerate() {
            *parts = word(index).0;
        }
        self.transpose_tiles();
        self.transpose_bits(lanes);
    }

    #[inline(always)]
    fn transpose_tiles(&mut self) {
        transpose::<8>(&mut self.0);
    }

    #[inline(always)]
    fn transpose_bits(&mut self, lanes: usize) {
        for (index, rows) in self.0.chunks_exact_mut(8 * PARTS).enumerate() {
            if index * rows.len() >= lanes {
                break;
            }
            transpose::<1>(rows);
        }
    }
}

/// Transposes 8×8 matrices whose entries are `BITS` wide. A matrix has a row in each eighth of `rows`.
#[inline(always)]
fn transpose<const BITS: usize>(rows: &mut [u64]) {
    let stride = rows.len() / 8;
    for first in 0..stride {
        let mut matrix: [u64; 8] = array::from_fn(|row| rows[first + row * stride]);
        swap_quarters::<BITS, 1>(&mut matrix);
        swap_quarters::<BITS, 2>(&mut matrix);
        swap_quarters::<BITS, 4>(&mut matrix);
        for row in 0..8 {
            rows[first + row * stride] = matrix[row];
        }
    }
}

/// Swaps the off-diagonal quarters of each square of twice `SIDE` entries a side.
#[inline(always)]
fn swap_quarters<const BITS: usize, const SIDE: usize>(matrix: &mut [u64; 8]) {
    let shift = BITS * SIDE;
    // So many ones, as many zeros, and so on, from the lowest bit.
    let left = u64::MAX / ((1 << shift) + 1);
    for upper in 0..8 {
        if upper & SIDE == 0 {
            let (a, b) = (matrix[upper], matrix[upper + SIDE]);
            matrix[upper] = (a & left) | ((b << shift) & !left);
            matrix[upper + SIDE] = ((a >> shift) & left) | (b & !left);
        }
    }
}
