//! The size of a board, and the index arithmetic that no other code needs to know.

use std::fmt;
use std::str::FromStr;

/// A place on a board. Only a board makes one, and only inside itself: see
/// [`Grid::coord`](super::Grid::coord).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coord {
    x: u16,
    y: u16,
}

impl Coord {
    /// The top-left corner, which every board has.
    pub(crate) const ORIGIN: Self = Self { x: 0, y: 0 };

    /// The column, from 0 at the left.
    pub fn x(self) -> usize {
        self.x.into()
    }

    /// The row, from 0 at the top.
    pub fn y(self) -> usize {
        self.y.into()
    }
}

/// The width and height of a board, each at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    columns: u16,
    rows: u16,
}

/// Has a [`Shape`]. Other crates cannot name this trait, which seals [`Grid`](super::Grid).
pub trait Shaped {
    fn shape(&self) -> Shape;
}

impl Shaped for Shape {
    fn shape(&self) -> Shape {
        *self
    }
}

impl Shape {
    pub(crate) const fn new(columns: usize, rows: usize) -> Option<Self> {
        const MOST: usize = u16::MAX as usize;
        match (columns, rows) {
            (1..=MOST, 1..=MOST) => Some(Self {
                columns: columns as u16,
                rows: rows as u16,
            }),
            _ => None,
        }
    }

    pub(crate) fn columns(self) -> usize {
        self.columns.into()
    }

    pub(crate) fn rows(self) -> usize {
        self.rows.into()
    }

    pub(crate) fn area(self) -> usize {
        self.columns() * self.rows()
    }

    /// Whether both sides are from `least` to `most` long.
    pub(crate) fn sides_within(self, least: usize, most: usize) -> bool {
        [self.columns(), self.rows()]
            .iter()
            .all(|side| (least..=most).contains(side))
    }

    pub(super) fn at(self, x: usize, y: usize) -> Option<Coord> {
        (x < self.columns() && y < self.rows()).then_some(Coord {
            x: x as u16,
            y: y as u16,
        })
    }

    /// The position of `at` in reading order.
    ///
    /// Panics if `at` was made by a larger board and lies outside this one.
    pub(crate) fn index(self, at: Coord) -> usize {
        assert!(
            at.x < self.columns && at.y < self.rows,
            "{at:?} is outside a {self} board"
        );
        at.y() * self.columns() + at.x()
    }

    /// Every place, in reading order.
    pub(crate) fn coords(self) -> impl Iterator<Item = Coord> {
        (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| Coord { x, y }))
    }

    /// The places north, south, west and east of `at` that are on the board.
    pub(crate) fn neighbors(self, at: Coord) -> impl Iterator<Item = Coord> {
        let Coord { x, y } = at;
        // Wrapping below 0 gives a value that no board contains.
        [
            (x, y.wrapping_sub(1)),
            (x, y + 1),
            (x.wrapping_sub(1), y),
            (x + 1, y),
        ]
        .into_iter()
        .filter(move |&(x, y)| x < self.columns && y < self.rows)
        .map(|(x, y)| Coord { x, y })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

/// Reads `WxH`, or `N` for a square.
impl FromStr for Shape {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(columns.parse().map_err(drop)?, rows.parse().map_err(drop)?).ok_or(())
    }
}
