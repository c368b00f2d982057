//! The game for one.

mod advice;
mod controller;
mod message;
mod sharing;
mod snapshot;
mod solo_game;

pub(super) use controller::SoloController;
pub use message::{Analysis, Command, Outlook, Update};
pub use snapshot::{Origin, Snapshot, stars};
pub(super) use solo_game::SoloGame;

use super::ModeCommand;
use crate::controller::flood;

impl From<Command> for crate::controller::Command {
    fn from(command: Command) -> Self {
        flood::Command::Mode(ModeCommand::Solo(command)).into()
    }
}
