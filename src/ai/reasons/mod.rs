//! Why a move is good: a fact of the board that a person can check, its idea, and its drawing.
//!
//! The solver says which move is best; nothing here searches. A fact counts only if it sets the
//! move above a rival: the move that was played, or for a hint the most tempting other one.

mod drawing;
mod facts;
mod groups;
mod idea;
mod survey;
#[cfg(test)]
pub(super) mod tests;

pub use drawing::Drawing;
use facts::Comparison;
pub use facts::Fact;
use groups::Groups;
pub use idea::Idea;
use survey::Survey;

use crate::model::flood::{Board, Color};

/// A move, and what speaks for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub fact: Fact,
    /// A shortest known solution, never empty. The reason is for its first move.
    pub line: Vec<Color>,
    /// How many cells the move takes.
    pub taken: usize,
    /// Empty unless the fact has an idea.
    pub drawing: Drawing,
}

impl Reason {
    /// The reason for the first move of `line`, which is played on `board`. A won board has none.
    /// The idea that is being `taught` comes first where it holds.
    pub fn for_move(board: &Board, line: &[Color], taught: Option<Idea>) -> Option<Self> {
        let (groups, &color) = (Groups::of(board), line.first()?);
        let now = Survey::of(&groups);
        let mut rivals: Vec<_> = now.moves().filter(|&other| other != color).collect();
        let most = rivals.iter().map(|&other| now.cells_taken(other)).max();
        rivals.retain(|&other| Some(now.cells_taken(other)) == most);
        let reason = Self::plainest(&now, rivals.iter().map(|&rival| (line, rival)), taught);
        let is_taught = taught.is_some() && reason.as_ref().and_then(Self::idea) == taught;
        let (fact, drawing) = match reason {
            _ if now.after(color).front().is_empty() => (Fact::Wins, Drawing::default()),
            // Finishing a colour is never wrong, whatever the other moves do.
            _ if now.finishes(color) && !is_taught => (
                Fact::Finishes,
                Drawing::outlining(&groups, &now.take(color)),
            ),
            None => (Fact::OnlyMove, Drawing::default()),
            reason => return reason,
        };
        Some(Self::new(&now, line, fact, drawing))
    }

    /// Why the first move of one of `lines` was better than `played`. They are equally short
    /// solutions of `board`, and the one with the plainest reason is chosen.
    pub fn for_mistake<'a>(
        board: &Board,
        played: Color,
        lines: impl Iterator<Item = &'a [Color]>,
        taught: Option<Idea>,
    ) -> Option<Self> {
        let others = lines.filter(|line| line.first().is_some_and(|&better| better != played));
        let groups = Groups::of(board);
        Self::plainest(
            &Survey::of(&groups),
            others.map(|line| (line, played)),
            taught,
        )
    }

    /// The move that the reason is for.
    pub fn color(&self) -> Color {
        self.line[0]
    }

    pub fn idea(&self) -> Option<Idea> {
        self.fact.idea()
    }

    /// The best fact of any of the lines, each beside its rival.
    fn plainest<'a>(
        now: &Survey,
        pairs: impl Iterator<Item = (&'a [Color], Color)>,
        taught: Option<Idea>,
    ) -> Option<Self> {
        let facts = pairs.flat_map(|(line, rival)| {
            let facts = Comparison::new(now, line[0], rival).facts().into_iter();
            let last_resort = (usize::MAX, Fact::Unexplained, Drawing::default());
            facts.chain([last_resort]).map(move |found| (line, found))
        });
        let order = |rank: usize, fact: Fact| match fact {
            _ if taught.is_none() || fact.idea() != taught => (2, rank),
            // Its chapter speaks of the corner, and not of the farthest cells.
            Fact::NearerCorner { .. } => (0, rank),
            _ => (1, rank),
        };
        let (line, (_, fact, drawing)) =
            facts.min_by_key(|(_, (rank, fact, _))| order(*rank, *fact))?;
        Some(Self::new(now, line, fact, drawing))
    }

    fn new(now: &Survey, line: &[Color], fact: Fact, drawing: Drawing) -> Self {
        Self {
            fact,
            line: line.to_vec(),
            taken: now.cells_taken(line[0]),
            drawing,
        }
    }
}
