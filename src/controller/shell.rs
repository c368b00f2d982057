//! The session's own messages, which belong to no game.

use super::language::{ParseError, Prompt};
use super::{Command, OpenPurpose, Protocol};

#[derive(Clone, Debug)]
pub struct Shell;

impl Protocol for Shell {
    const WORD: &str = "";
    type Command = Command;
    type Update = Update;
    type Reply = HelpLines;
    type Refusal = ParseError;
    /// The word of the game that is being played.
    type Snapshot = String;

    fn open(game: String, _: OpenPurpose) -> Command {
        Command::Play(game)
    }

    /// The session has no daily of its own.
    fn daily(_: u64) -> Command {
        Command::Interrupt
    }

    fn is_background(command: &Command) -> bool {
        command.is_background()
    }
}

#[derive(Clone, Debug)]
pub enum Update {
    /// Commands now go to the game of this word.
    Playing(&'static str),
    /// The replies that follow answer a command from this source.
    Source(Source),
    /// What the next typed word will be taken for.
    Prompt(Prompt),
    /// A game has carried out a command of the player's, so older messages are stale.
    Acted,
    /// Asks the front end whether the history has this game's daily of this day. The session waits
    /// for the answer, [`Session::recalled`](super::Session::recalled).
    Recall(&'static str, u64),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// Typed, on this line of its input.
    Line(u64),
    /// A click, a key or a timer.
    #[default]
    Gesture,
}

/// Usage lines, each with what the command does.
pub type HelpLines = Vec<(&'static str, String)>;
