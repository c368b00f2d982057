//! The solver in the terms of a game: par and hints.
//!
//! Every search is bounded by work, never by time, so the answers are the same on every machine.

mod alternatives;
mod search;
#[cfg(test)]
pub(super) mod tests;

pub use alternatives::{best_lines, equal_lines};
pub use search::{Advice, can_solve, find_par, search};

use super::solver::{Cancel, PAR_WORK};
use crate::model::flood::{Board, Color, Step};

/// The work spent on bettering an unproven solution that the player is following.
const SECOND_LOOK_WORK: u64 = PAR_WORK / 32;

/// A moment of a game: `steps` lead from `first` to `board`.
#[derive(Clone, Debug)]
pub struct Position {
    pub first: Board,
    pub steps: Vec<Step>,
    pub board: Board,
}

/// Remembers the solutions found during one game, so that no later advice is worse than one of them.
#[derive(Clone, Debug, Default)]
pub struct Advisor {
    par: Option<Advice>,
    lines: Vec<Line>,
}

/// A way from the first board to a win: the player's steps, then a solution.
#[derive(Clone, Debug)]
struct Line {
    steps: Vec<Step>,
    /// Where the solution begins.
    found_at: usize,
    proven: bool,
}

/// What a line has to offer at some position.
struct Known {
    moves: Vec<Color>,
    /// The position lies on the line. Off it, the moves still win, since more territory never
    /// hurts, but some may take nothing.
    on_line: bool,
    proven: bool,
    /// The solver has already done its best for this very position.
    searched: bool,
}

impl Line {
    fn at(&self, steps: &[Step]) -> Option<Known> {
        let shared = self
            .steps
            .iter()
            .zip(steps)
            .take_while(|(ours, theirs)| ours == theirs)
            .count();
        // After an edit that is not on the line, the line says nothing about the board.
        steps[shared..]
            .iter()
            .try_for_each(|step| step.color().map(drop))?;
        let on_line = shared == steps.len();
        Some(Known {
            moves: self.steps[shared..]
                .iter()
                .map(Step::color)
                .collect::<Option<_>>()?,
            on_line,
            proven: on_line && self.proven && self.found_at <= shared,
            searched: on_line && self.found_at == shared,
        })
    }
}

impl Advisor {
    /// The best solution of the first board, once it has been found.
    pub fn par(&self) -> Option<&Advice> {
        self.par.as_ref()
    }

    pub fn learn_par(&mut self, par: Advice) {
        if self.par.is_none() {
            self.remember(&[], &par);
            self.par = Some(par);
        }
    }

    pub fn find_par(&mut self, position: &Position, cancel: &Cancel) -> Advice {
        let par = self
            .par
            .clone()
            .unwrap_or_else(|| find_par(&position.first, cancel));
        self.learn_par(par.clone());
        par
    }

    /// The shortest solution that can be found from `position`.
    pub fn advise(&mut self, position: &Position, cancel: &Cancel) -> Advice {
        self.find_par(position, cancel);
        let known = self
            .lines
            .iter()
            .rev()
            .filter_map(|line| line.at(&position.steps));
        let best = known.min_by_key(|known| {
            (
                known.moves.len(),
                !known.proven,
                !known.searched,
                !known.on_line,
            )
        });
        let advice = match best {
            Some(Known {
                moves,
                proven,
                searched,
                ..
            }) if proven || searched => return Advice { moves, proven },
            Some(Known { moves, on_line, .. }) => {
                let work = if on_line { SECOND_LOOK_WORK } else { PAR_WORK };
                search(&position.board, Some(&moves), work, cancel)
            }
            None => search(&position.board, None, PAR_WORK, cancel),
        };
        self.remember(&position.steps, &advice);
        advice
    }

    fn remember(&mut self, steps: &[Step], advice: &Advice) {
        self.lines.push(Line {
            steps: steps
                .iter()
                .cloned()
                .chain(advice.moves.iter().copied().map(Step::Move))
                .collect(),
            found_at: steps.len(),
            proven: advice.proven,
        });
    }
}
