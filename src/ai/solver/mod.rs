//! Shortest solutions of Flood It. `docs/contributing/solver.md` explains the method.
//!
//! Read `plain.rs` first. It is the whole search in its simplest form, and the tests hold the rest to it. Then the
//! modules, from the idea down to the bits:
//!
//! | module | job |
//! |---|---|
//! | [`strategy`] | which searches run, and in what order |
//! | [`hard`] | the same for a board whose layers are too large to search whole |
//! | [`beams`] | looks for shorter solutions |
//! | [`pieces`] | the proof in bounded memory, on several threads |
//! | [`task`], [`crew`] | what the threads of one board share, and what all boards share |
//! | [`starts`] | the first layer, from one start or from all |
//! | [`search`] | the search in layers, as a beam or as a proof |
//! | [`expand`] | makes the next layer, without the states that cannot win in time |
//! | [`moves`] | lists the moves that are worth trying |
//! | [`dominance`] | drops states that another state contains |
//! | [`block`] | plays moves on 256 states at once |
//! | [`wiring`] | the graph as references to those states' words |
//! | [`states`] | stores a layer's states |
//! | [`playout`] | plays one game, move by move |
//! | [`graph`], [`regions`] | the board as regions that touch |
//! | [`lanes`], [`tally`], [`cpu`] | 256-bit words, counting with them, and the instructions for them |

mod beams;
mod block;
pub(super) mod cpu;
mod crew;
mod dominance;
mod expand;
mod graph;
mod hard;
mod lanes;
mod limits;
mod moves;
mod pieces;
#[cfg(test)]
mod plain;
mod playout;
mod puzzle;
mod regions;
mod search;
mod solution;
mod starts;
mod states;
mod strategy;
mod tally;
mod task;
#[cfg(test)]
mod tests;
mod wiring;

pub use limits::{Cancel, DEFAULT_MEMORY, Limits, PAR_WORK};
pub use puzzle::{Puzzle, PuzzleError};
pub use solution::Solution;

/// The shortest solution that can be found within `limits`. There always is an answer, however tight they are.
///
/// `known` is a sequence that probably wins, such as the rest of an earlier solution. If it does, the answer is
/// no longer than it is without its useless moves. If not, or if the start is free, it is ignored.
pub fn solve(puzzle: &Puzzle, known: Option<&[u8]>, limits: &Limits) -> Solution {
    strategy::solve(puzzle, known, limits, cpu::Cpu::detect())
}
