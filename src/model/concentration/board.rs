//! The table.

use std::ops::{Index, IndexMut};

use super::Square;
use crate::model::grid::{Coord, Grid, Shape, Shaped};

/// A rectangle of [`Square`]s, indexed by the coordinates that it makes as a [`Grid`].
///
/// ```
/// use flood::model::concentration::{Board, Card};
/// use flood::model::grid::Grid;
///
/// let mut board = Board::new(4, 3).unwrap();
/// let corner = board.coord(3, 2).unwrap();
/// board[corner].set_card(Card::default());
/// assert!(board[corner].has_card());
/// assert_eq!(board.coord(4, 0), None);
/// ```
///
/// There is one table, so a board cannot be cloned:
///
/// ```compile_fail
/// let board = flood::model::concentration::Board::new(2, 2).unwrap();
/// let copy = board.clone();
/// ```
///
/// # Panics
///
/// Indexing panics if the coordinate was made by a larger board and lies outside this one.
#[derive(Debug)]
pub struct Board {
    shape: Shape,
    squares: Box<[Square]>,
}

impl Board {
    /// A board of empty squares, or `None` unless each side is from 1 to 1,000.
    pub fn new(width: usize, height: usize) -> Option<Self> {
        Shape::new(width, height)
            .filter(|shape| shape.sides_within(1, 1000))
            .map(Self::empty)
    }

    pub(super) fn empty(shape: Shape) -> Self {
        Self {
            shape,
            squares: vec![Square::default(); shape.area()].into(),
        }
    }
}

impl Shaped for Board {
    fn shape(&self) -> Shape {
        self.shape
    }
}

impl Grid for Board {}

impl Index<Coord> for Board {
    type Output = Square;

    fn index(&self, at: Coord) -> &Square {
        &self.squares[self.shape.index(at)]
    }
}

impl IndexMut<Coord> for Board {
    fn index_mut(&mut self, at: Coord) -> &mut Square {
        &mut self.squares[self.shape.index(at)]
    }
}
