//! Finds the moves that cost the player.
//!
//! A move either shortens the shortest solution by one or leaves it as long as it was, since more
//! territory never hurts. Each move of the second kind costs exactly one move against par.

use super::{Advice, Advisor, Cancel, PAR_WORK, Position, search};
use crate::model::flood::{Color, Step};

/// All the work of a review, which its positions share.
const REVIEW_WORK: u64 = 8 * PAR_WORK;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub steps: Vec<Step>,
    pub marks: Vec<Mark>,
    /// Whether the shortest solution was proven at every position.
    pub proven: bool,
}

/// A move that brought the win no nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// How many steps came before it.
    pub position: usize,
    pub better: Color,
}

impl Advisor {
    pub fn review(mut self, position: &Position, cancel: &Cancel) -> Review {
        let steps = &position.steps;
        let work = (REVIEW_WORK / steps.len().max(1) as u64).min(PAR_WORK);
        let mut board = position.first.clone();
        let mut best = vec![self.find_par(position, cancel)];
        for (before, step) in steps
            .iter()
            .enumerate()
            .take_while(|_| !cancel.is_cancelled())
        {
            step.apply(&mut board);
            let Advice { moves, proven } = &best[before];
            best.push(match moves.split_first() {
                Some((&first, rest)) if step.color() == Some(first) => Advice {
                    moves: rest.to_vec(),
                    proven: *proven,
                },
                _ => search(&board, Some(moves), work, cancel),
            });
        }

        // Without proofs, the player's own way may be the best that is known.
        let mut marks = Vec::new();
        for before in (0..best.len() - 1).rev() {
            let Some(played) = steps[before].color() else {
                continue;
            };
            if best[before + 1].moves.len() < best[before].moves.len() {
                best[before].moves = [&[played], &best[before + 1].moves[..]].concat();
            } else if let Some(&better) = best[before].moves.first() {
                marks.push(Mark {
                    position: before,
                    better,
                });
            }
        }
        marks.reverse();
        Review {
            steps: steps.clone(),
            marks,
            proven: best.iter().all(|advice| advice.proven),
        }
    }
}
