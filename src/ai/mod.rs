//! The thinking: the Flood It solver, the advice built on it, and the computer opponent.

pub mod advisor;
pub mod opponent;
pub mod reasons;
#[allow(dead_code, reason = "the window still shows the review of the advisor")]
pub mod review;
pub mod solver;
