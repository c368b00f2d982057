//! The computer as a player and a judge of the duel. `docs/contributing/duel-search.md` explains the method.
//!
//! | module | job |
//! |---|---|
//! | [`mod@judge`] | chooses the search for a position |
//! | [`exact`] | searches a small board to the end |
//! | [`lookahead`], [`rows`] | searches any board some moves ahead |
//! | [`state`] | a position as both see it |
//! | [`review`] | judges every move of a game |
//! | [`reason`] | says why one move is better than another |
//!
//! Work is counted, never timed, so every answer is the same on every machine. An answer is `None`
//! only if its search was cancelled.

mod budget;
mod exact;
mod judge;
mod lookahead;
mod reason;
mod review;
mod rows;
mod state;
#[cfg(test)]
mod tests;
mod verdict;

use super::opponent::Level;
use super::solver::Cancel;
use crate::model::chance::{Draw, seeded};
use crate::model::duel::{Deal, Position};
use crate::model::flood::{Board, Color};
use budget::Budget;
use judge::by_preference;
pub use judge::{is_solved, judge};
use lookahead::{Lookahead, Sight};
pub use reason::{Hint, Reason};
pub use review::Review;
pub use verdict::Verdict;

/// The board of a deal: its first fair candidate, or where none can be proven, its first.
pub fn deal(deal: &Deal, cancel: &Cancel) -> Option<Board> {
    for board in deal.candidates() {
        if !is_solved(deal.shape(), deal.colors()) {
            return Some(board);
        }
        let position = Position::start(board.clone()).expect("a candidate can be played");
        let mut search = exact::Search::new(&position, Budget::endless(cancel));
        // Most boards favour Player 1, so that test comes first.
        if !search.reaches(2 - position.lead())? && search.reaches(-1 - position.lead())? {
            return Some(board);
        }
    }
    unreachable!("the candidates never end")
}

/// The move of a computer player, whose luck comes from `seed`. The game must not be over.
pub fn choose(level: Level, position: &Position, seed: u64, cancel: &Cancel) -> Option<Color> {
    let moves = by_preference(position);
    let look = |sight, depth| {
        Lookahead::new(position, sight, Budget::endless(cancel)).verdict(&moves, depth)
    };
    match level {
        Level::Novice => {
            let takes = |&&color: &&Color| !position.gain(color).is_empty();
            let choices = moves.iter().filter(takes).count().max(1);
            // The same luck whenever the same position comes, so that undo cannot try it anew.
            let [one, two] = position.scores().map(|score| score as u64);
            seeded(seed ^ (one << 48 | two << 32)).pick(&moves[..choices])
        }
        Level::Casual => look(Sight::Cells, 2)?.best,
        Level::Sharp => look(Sight::Territory, 2)?.best,
        Level::Master => judge(position, cancel)?.best,
    }
}
