//! The duel: two players flood one board from opposite corners.

mod controller;
mod dealer;
mod duel_game;
mod message;
mod refusal;
mod setup;
mod sharing;
mod snapshot;
mod syntax;
#[cfg(test)]
mod tests;

pub(super) use controller::DuelController;
pub(super) use dealer::Dealer;
pub(super) use duel_game::DuelGame;
pub use message::{Command, Reply, ReviewedDuel, Standing, Update};
pub use refusal::Refusal;
pub use setup::{Request, Setup, Source};
pub use snapshot::Snapshot;
pub(super) use syntax::SYNTAX;

use super::ModeCommand;
use crate::controller::flood;

impl From<Command> for crate::controller::Command {
    fn from(command: Command) -> Self {
        flood::Command::Mode(ModeCommand::Duel(command)).into()
    }
}
