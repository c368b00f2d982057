//! The review of a game, worked out piece by piece.
//!
//! A move either shortens the shortest solution by one or leaves it as long as it was, since more
//! territory never hurts. A move of the second kind is a mistake, and costs exactly one move.
//! A start that the player chooses can cost several.

mod exercise;
mod map;
mod starts;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::exercise::Exercise;
pub use self::map::Map;
pub use self::starts::BestStarts;
use super::advisor::{self, Advice};
use super::reasons::Idea;
use super::solver::{Cancel, PAR_WORK};
use crate::model::flood::{Board, Step};

/// All the searching of a review, which its positions share.
const REVIEW_WORK: u64 = 8 * PAR_WORK;

/// A game, and what is known of it so far. A *position* is a number of steps taken, from 0.
///
/// Clones are cheap: a job takes one, calls [`advance`](Self::advance), and hands it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    steps: Arc<[Step]>,
    /// One for each position.
    boards: Arc<[Board]>,
    limit: Option<u32>,
    taught: Option<Idea>,
    /// The shortest known solution from each position that has been worked out.
    solutions: Vec<Arc<Advice>>,
    mistakes: Vec<Arc<Mistake>>,
    /// Known once the position after the ring was placed is worked out.
    best_starts: Option<BestStarts>,
}

/// A move that brought the win no nearer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The position in which it was played.
    pub position: usize,
    pub exercise: Arc<Exercise>,
    /// Otherwise it only seems a mistake, and a later piece of the review may withdraw it.
    pub proven: bool,
}

/// Where the player placed the ring, judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement<'a> {
    /// The position in which it was placed.
    pub position: usize,
    /// How many more moves it needs than a best start.
    pub cost: usize,
    /// Whether that cost is certain.
    pub proven: bool,
    pub best: &'a BestStarts,
}

/// The best that could still be made of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// The moves made, and those still needed.
    pub moves: usize,
    pub proven: bool,
}

/// From where on no win within the limit was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unwinnable {
    /// The step before this position lost the game. At 0 it could never be won.
    pub position: usize,
    pub proven: bool,
}

impl Review {
    /// A longer game gets no review.
    pub const MOST_STEPS: usize = 1000;

    /// A review of which only `par` is known, if that. It replays the game, so make it in a job.
    /// A game that is too large or too long has none.
    pub fn new(
        first: &Board,
        steps: &[Step],
        limit: Option<u32>,
        par: Option<Advice>,
    ) -> Option<Self> {
        if !advisor::can_solve(first) || steps.len() > Self::MOST_STEPS {
            return None;
        }
        let later = steps.iter().scan(first.clone(), |board, step| {
            step.apply(board);
            Some(board.clone())
        });
        Some(Self {
            steps: steps.into(),
            boards: std::iter::once(first.clone()).chain(later).collect(),
            limit,
            taught: None,
            solutions: par.into_iter().map(Arc::new).collect(),
            mistakes: Vec::new(),
            best_starts: None,
        })
    }

    /// Has its reasons name this idea first, where that holds.
    #[must_use]
    pub fn teaching(self, taught: Option<Idea>) -> Self {
        Self { taught, ..self }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The board in each position: one more than there are steps.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    pub fn is_complete(&self) -> bool {
        let seeks_starts = self
            .best_starts
            .as_ref()
            .is_some_and(|best| best.is_searching);
        self.has_every_position() && !seeks_starts
    }

    /// `None` until the review has come that far.
    pub fn finish(&self, position: usize) -> Option<Finish> {
        let solution = self.solutions.get(position)?;
        let made = self.steps[..position].iter().filter_map(Step::color);
        Some(Finish {
            moves: made.count() + solution.moves.len(),
            proven: solution.proven,
        })
    }

    /// Those found so far, in the order of the game.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &Mistake> {
        self.mistakes.iter().map(Arc::as_ref)
    }

    /// `None` in a game with a fixed start, and until the review has come that far.
    pub fn placement(&self) -> Option<Placement<'_>> {
        let position = self.placed_in()?;
        let (before, after) = (self.finish(position)?, self.finish(position + 1)?);
        let cost = after.moves.saturating_sub(before.moves);
        Some(Placement {
            position,
            cost,
            proven: before.proven && (after.proven || cost == 0),
            best: self.best_starts.as_ref()?,
        })
    }

    /// The positions whose step cost moves, in the order of the game: a poor start, and the mistakes.
    pub fn costly_steps(&self) -> impl Iterator<Item = usize> {
        let poor_start = self.placement().filter(|start| start.cost > 0);
        let mistakes = self.mistakes().map(|mistake| mistake.position);
        poor_start
            .map(|start| start.position)
            .into_iter()
            .chain(mistakes)
    }

    /// `None` while the last position worked out can be won.
    pub fn unwinnable(&self) -> Option<Unwinnable> {
        let limit = self.limit? as usize;
        (0..self.solutions.len())
            .rev()
            .map_while(|position| {
                let Finish { moves, proven } = self.finish(position)?;
                (moves > limit).then_some(Unwinnable { position, proven })
            })
            .last()
    }

    /// Works out the rest of the positions. Only [`advance`](Self::advance) goes on to list every best start.
    pub fn complete(mut self, cancel: &Cancel) -> Self {
        while !self.has_every_position() && !cancel.is_cancelled() {
            self.advance(cancel);
        }
        self
    }

    /// Works out the next position that needs a search, and those before it that need none. After the last, it
    /// looks for one more best start.
    pub fn advance(&mut self, cancel: &Cancel) {
        if let Some(position) = self.placed_in().filter(|_| self.has_every_position())
            && let Some(best) = self.best_starts.as_mut().filter(|best| best.is_searching)
        {
            return best.advance(&self.boards[position], cancel);
        }
        while let Some(rest) = self.rest_of_solution() {
            self.solutions.push(Arc::new(rest));
        }
        let position = self.solutions.len();
        let Some(board) = self.boards.get(position) else {
            return;
        };
        let work = (REVIEW_WORK / self.boards.len() as u64).min(PAR_WORK);
        let solution = match self.solutions.last() {
            Some(before) => advisor::search(board, Some(&before.moves), work, cancel),
            None => advisor::find_par(board, cancel),
        };
        let mistake = self.mistake_before(&solution, work, cancel);
        // A search that was cut short would make a sound move seem a mistake.
        if !cancel.is_cancelled() {
            self.mistakes.extend(mistake.map(Arc::new));
            self.solutions.push(Arc::new(solution));
            self.credit_the_player();
            if let Some(before) = self.placed_in().filter(|before| before + 1 == position) {
                self.best_starts = Some(BestStarts::new(
                    &self.boards[before],
                    &self.solutions[before],
                ));
            }
        }
    }

    fn has_every_position(&self) -> bool {
        self.solutions.len() == self.boards.len()
    }

    /// The position in which the ring was placed.
    fn placed_in(&self) -> Option<usize> {
        self.steps
            .iter()
            .position(|step| matches!(step, Step::Place(_)))
    }

    /// The solution from the next position, if the step that leads there follows the last one.
    fn rest_of_solution(&self) -> Option<Advice> {
        let before = self.solutions.last()?;
        let played = self.steps.get(self.solutions.len() - 1)?.color()?;
        Some(Advice {
            start: None,
            moves: before.moves.strip_prefix(&[played])?.to_vec(),
            proven: before.proven,
        })
    }

    /// Judges the step to the next position, whose solution is `after`.
    fn mistake_before(&self, after: &Advice, work: u64, cancel: &Cancel) -> Option<Mistake> {
        let position = self.solutions.len().checked_sub(1)?;
        let (board, before) = (&self.boards[position], &self.solutions[position]);
        let played = self.steps[position].color()?;
        if after.moves.len() < before.moves.len() {
            return None;
        }
        let played_line = [&[played], &after.moves[..]].concat();
        let mut exercise = Exercise::new(board, before, played_line, self.taught, work, cancel)?;
        exercise.can_ask &= after.proven;
        Some(Mistake {
            position,
            exercise: Arc::new(exercise),
            proven: after.proven,
        })
    }

    /// Without proofs, the player's own way may turn out the best that is known.
    fn credit_the_player(&mut self) {
        for position in (0..self.solutions.len() - 1).rev() {
            let Some(played) = self.steps[position].color() else {
                return;
            };
            let own = [&[played], &self.solutions[position + 1].moves[..]].concat();
            let known = self.solutions[position].moves.len();
            if own.len() <= known {
                self.mistakes.retain(|mistake| mistake.position != position);
            }
            if own.len() >= known {
                return;
            }
            self.solutions[position] = Arc::new(Advice {
                start: None,
                moves: own,
                proven: false,
            });
        }
    }
}
