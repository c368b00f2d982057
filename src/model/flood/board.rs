//! The grid of cells, and the flood that travels through it.

use std::collections::VecDeque;
use std::fmt;

use super::cell::{Cell, Change};
use super::{Color, MAX_SIDE, MIN_SIDE, Start};
use crate::model::grid::{Coord, Grid, Shape, Shaped};

/// A rectangle of coloured cells with a start. It prints as one line a row and one digit a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    shape: Shape,
    colors: u8,
    start: Start,
    /// The cell that wears the ring.
    origin: Option<Coord>,
    cells: Box<[Cell]>,
}

/// The cells that a flood recoloured, in the order in which they heard of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ripple {
    pub color: Color,
    /// Each cell with its depth: how many notifications lie between it and the origin.
    pub cells: Vec<(Coord, u32)>,
}

impl Board {
    /// A board of `colors` colours on which every cell is 0, if the shape is allowed.
    pub fn blank(shape: Shape, colors: u8) -> Option<Self> {
        Self::new(
            shape,
            colors,
            std::iter::repeat_n(Color::default(), shape.area()),
        )
    }

    /// A board of these cells, row by row, if they fill an allowed shape with its colours.
    pub fn new(shape: Shape, colors: u8, cells: impl IntoIterator<Item = Color>) -> Option<Self> {
        if !shape.sides_within(MIN_SIDE, MAX_SIDE) || colors > Color::COUNT {
            return None;
        }
        let board = Self {
            shape,
            colors,
            start: Start::default(),
            origin: Start::default().cell(shape),
            cells: cells.into_iter().map(Cell::new).collect(),
        };
        let valid = board.cells.len() == shape.area() && board.cells().all(|c| board.allows(c));
        valid.then_some(board)
    }

    /// How many colours may be played here.
    pub fn colors(&self) -> u8 {
        self.colors
    }

    pub fn allows(&self, color: Color) -> bool {
        color.number() < self.colors
    }

    pub fn color(&self, at: Coord) -> Color {
        self.cells[self.shape.index(at)].color()
    }

    /// The same cells, to be flooded from `start`. A ring that the player has placed is lifted.
    #[must_use]
    pub fn starting_at(self, start: Start) -> Self {
        let origin = start.cell(self.shape);
        Self {
            start,
            origin,
            ..self
        }
    }

    pub fn start(&self) -> Start {
        self.start
    }

    /// The cell from which every flood begins. `None` while the player has yet to place the ring.
    pub fn origin(&self) -> Option<Coord> {
        self.origin
    }

    pub fn origin_color(&self) -> Option<Color> {
        self.origin.map(|at| self.color(at))
    }

    /// Puts the ring on a cell, with no check.
    pub fn place_ring(&mut self, at: Coord) {
        debug_assert_eq!(self.start, Start::Choose);
        self.origin = Some(at);
    }

    /// Lifts the ring, if the player has placed it.
    pub fn lift_ring(&mut self) {
        self.origin = self.start.cell(self.shape);
    }

    /// Every cell's colour, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Color> {
        self.cells.iter().map(|cell| cell.color())
    }

    pub fn is_one_color(&self) -> bool {
        self.cells.iter().all(|cell| *cell == self.cells[0])
    }

    /// Sets one cell, without telling its neighbours.
    pub fn set(&mut self, at: Coord, color: Color) {
        debug_assert!(self.allows(color));
        self.cells[self.shape.index(at)] = Cell::new(color);
    }

    /// Tells the origin of its new colour, and delivers the notifications that follow.
    /// They wait in a queue, not on the call stack, so a board of any size is safe.
    /// Without a ring, nothing happens.
    pub fn flood(&mut self, color: Color) -> Ripple {
        let first = self.origin.map(|at| {
            let old = self.color(at);
            (at, Change { old, new: color }, 0)
        });
        let mut notifications = VecDeque::from_iter(first);
        let mut cells = Vec::new();
        while let Some((at, change, depth)) = notifications.pop_front() {
            if let Some(change) = self.cells[self.shape.index(at)].notify(change) {
                cells.push((at, depth));
                notifications.extend(self.shape.neighbors(at).map(|to| (to, change, depth + 1)));
            }
        }
        Ripple { color, cells }
    }

    /// This board cropped or extended to `shape`. New cells, and those whose colour is no longer
    /// among the `colors`, are 0.
    pub fn resized(&self, shape: Shape, colors: u8) -> Option<Self> {
        let kept = |at: Coord| {
            let color = self.color(self.coord(at.x(), at.y())?);
            (color.number() < colors).then_some(color)
        };
        let cells = shape.coords().map(|at| kept(at).unwrap_or_default());
        Some(Self::new(shape, colors, cells)?.starting_at(self.start))
    }
}

impl Shaped for Board {
    fn shape(&self) -> Shape {
        self.shape
    }
}

impl Grid for Board {}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells.chunks(self.width()).try_for_each(|row| {
            let digits: String = row.iter().map(|cell| cell.color().digit()).collect();
            writeln!(f, "{digits}")
        })
    }
}
