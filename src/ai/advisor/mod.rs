//! The solver in the terms of a game: par and hints.
//!
//! Every search is bounded by work, never by time, so the answers are the same on every machine.

mod search;
#[cfg(test)]
pub(super) mod tests;

pub use search::{Advice, can_solve, find_par, search, search_other_starts};

use super::solver::{Cancel, PAR_WORK};
use crate::model::flood::{Board, Step};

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
    advice: Advice,
    /// The position lies on the line. Off it, the moves still win, since more territory never
    /// hurts, but some may take nothing.
    on_line: bool,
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
        // After an edit or a start that is not on the line, the line says nothing about the board.
        steps[shared..]
            .iter()
            .try_for_each(|step| step.color().map(drop))?;
        let on_line = shared == steps.len();
        let (start, moves) = match &self.steps[shared..] {
            [Step::Place(at), moves @ ..] => (Some(*at), moves),
            moves => (None, moves),
        };
        Some(Known {
            advice: Advice {
                start,
                moves: moves.iter().map(Step::color).collect::<Option<_>>()?,
                proven: on_line && self.proven && self.found_at <= shared,
            },
            on_line,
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
                known.advice.moves.len(),
                !known.advice.proven,
                !known.searched,
                !known.on_line,
            )
        });
        let advice = match best {
            Some(known) if known.advice.proven || known.searched => return known.advice,
            // The solver takes no known solution where the start is free.
            Some(Known { advice, .. }) if advice.start.is_some() => {
                let found = search(&position.board, None, PAR_WORK, cancel);
                std::cmp::min_by_key(found, advice, |advice| advice.moves.len())
            }
            Some(Known {
                advice, on_line, ..
            }) => {
                let work = if on_line { SECOND_LOOK_WORK } else { PAR_WORK };
                search(&position.board, Some(&advice.moves), work, cancel)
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
                .chain(advice.start.map(Step::Place))
                .chain(advice.moves.iter().copied().map(Step::Move))
                .collect(),
            found_at: steps.len(),
            proven: advice.proven,
        });
    }
}
