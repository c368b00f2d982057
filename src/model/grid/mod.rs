//! Places on a rectangular board, shared by both games.

mod cursor;
mod direction;
mod shape;

pub use cursor::Cursor;
pub use direction::{Direction, ParseDirectionError};
pub use shape::Coord;
pub(crate) use shape::{Shape, Shaped};

/// A rectangular board: the only maker of a [`Coord`]. Only this crate's boards implement it.
///
/// ```
/// use flood::model::concentration::Board;
/// use flood::model::grid::{Direction, Grid};
///
/// let board = Board::new(3, 2).unwrap();
/// let end_of_row = board.coord(2, 0).unwrap();
/// assert_eq!(board.step(end_of_row, Direction::Right), None);
/// assert_eq!(board.step(end_of_row, Direction::Forward), board.coord(0, 1));
/// ```
pub trait Grid: Shaped {
    /// The number of columns.
    fn width(&self) -> usize {
        self.shape().columns()
    }

    /// The number of rows.
    fn height(&self) -> usize {
        self.shape().rows()
    }

    /// The place in column `x` and row `y`, if that is on the board.
    fn coord(&self, x: usize, y: usize) -> Option<Coord> {
        self.shape().at(x, y)
    }

    /// The place one step away, if both places are on the board.
    fn step(&self, from: Coord, direction: Direction) -> Option<Coord> {
        let (x, y) = (from.x(), from.y());
        self.coord(x, y)?;
        match direction {
            Direction::Up => self.coord(x, y.checked_sub(1)?),
            Direction::Down => self.coord(x, y + 1),
            Direction::Left => self.coord(x.checked_sub(1)?, y),
            Direction::Right => self.coord(x + 1, y),
            Direction::Forward => self.coord(x + 1, y).or_else(|| self.coord(0, y + 1)),
            Direction::Back if x > 0 => self.coord(x - 1, y),
            Direction::Back => self.coord(self.width() - 1, y.checked_sub(1)?),
            Direction::None => Some(from),
        }
    }
}

impl Grid for Shape {}
