//! Boards of ornamental bands, as in knitting and carpets. Some bands are plain and some are fine, so that the
//! best start is seldom in the middle.

use super::patterns::{Tile, paint};
use crate::model::chance::Draw;
use crate::model::flood::Board;
use crate::model::grid::{Coord, Shape};

/// A band's rows, from its middle outwards. They repeat in mirror images. Each letter is one colour.
const MOTIFS: &[&[&str]] = &[
    &["a"],
    &["a", "a"],
    &["ab"],
    &["baa"],
    &["bbaa"],
    &["ab", "ab"],
    &["bba", "bba"],
    &["ab", "ba"],
    &["aa", "ab", "bb"],
    &["baa", "bba"],
    &["abb", "aab", "caa", "cca"],
    &["baaa", "bbaa", "bbba"],
    &["baa", "bba", "baa"],
    &["bbaa", "cbaa", "bbaa"],
    &["bba", "cba", "bba"],
    &["bba", "cba"],
    &["baac", "bbcc", "baac"],
    &["baaa", "bbaa", "cbba", "bbaa", "baaa"],
];

pub struct Layout {
    pub name: &'static str,
    /// How far a cell is across the bands and along them, on a board whose last column is `last`.
    place: fn(x: usize, y: usize, last: usize) -> (usize, usize),
}

pub const LAYOUTS: &[Layout] = &[
    Layout {
        name: "sampler",
        place: |x, y, last| (y, x.abs_diff(last / 2)),
    },
    Layout {
        name: "carpet",
        place: |x, y, last| {
            let (x, y) = (x.abs_diff(last / 2), y.abs_diff(last / 2));
            (last / 2 - x.max(y), x.min(y))
        },
    },
    Layout {
        name: "arch",
        place: |x, y, last| {
            let (x, y) = (x.abs_diff(last / 2), y.abs_diff(last * 3 / 4));
            (last * 3 / 4 - x.max(y), x.min(y))
        },
    },
    Layout {
        name: "curtain",
        place: |x, y, last| (x.abs_diff(last / 2), y.abs_diff(last / 2)),
    },
];

impl Layout {
    /// A square board on which all the colours occur, if this try gives one.
    pub fn board(&self, side: usize, colors: u8, rng: &mut impl Draw) -> Option<Board> {
        let shape = Shape::new(side, side).filter(|_| side % 2 == 1)?;
        // For each step across: its band, its row of the motif, and after how many repeats the colours come again.
        let mut rows = Vec::new();
        for band in 0..side as i32 {
            let (motif, repeats) = (rng.pick(MOTIFS)?, rng.pick(&[1, 2])?);
            rows.extend(motif.iter().map(|row| (band, row.as_bytes(), repeats)));
        }
        let tile_at = |at: Coord| -> Tile {
            let (across, along) = (self.place)(at.x(), at.y(), side - 1);
            let (band, row, repeats) = rows[across];
            let period = (2 * row.len() - 2).max(1);
            let letter = row[(along % period).min(period - along % period)];
            let repeat = if letter == b'b' {
                (along + period / 2) / period % repeats
            } else {
                0
            };
            [band, letter.into(), repeat as i32]
        };
        paint(
            shape,
            &shape.coords().map(tile_at).collect::<Vec<_>>(),
            colors,
            false,
            rng,
        )
    }
}
