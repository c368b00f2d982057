//! Where the puzzles are made and checked. `docs/puzzles.md` explains the method.

mod generator;
pub mod ideas;
pub mod likeness;
mod patterns;
pub mod players;
pub mod regions;
pub mod solutions;
