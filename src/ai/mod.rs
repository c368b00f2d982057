//! The computer's side of the games.

pub mod solver;
