//! The best starts of a board, found one by one: each search leaves out those that are known.

use crate::ai::advisor::{self, Advice};
use crate::ai::solver::{Cancel, PAR_WORK};
use crate::model::flood::{Board, Territory};
use crate::model::grid::{Coord, Shaped};

/// A board with more best starts than this hardly turns on them.
const MOST: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestStarts {
    /// A cell of each group.
    pub cells: Vec<Coord>,
    /// Whether it is certain that there are no others.
    pub are_all: bool,
    pub(super) is_searching: bool,
    moves: usize,
    /// How many cells the other groups have.
    cells_left: usize,
}

impl BestStarts {
    /// `best` is a solution of the board without its ring. If that has no proof, no others are looked for.
    pub(super) fn new(board: &Board, best: &Advice) -> Self {
        let mut starts = Self {
            cells: Vec::new(),
            are_all: false,
            is_searching: best.proven,
            moves: best.moves.len(),
            cells_left: board.shape().area(),
        };
        starts.take(board, best);
        starts
    }

    /// Finds another, or that there is none.
    pub(super) fn advance(&mut self, board: &Board, cancel: &Cancel) {
        let next = advisor::search_other_starts(board, &self.cells, PAR_WORK / 2, cancel);
        if !cancel.is_cancelled() {
            self.take(board, &next);
        }
    }

    fn take(&mut self, board: &Board, advice: &Advice) {
        match advice.start.filter(|_| advice.moves.len() == self.moves) {
            Some(at) => {
                self.cells.push(at);
                self.cells_left -= Territory::at(board, at).size();
                self.are_all = self.cells_left == 0;
                self.is_searching &= !self.are_all && self.cells.len() < MOST;
            }
            None => (self.are_all, self.is_searching) = (advice.proven, false),
        }
    }
}
