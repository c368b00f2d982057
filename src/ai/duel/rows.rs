//! A set of cells on a board of any size that a duel may have.

use std::array;

use crate::model::grid::Coord;

/// Two more than the longest side, which leaves an empty row above and below.
const ROWS: usize = 32;

/// A word a row, and a bit a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rows([u32; ROWS]);

impl Rows {
    pub fn insert(&mut self, at: Coord) {
        self.0[at.y() + 1] |= 1 << at.x();
    }

    pub fn count(&self) -> i32 {
        self.0.iter().map(|row| row.count_ones()).sum::<u32>() as i32
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & other.0[y]))
    }

    pub fn or(&self, other: &Self) -> Self {
        Self(array::from_fn(|y| self.0[y] | other.0[y]))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & !other.0[y]))
    }

    /// These cells, and those of their neighbours that are `open`.
    pub fn grown(&self, open: &Self) -> Self {
        let mut grown = *self;
        for y in 1..ROWS - 1 {
            let beside = self.0[y - 1] | self.0[y + 1] | self.0[y] << 1 | self.0[y] >> 1;
            grown.0[y] |= beside & open.0[y];
        }
        grown
    }
}
