//! A word with one bit for each of 256 states, and the transposition that gets states into such words.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

/// How many states are worked on at once. It is the same on every processor, so that results are too.
pub const LANES: usize = 256;

/// A set of lanes. The compiler keeps one in a vector register.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct Lanes([u64; LANES / 64]);

impl Lanes {
    pub const NONE: Self = Self([0; _]);
    pub const ALL: Self = Self([u64::MAX; _]);

    /// The lanes `0..count`.
    pub fn first(count: usize) -> Self {
        Self(array::from_fn(|part| {
            let bits = count.saturating_sub(64 * part) as u32;
            !u64::MAX.unbounded_shl(bits)
        }))
    }

    #[inline(always)]
    pub fn only(lane: usize) -> Self {
        static ONLY: [Lanes; LANES] = {
            let mut only = [Lanes::NONE; LANES];
            let mut lane = 0;
            while lane < LANES {
                only[lane].0[lane / 64] = 1 << (lane % 64);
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

    /// The numbers of the lanes, in rising order.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(part, mut bits)| {
            std::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(64 * part + lowest)
            })
        })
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

/// 64 bits of every lane: word `i` holds the lanes' bits number `i`.
pub type Tile = [Lanes; 64];

/// The same bits the other way round: one `u64` a lane.
pub struct Rows(Tile);

impl Rows {
    #[inline(always)]
    pub fn of(tile: &Tile) -> Self {
        let mut rows = *tile;
        transpose(&mut rows);
        Self(rows)
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> u64 {
        self.0[lane % 64].0[lane / 64]
    }
}

/// Fills `tile` from one `u64` a lane. Lanes past the end of `rows` get zeros.
#[inline(always)]
pub fn fill_tile(tile: &mut Tile, rows: impl Iterator<Item = u64>) {
    tile.fill(Lanes::NONE);
    for (lane, row) in rows.take(LANES).enumerate() {
        tile[lane % 64].0[lane / 64] = row;
    }
    transpose(tile);
}

/// Transposes four 64×64 bit matrices side by side: swaps their off-diagonal quarters, then those of each
/// quarter, and so on down to single bits.
#[inline(always)]
fn transpose(tile: &mut Tile) {
    swap_quarters::<32>(tile);
    swap_quarters::<16>(tile);
    swap_quarters::<8>(tile);
    swap_quarters::<4>(tile);
    swap_quarters::<2>(tile);
    swap_quarters::<1>(tile);
}

#[inline(always)]
fn swap_quarters<const SIDE: usize>(tile: &mut Tile) {
    // SIDE ones, SIDE zeros, and so on, from the lowest bit.
    let low_bits = u64::MAX / ((1 << SIDE) + 1);
    for square in tile.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = square.split_at_mut(SIDE);
        for (a, b) in upper.iter_mut().zip(lower) {
            let differ = a.zip(*b, |a, b| ((a >> SIDE) ^ b) & low_bits);
            *a = a.zip(differ, |a, differ| a ^ (differ << SIDE));
            *b = *b ^ differ;
        }
    }
}
