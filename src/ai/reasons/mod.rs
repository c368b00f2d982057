//! Why a move is good: a fact of the board that a person can check.
//!
//! The solver says which move is best; nothing here searches. A fact counts only if it sets the
//! move above a rival: the move that was played, or for a hint the most tempting other one.

mod facts;
mod survey;
#[cfg(test)]
pub(super) mod tests;

use facts::Comparison;
pub use facts::Fact;
use survey::Survey;

use crate::model::flood::{Board, Color};
use crate::model::grid::Coord;

/// A move, and what speaks for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub fact: Fact,
    /// A shortest known solution, never empty. The reason is for its first move.
    pub line: Vec<Color>,
    /// The cells that the move takes.
    pub taken: Vec<Coord>,
    /// The other cells that the fact speaks of, if any.
    pub marked: Vec<Coord>,
}

impl Reason {
    /// The reason for the first move of `line`, a solution of `board`. A won board has none.
    pub fn for_move(board: &Board, line: &[Color]) -> Option<Self> {
        let (now, &color) = (Survey::of(board.clone()), line.first()?);
        let others = now.moves().filter(|&other| other != color);
        let tempting = others.max_by_key(|&other| now.take(other).len());
        let found = match tempting {
            _ if line.len() == 1 => Some((Fact::Wins, Vec::new())),
            _ if now.finishes(color) => Some((Fact::Finishes, Vec::new())),
            None => Some((Fact::OnlyMove, Vec::new())),
            Some(rival) => {
                let against = |rival| Comparison::new(&now, line, rival).best_fact();
                let waiting = || against(line[1]).filter(|(fact, _)| fact.is_waiting());
                against(rival).or_else(waiting)
            }
        };
        Some(Self::new(&now, line, found))
    }

    /// Why the first move of one of `lines` was better than `played`. They are equally short
    /// solutions of `board`, and the one with the plainest reason is chosen.
    pub fn for_mistake(board: &Board, played: Color, lines: &[Vec<Color>]) -> Option<Self> {
        let now = Survey::of(board.clone());
        let others = lines
            .iter()
            .filter(|line| line.first().is_some_and(|&better| better != played));
        others
            .map(|line| Self::new(&now, line, Comparison::new(&now, line, played).best_fact()))
            .min_by_key(|reason| reason.fact.rank())
    }

    /// The move that the reason is for.
    pub fn color(&self) -> Color {
        self.line[0]
    }

    fn new(now: &Survey, line: &[Color], found: Option<(Fact, Vec<Coord>)>) -> Self {
        let (fact, marked) = found.unwrap_or((Fact::Solver, Vec::new()));
        Self {
            fact,
            line: line.to_vec(),
            taken: now.take(line[0]),
            marked,
        }
    }
}
