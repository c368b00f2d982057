//! One search of one board.

use crate::ai::solver::{self, Cancel, Limits, PAR_WORK, Puzzle};
use crate::model::flood::{Board, Color, MAX_PUZZLE_SIDE, MIN_SIDE};
use crate::model::grid::Shaped;

/// Moves that make a board one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub moves: Vec<Color>,
    /// Whether no solution is shorter.
    pub proven: bool,
}

impl Advice {
    pub fn solves(&self, board: &Board) -> bool {
        let mut board = board.clone();
        let playable = self.moves.iter().all(|&color| board.allows(color));
        playable && {
            self.moves
                .iter()
                .for_each(|&color| drop(board.flood(color)));
            board.is_one_color()
        }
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
    let solution = solver::solve(&puzzle, known.as_deref(), limits);
    Advice {
        moves: solution.moves.into_iter().filter_map(Color::new).collect(),
        proven: solution.proven,
    }
}
