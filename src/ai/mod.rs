//! The thinking: the Flood It solver, the advice built on it, and the computer opponent.

pub mod advisor;
pub mod duel;
pub mod opponent;
pub mod practice;
pub mod puzzles;
pub mod quilts;
pub mod reasons;
pub mod review;
pub mod solver;
