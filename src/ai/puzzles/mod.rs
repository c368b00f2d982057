//! The numbered puzzles, in chapters of one idea each.
//!
//! Their boards are data. The generator that chose them, in `workshop`, is built only for tests.

mod chapter;
mod rows;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod workshop;

use std::fmt;

pub use chapter::Chapter;
use rows::board_of_rows;
#[cfg(test)]
pub(super) use workshop::likeness::likeness;

use crate::model::flood::{Board, Color, Level};

/// A line for each puzzle: its par, its family of patterns, and its rows.
const BOARDS: &str = include_str!("boards.txt");

/// For these puzzles the solver's own line reaches par without showing the chapter's idea.
const LESSONS: [(u32, &str); 4] = [
    (21, "201203"),
    (24, "02132140"),
    (27, "203023021"),
    (56, "2041423131403"),
];

/// One of the puzzles. It prints as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleNumber(u32);

impl PuzzleNumber {
    pub const COUNT: u32 = Chapter::ALL.len() as u32 * Chapter::LENGTH;
    pub const FIRST: Self = Self(1);
    /// The level of every puzzle's move limit.
    pub const LEVEL: Level = Level::Easy;

    /// The puzzle of that number, from 1.
    pub fn new(number: u32) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::COUNT).map(Self)
    }

    pub fn of(chapter: Chapter) -> impl Iterator<Item = Self> {
        Self::all().filter(move |puzzle| puzzle.chapter() == chapter)
    }

    pub fn get(self) -> u32 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn chapter(self) -> Chapter {
        Chapter::ALL[((self.0 - 1) / Chapter::LENGTH) as usize]
    }

    #[cfg(test)]
    fn par(self) -> u32 {
        let par = self.words().next().and_then(|word| word.parse().ok());
        par.expect("a test reads every puzzle")
    }

    pub fn board(self) -> Board {
        board_of_rows(&self.words().skip(2).collect::<Vec<_>>()).starting_at(self.chapter().start())
    }

    /// A solution at par for the hints to follow, if they are not to follow the solver's.
    pub fn lesson(self) -> Option<Vec<Color>> {
        let (_, moves) = LESSONS.iter().find(|(number, _)| *number == self.0)?;
        moves.chars().map(Color::from_digit).collect()
    }

    fn words(self) -> impl Iterator<Item = &'static str> {
        let line = BOARDS.lines().nth(self.0 as usize - 1);
        line.unwrap_or_default().split_whitespace()
    }
}

impl fmt::Display for PuzzleNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
