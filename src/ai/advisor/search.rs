//! One search of one board.

use std::fmt;

use crate::ai::solver::{self, Cancel, Limits, PAR_WORK, Puzzle, Solution};
use crate::model::flood::{Board, Color, MAX_PUZZLE_SIDE, MIN_SIDE};
use crate::model::grid::{Coord, Grid, Shaped};

/// Moves that make a board one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Where to place the ring first, on a board that has none.
    pub start: Option<Coord>,
    pub moves: Vec<Color>,
    /// Whether no solution is shorter.
    pub proven: bool,
}

impl Advice {
    /// The board on which the moves are played.
    pub fn starting_board(&self, board: &Board) -> Board {
        let mut board = board.clone();
        if let Some(at) = self.start {
            board.place_ring(at);
        }
        board
    }

    pub fn solves(&self, board: &Board) -> bool {
        let has_start = match self.start {
            Some(at) => board.origin().is_none() && board.coord(at.x(), at.y()).is_some(),
            None => board.origin().is_some(),
        };
        let playable = self.moves.iter().all(|&color| board.allows(color));
        has_start && playable && {
            let mut board = self.starting_board(board);
            self.moves
                .iter()
                .for_each(|&color| drop(board.flood(color)));
            board.is_one_color()
        }
    }
}

/// As the command `solution` gives it: `2 0 1`, or `place 3 4, 2 0 1`.
impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(at) = self.start {
            write!(f, "place {} {}, ", at.y(), at.x())?;
        }
        let moves: Vec<_> = self.moves.iter().map(Color::to_string).collect();
        f.write_str(&moves.join(" "))
    }
}

/// Whether the board is small enough for the solver.
pub fn can_solve(board: &Board) -> bool {
    board.shape().sides_within(MIN_SIDE, MAX_PUZZLE_SIDE)
}

/// The solution whose length is par. The board must pass [`can_solve`].
pub fn find_par(board: &Board, cancel: &Cancel) -> Advice {
    search(board, None, PAR_WORK, cancel)
}

/// The shortest solution that `work` finds. It is no longer than `known`, if that wins.
pub fn search(board: &Board, known: Option<&[Color]>, work: u64, cancel: &Cancel) -> Advice {
    let limits = Limits {
        work: Some(work),
        cancel: cancel.clone(),
        ..Limits::default()
    };
    search_within(board, known, &limits)
}

pub(super) fn search_within(board: &Board, known: Option<&[Color]>, limits: &Limits) -> Advice {
    let puzzle = Puzzle::try_from(board).expect("the board passed can_solve");
    let known: Option<Vec<u8>> =
        known.map(|moves| moves.iter().map(|color| color.number()).collect());
    advice(board, solver::solve(&puzzle, known.as_deref(), limits))
}

/// The shortest solution that `work` finds on a board without its ring, from none of the starts that earlier advice
/// has `named`. Some other group must be left.
pub fn search_other_starts(board: &Board, named: &[Coord], work: u64, cancel: &Cancel) -> Advice {
    let limits = Limits {
        work: Some(work),
        cancel: cancel.clone(),
        ..Limits::default()
    };
    let puzzle = Puzzle::try_from(board).expect("the board passed can_solve");
    let barred = named.iter().map(|at| (at.y(), at.x())).collect();
    advice(board, solver::solve(&puzzle.barring(barred), None, &limits))
}

fn advice(board: &Board, solution: Solution) -> Advice {
    let (row, column) = solution.start;
    Advice {
        start: board
            .coord(column, row)
            .filter(|_| board.origin().is_none()),
        moves: solution.moves.into_iter().filter_map(Color::new).collect(),
        proven: solution.proven,
    }
}
