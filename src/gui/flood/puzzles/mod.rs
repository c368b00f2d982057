//! The puzzles in the window: their card on home, their map, and the ideas that they teach.

mod card;
mod chapter;
mod idea;
mod map;
mod progress;
mod tile;
pub mod wording;

pub use self::card::card;
pub use self::idea::{picture, with_strategy};
pub use self::map::PuzzleMap;
pub use self::progress::{Milestone, Progress};
