//! How far the player has come, as the history tells it.

use std::collections::HashMap;

use crate::ai::puzzles::PuzzleNumber;
use crate::controller::Protocol;
use crate::controller::flood::FloodIt;
use crate::storage::History;

pub const MOST_STARS: u32 = 3;

/// The most stars of any try, by puzzle.
#[derive(Default)]
pub struct Progress(HashMap<i64, u8>);

impl Progress {
    pub fn read(history: &History) -> rusqlite::Result<Self> {
        let stars = history.stars(FloodIt::WORD, "puzzle")?;
        Ok(Self(stars.into_iter().collect()))
    }

    pub fn stars(&self, puzzle: PuzzleNumber) -> u32 {
        let stars = self.0.get(&puzzle.get().into());
        stars.copied().unwrap_or(0).into()
    }

    /// The first that has not been won, or after those the first with the fewest stars.
    pub fn next(&self) -> PuzzleNumber {
        let next = PuzzleNumber::all().min_by_key(|&puzzle| self.stars(puzzle));
        next.unwrap_or(PuzzleNumber::FIRST)
    }
}
