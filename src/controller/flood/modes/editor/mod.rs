//! The editor: a board with no game on it.

mod controller;
mod message;
mod sharing;
mod snapshot;

pub(super) use controller::EditorController;
pub use message::{Command, Update};
pub use snapshot::Snapshot;

use super::ModeCommand;
use crate::controller::flood;

impl From<Command> for crate::controller::Command {
    fn from(command: Command) -> Self {
        flood::Command::Mode(ModeCommand::Editor(command)).into()
    }
}
