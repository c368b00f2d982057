//! The command language, one controller for each game, and the [`View`] that displays implement.
//!
//! Everything that a player does, in text or in the window, enters through a [`Session`]. Only the
//! games' own folders name a game.

mod attempt;
mod command;
pub mod concentration;
pub mod flood;
mod game;

mod job;
pub mod language;
mod seat;
mod session;
pub mod shell;
#[cfg(any(test, fuzzing))]
pub mod testing;
#[cfg(test)]
mod tests;
mod view;

pub use attempt::{GameId, Help};
pub use command::Command;
pub use game::{Controller, Frontend};

pub use seat::Seat;
pub use session::Session;
pub use view::{LeaveReason, Message, OpenPurpose, Protocol, View};
