//! Flood It's [`Protocol`]: the types of its commands and messages.

use super::{Command, Refusal, Reply, Snapshot, Update};
use crate::controller::game::CommandResult;
use crate::controller::{self, OpenPurpose, Protocol};

#[derive(Clone, Debug)]
pub struct FloodIt;

pub(super) type FloodResult = CommandResult<FloodIt>;

impl Protocol for FloodIt {
    const WORD: &str = "flood";
    type Command = Command;
    type Update = Update;
    type Reply = Reply;
    type Refusal = Refusal;
    type Snapshot = Snapshot;

    fn open(snapshot: Snapshot, purpose: OpenPurpose) -> Command {
        Command::Open(Box::new(snapshot), purpose)
    }

    fn daily(day: u64) -> Command {
        Command::Daily(day)
    }

    fn day(command: &Command) -> Option<u64> {
        match command {
            Command::Daily(seed) => Some(*seed),
            _ => None,
        }
    }

    fn is_background(command: &Command) -> bool {
        matches!(command, Command::Mode(own) if own.is_background())
    }
}

impl From<Command> for controller::Command {
    fn from(command: Command) -> Self {
        Self::of::<FloodIt>(command)
    }
}
