//! Families of patterned boards: a tiling, folded by a symmetry, and coloured at random.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::chance::Draw;
use crate::model::flood::{Board, Color};
use crate::model::grid::{Coord, Shape};

/// Cells of the same tile get the same colour.
pub type Tile = [i32; 3];

pub struct Family {
    pub name: &'static str,
    /// The tile of column `x` and row `y`, on a board whose last column is `last`.
    tile: fn(x: i32, y: i32, last: i32) -> Tile,
    symmetries: &'static [Symmetry],
    sides: fn(usize) -> bool,
}

/// There is no quarter turn, whose patterns too often look like a swastika.
#[derive(Clone, Copy)]
enum Symmetry {
    /// The tiles alone make the pattern.
    Plain,
    Diagonal,
    LeftRight,
    BothAxes,
    HalfTurn,
    Kaleidoscope,
}

use Symmetry::*;

pub const FAMILIES: &[Family] = &[
    Family {
        name: "kaleidoscope",
        tile: |x, y, _| [x, y, 0],
        symmetries: &[Kaleidoscope],
        sides: |side| side % 2 == 1,
    },
    Family {
        name: "frames",
        tile: |x, y, _| [x.min(y), (x - y).abs() / 2, 0],
        symmetries: &[BothAxes],
        sides: |side| side >= 5,
    },
    Family {
        name: "waves",
        tile: |x, y, last| [(y + (x % 4 - 2).abs()) / 2, x / (last / 3 + 1), 0],
        symmetries: &[LeftRight],
        sides: |side| side >= 9 && side % 4 == 1,
    },
    Family {
        name: "lozenges",
        tile: |x, y, last| [(x + y) / 2, i32::from(2 * (x - y).abs() < last / 2), 0],
        symmetries: &[BothAxes],
        sides: |side| side >= 7,
    },
    Family {
        name: "rings",
        tile: |x, y, last| {
            let (ring, along) = ring_place(x, y, last);
            let gate = along == last / 2 - ring && ring % 2 == 1;
            let corner = along == 0 && ring % 2 == 0;
            let beads = gate || corner;
            [
                ring,
                i32::from(beads),
                if beads { 0 } else { i32::from(x == ring) },
            ]
        },
        symmetries: &[BothAxes],
        sides: |side| side % 2 == 1,
    },
    Family {
        name: "cabin",
        tile: |x, y, last| [ring_place(x, y, last).0, ring_side(x, y, last), 0],
        symmetries: &[Plain, HalfTurn],
        sides: |_| true,
    },
    Family {
        name: "diamonds",
        tile: |x, y, _| [(x + y + 1) / 3, (x - y + 1).div_euclid(3), 0],
        symmetries: &[Kaleidoscope, BothAxes],
        sides: |side| side >= 7 && side % 2 == 1,
    },
    Family {
        name: "stripes",
        tile: |x, y, last| [x, (y + x % 2 * (last / 4 + 1)) / (last / 2 + 1), 0],
        symmetries: &[LeftRight, HalfTurn],
        sides: |_| true,
    },
    Family {
        name: "chevrons",
        tile: |x, y, _| [x.max(y), i32::from(x.min(y) < x.max(y) / 2), 0],
        symmetries: &[Plain, BothAxes],
        sides: |_| true,
    },
    Family {
        name: "weave",
        tile: |x, y, _| match (x % 2, y % 2) {
            (0, 0) => [0, 0, 0],
            (1, 0) => [1, x, 0],
            (1, 1) if (x / 2 + y / 2) % 2 == 0 => [1, x, 0],
            _ => [2, y, 0],
        },
        symmetries: &[Plain],
        sides: |side| side >= 5 && side % 2 == 1,
    },
    Family {
        name: "basket",
        tile: |x, y, _| [x / 2, y / 2, if (x / 2 + y / 2) % 2 == 0 { x } else { y }],
        symmetries: &[HalfTurn, BothAxes],
        sides: |side| side % 4 == 0,
    },
    Family {
        name: "parquet",
        tile: |x, y, _| {
            [
                x / 3,
                y / 3,
                if (x / 3 + y / 3) % 2 == 0 {
                    x % 3 % 2
                } else {
                    y % 3 % 2
                },
            ]
        },
        symmetries: &[HalfTurn, BothAxes],
        sides: |side| side >= 6 && side % 3 == 0,
    },
    Family {
        name: "bricks",
        tile: |x, y, _| [(x + y % 2 * 2) / 4, y, 0],
        symmetries: &[LeftRight, BothAxes],
        sides: |side| side >= 6,
    },
    Family {
        name: "windows",
        tile: |x, y, _| [x / 3, y / 3, i32::from(x % 3 == 1 && y % 3 == 1)],
        symmetries: &[Diagonal, HalfTurn, BothAxes],
        sides: |side| side >= 6 && side % 3 == 0,
    },
    Family {
        name: "crosses",
        tile: |x, y, last| {
            let (x, y) = (x - last / 2, y - last / 2);
            let steps = [(0, 0), (1, 0), (0, 1), (0, -1), (-1, 0)];
            let (right, down) = steps[(x + 2 * y).rem_euclid(5) as usize];
            [x - right, y - down, 0]
        },
        symmetries: &[HalfTurn],
        sides: |side| side >= 7 && side % 2 == 1,
    },
    Family {
        name: "tartan",
        tile: |x, y, _| [x / 3 * 2 + x % 3 / 2, y / 3 * 2 + y % 3 / 2, 0],
        symmetries: &[BothAxes, Kaleidoscope],
        sides: |side| side % 3 == 2,
    },
    Family {
        name: "quilt",
        tile: |x, y, _| [x / 3, y / 3, (x % 3).max(y % 3)],
        symmetries: &[BothAxes, Kaleidoscope],
        sides: |side| side >= 5 && side % 6 != 1 && side % 6 != 2,
    },
];

/// Which of the four sides of its ring a cell is on, clockwise from the top.
fn ring_side(x: i32, y: i32, last: i32) -> i32 {
    let on_top = |&(x, y): &(i32, i32)| y <= x && x + y < last;
    turns(x, y, last).iter().position(on_top).unwrap_or(0) as i32
}

/// A cell's ring, from the outside, and its place along that ring's side.
fn ring_place(x: i32, y: i32, last: i32) -> (i32, i32) {
    let (x, y) = turns(x, y, last)[ring_side(x, y, last) as usize];
    (y, x - y)
}

fn turns(x: i32, y: i32, last: i32) -> [(i32, i32); 4] {
    [(x, y), (y, last - x), (last - x, last - y), (last - y, x)]
}

impl Symmetry {
    /// The one cell that stands for all the images of this one.
    fn fold(self, x: i32, y: i32, last: i32) -> (i32, i32) {
        let (left, top) = (x.min(last - x), y.min(last - y));
        match self {
            Plain => (x, y),
            Diagonal => (x.max(y), x.min(y)),
            LeftRight => (left, y),
            BothAxes => (left, top),
            HalfTurn => (x, y).min((last - x, last - y)),
            Kaleidoscope => (left.max(top), left.min(top)),
        }
    }
}

impl Family {
    /// A square board on which all the colours occur and tiles that touch differ, if this try
    /// gives one.
    pub fn board(&self, side: usize, colors: u8, rng: &mut impl Draw) -> Option<Board> {
        let shape = Shape::new(side, side).filter(|_| (self.sides)(side))?;
        let (symmetry, last) = (rng.pick(self.symmetries)?, side as i32 - 1);
        let tile_at = |at: Coord| {
            let (x, y) = symmetry.fold(at.x() as i32, at.y() as i32, last);
            (self.tile)(x, y, last)
        };
        let tiles: Vec<_> = shape.coords().map(tile_at).collect();
        // A ribbon crosses so many others that it has to match some.
        paint(shape, &tiles, colors, self.name == "weave", rng)
    }
}

/// Gives each tile a colour that no tile beside it has, or if there is none and it `may_match`, any. `tiles` has one
/// for each cell.
pub fn paint(
    shape: Shape,
    tiles: &[Tile],
    colors: u8,
    may_match: bool,
    rng: &mut impl Draw,
) -> Option<Board> {
    let mut touching = BTreeMap::<Tile, Vec<Tile>>::new();
    for (at, &tile) in shape.coords().zip(tiles) {
        let around = shape.neighbors(at).map(|next| tiles[shape.index(next)]);
        touching.entry(tile).or_default().extend(around);
    }
    let mut paint = BTreeMap::new();
    for (tile, around) in touching {
        let used: Vec<_> = around.iter().filter_map(|other| paint.get(other)).collect();
        let unused: Vec<_> = Color::first(colors)
            .filter(|c| !used.contains(&c))
            .collect();
        let any = Color::new(rng.below(colors.into())).filter(|_| may_match);
        paint.insert(tile, rng.pick(&unused).or(any)?);
    }
    let board = Board::new(shape, colors, tiles.iter().map(|tile| paint[tile]))?;
    let used: BTreeSet<_> = paint.values().collect();
    (used.len() == usize::from(colors)).then_some(board)
}
