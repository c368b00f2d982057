//! A position to solve.

use std::ops::RangeInclusive;

use crate::model::flood::{Board, Color, MAX_PUZZLE_SIDE, MIN_SIDE};
use crate::model::grid::Grid;

/// The lengths that a puzzle's sides may have.
const SIDES: RangeInclusive<usize> = MIN_SIDE..=MAX_PUZZLE_SIDE;

/// Colours are numbers below this.
pub(super) const MAX_COLORS: usize = 36;

/// A board, and the cell from which to flood it. A position in mid-game is a board like any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    width: usize,
    cells: Box<[u8]>,
    /// The row and the column, unless the solver is to choose them.
    start: Option<(usize, usize)>,
    /// The first cells of the groups that the solver may not choose.
    barred: Vec<(usize, usize)>,
}

/// Why a board cannot be given to the solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A side is too short or too long.
    #[error("the board is {width}x{height}, and the solver takes 2x2 to 100x100")]
    Size {
        /// The columns.
        width: usize,
        /// The rows.
        height: usize,
    },
    /// The cells do not fill the rectangle.
    #[error("the board needs {expected} cells, and has {found}")]
    CellCount {
        /// The width times the height.
        expected: usize,
        /// The cells that were given.
        found: usize,
    },
    /// A cell's colour is too high.
    #[error("the board has colour {0}, and the solver takes 0 to 35")]
    Color(u8),
    /// The start is no cell of the board.
    #[error("the start is outside the board, whose rows are 0 to {} and columns 0 to {}", height - 1, width - 1)]
    Start {
        /// The columns.
        width: usize,
        /// The rows.
        height: usize,
    },
}

impl TryFrom<&Board> for Puzzle {
    type Error = PuzzleError;

    fn try_from(board: &Board) -> Result<Self, PuzzleError> {
        let cells: Vec<u8> = board.cells().map(Color::number).collect();
        let puzzle = Self::new(board.width(), board.height(), &cells)?;
        match board.origin() {
            Some(origin) => puzzle.starting_at(origin.y(), origin.x()),
            None => Ok(puzzle.starting_anywhere()),
        }
    }
}

impl Puzzle {
    /// A puzzle from its cells' colours, row by row. Sides are 2 to 100 long, and colours 0 to 35.
    /// The flood starts top left.
    pub fn new(width: usize, height: usize, cells: &[u8]) -> Result<Self, PuzzleError> {
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(PuzzleError::Size { width, height });
        }
        let (expected, found) = (width * height, cells.len());
        if expected != found {
            return Err(PuzzleError::CellCount { expected, found });
        }
        if let Some(&color) = cells.iter().find(|&&c| usize::from(c) >= MAX_COLORS) {
            return Err(PuzzleError::Color(color));
        }
        Ok(Self {
            width,
            cells: cells.into(),
            start: Some((0, 0)),
            barred: Vec::new(),
        })
    }

    /// The same board with the flood starting elsewhere. Rows and columns count from 0.
    pub fn starting_at(self, row: usize, column: usize) -> Result<Self, PuzzleError> {
        let (width, height) = (self.width, self.cells.len() / self.width);
        if row >= height || column >= width {
            return Err(PuzzleError::Start { width, height });
        }
        let start = Some((row, column));
        Ok(Self { start, ..self })
    }

    /// The same board with the start left to the solver, which looks for the shortest solution from any cell.
    #[must_use]
    pub fn starting_anywhere(self) -> Self {
        Self {
            start: None,
            ..self
        }
    }

    /// Keeps the solver from choosing these starts, as its solutions name them. At least one other must be left.
    pub(crate) fn barring(self, barred: Vec<(usize, usize)>) -> Self {
        Self { barred, ..self }
    }

    pub(super) fn allows_start(&self, cell: (usize, usize)) -> bool {
        !self.barred.contains(&cell)
    }

    pub(super) fn start(&self) -> Option<(usize, usize)> {
        self.start
    }

    pub(super) fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }
}
