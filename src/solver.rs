//! Shortest solutions of Flood It boards.
//!
//! ```
//! use flood::solver::{Limits, Puzzle, solve};
//!
//! let puzzle = Puzzle::new(3, 2, &[0, 1, 2, 0, 1, 2])?;
//! let solution = solve(&puzzle, &Limits::default());
//! assert_eq!(solution.moves, [1, 2]);
//! assert!(solution.proven);
//! # Ok::<(), flood::solver::PuzzleError>(())
//! ```
//!
//! With `default-features = false`, the crate needs neither GTK nor SQLite.

use std::time::Duration;

use crate::ai::solver;
pub use crate::ai::solver::{Cancel, Puzzle, PuzzleError, Solution};

/// When [`solve`] settles for the best solution that it has. The default is a minute, 192 MiB and one thread.
///
/// ```
/// use std::time::Duration;
///
/// use flood::solver::{Limits, Puzzle, solve};
///
/// let puzzle = Puzzle::new(3, 3, &[1, 1, 1, 1, 0, 1, 1, 1, 1])?.starting_at(1, 1)?;
/// let limits = Limits::default().time(Duration::from_secs(5)).memory(512 << 20).threads(4);
/// assert_eq!(solve(&puzzle, &limits).moves, [1]);
/// # Ok::<(), flood::solver::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Limits {
    time: Duration,
    memory: usize,
    threads: usize,
    cancel: Cancel,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(60),
            memory: solver::DEFAULT_MEMORY,
            threads: 1,
            cancel: Cancel::default(),
        }
    }
}

impl Limits {
    /// The wall-clock time. A board that is too hard to prove uses all of it.
    pub fn time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// The bytes that the search may hold, on all its threads together.
    pub fn memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// The most threads that may work on a hard board, the caller's included. A proven solution is the same on any
    /// number.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// A flag with which another thread can end the search.
    pub fn cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }
}

/// The shortest solution that can be found within `limits`. There always is one, however tight they are.
pub fn solve(puzzle: &Puzzle, limits: &Limits) -> Solution {
    let limits = solver::Limits {
        time: Some(limits.time),
        cancel: limits.cancel.clone(),
        ..solver::Limits::shared(limits.memory, limits.threads)
    };
    solver::solve(puzzle, None, &limits)
}
