//! The best verdict that a position can get: a proof, or else the deepest look ahead.

use std::cmp::Reverse;

use super::budget::Budget;
use super::exact;
use super::lookahead::{Lookahead, Sight};
use super::verdict::Verdict;
use crate::ai::solver::Cancel;
use crate::model::duel::Position;
use crate::model::flood::Color;
use crate::model::grid::{Shape, Shaped};

/// The nodes that a proof may take where none is promised.
const PROOF_WORK: u64 = 200_000;
/// The steps of fills that the master's look ahead may take.
const LOOKAHEAD_WORK: u64 = 3_000_000;

/// Whether every position on such a board is searched to the end, and so its deals are fair.
pub fn is_solved(shape: Shape, colors: u8) -> bool {
    shape.area() <= 56 && colors <= 6
}

/// The master's view of a position.
pub fn judge(position: &Position, cancel: &Cancel) -> Option<Verdict> {
    judge_within(position, 1, cancel)
}

/// Judges with one `share`th of the master's work, which a solved board does not heed.
pub(super) fn judge_within(position: &Position, share: u64, cancel: &Cancel) -> Option<Verdict> {
    let (board, moves) = (position.board(), by_preference(position));
    if moves.is_empty() {
        return Some(Verdict {
            lead: position.lead(),
            best: None,
            proven: true,
        });
    }
    let prove = |budget| exact::Search::new(position, budget).verdict(&moves);
    let verdict = if is_solved(board.shape(), board.colors()) {
        prove(Budget::endless(cancel))
    } else {
        let small = board.shape().area() <= exact::MOST_CELLS;
        let proof = small.then(|| prove(Budget::of(PROOF_WORK / share, cancel)));
        let budget = Budget::of(LOOKAHEAD_WORK / share, cancel);
        proof.flatten().or_else(|| deepen(position, &moves, budget))
    };
    let verdict = verdict.filter(|_| !cancel.is_cancelled())?;
    let lead = position.lead() + position.turn().sign() * verdict.lead;
    Some(Verdict { lead, ..verdict })
}

/// The deepest look ahead that the budget pays for.
fn deepen(position: &Position, moves: &[Color], budget: Budget) -> Option<Verdict> {
    let mut lookahead = Lookahead::new(position, Sight::Territory, budget);
    let mut verdict = lookahead.verdict(moves, 1)?;
    // Even depths give both players as many moves, so an estimate does not swing with the depth.
    for depth in (2..).step_by(2) {
        match lookahead.verdict(moves, depth) {
            Some(deeper) if deeper.proven => return Some(deeper),
            Some(deeper) => verdict = deeper,
            None => break,
        }
    }
    Some(verdict)
}

/// The moves in the order that settles ties: the one that takes more, then the lower colour.
pub(super) fn by_preference(position: &Position) -> Vec<Color> {
    let mut moves: Vec<_> = position.moves().collect();
    moves.sort_by_cached_key(|&color| Reverse(position.gain(color).len()));
    moves
}
