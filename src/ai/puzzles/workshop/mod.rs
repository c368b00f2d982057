//! Where the puzzles are made and checked. `docs/contributing/puzzle-generator.md` explains the method.

mod bands;
mod generator;
mod hints;
pub mod ideas;
pub mod likeness;
mod patterns;
pub mod players;
pub mod regions;
pub mod solutions;
pub mod starts;
mod variations;
