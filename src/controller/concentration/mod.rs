//! The controller of Concentration.

mod card_game;
mod command;
mod controller;
mod deal;
mod in_play;
mod message;
mod refusal;
mod sharing;
mod snapshot;
mod stopwatch;
mod syntax;
mod table_copy;
#[cfg(test)]
mod tests;

pub use command::Command;
pub use controller::ConcentrationController;
pub use deal::{Deal, Series};
pub use in_play::InPlay;
pub use message::{Concentration, Due, Reply, Summary, Timing, Update};
pub use refusal::Refusal;
pub use snapshot::Snapshot;
pub use stopwatch::Stopwatch;
pub use table_copy::{Seen, TableCopy};
