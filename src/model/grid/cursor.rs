//! A movable place.

use super::{Coord, Direction, Grid};

/// A coordinate that changes only as a board allows. It starts at the top left.
///
/// ```
/// use flood::model::concentration::Board;
/// use flood::model::grid::{Cursor, Direction};
///
/// let board = Board::new(2, 2).unwrap();
/// let mut cursor = Cursor::default();
/// cursor.step(&board, Direction::Down);
/// assert!(cursor.succeeded());
/// cursor.step(&board, Direction::Down);
/// assert!(!cursor.succeeded());
/// assert_eq!(cursor.coord().y(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    coord: Coord,
    succeeded: bool,
}

impl Default for Cursor {
    fn default() -> Self {
        Self {
            coord: Coord::ORIGIN,
            succeeded: true,
        }
    }
}

impl Cursor {
    /// Where the cursor is.
    pub fn coord(&self) -> Coord {
        self.coord
    }

    /// Whether the last change succeeded. A failed one leaves the cursor in place.
    pub fn succeeded(&self) -> bool {
        self.succeeded
    }

    /// Goes to column `x` and row `y`, if `board` has that place.
    pub fn set(&mut self, board: &impl Grid, x: usize, y: usize) {
        self.go_to(board.coord(x, y));
    }

    /// Takes one step, unless it would leave `board`.
    pub fn step(&mut self, board: &impl Grid, direction: Direction) {
        self.go_to(board.step(self.coord, direction));
    }

    fn go_to(&mut self, place: Option<Coord>) {
        self.succeeded = place.is_some();
        self.coord = place.unwrap_or(self.coord);
    }
}
