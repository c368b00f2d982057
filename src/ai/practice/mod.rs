//! Practice on the player's own mistakes: which position comes next, and whether an answer is right.

mod exercise;
mod schedule;
#[cfg(test)]
mod tests;

pub use exercise::{Exercise, Verdict};
pub use schedule::{Schedule, Try};
