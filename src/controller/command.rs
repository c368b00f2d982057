//! Anything that a player, or a view's timer, can ask for.

use std::any::Any;

use super::Protocol;

#[derive(Debug)]
pub enum Command {
    /// Sends what is typed to the game of this word.
    Play(String),
    /// The usage of one command, or of all.
    Help(Option<String>),
    /// Asks the game that is being played for its lines for a chat.
    Share,
    Quit,
    /// Does nothing but what every gesture does: it ends the command that is being typed.
    Interrupt,
    /// Whether the player is away from the games. Clocks and computers wait meanwhile.
    Away(bool),
    Game(GameCommand),
}

/// A command of one game, which only that game's controller can unwrap.
#[derive(Debug)]
pub struct GameCommand {
    pub(super) game: &'static str,
    pub(super) is_background: bool,
    pub(super) day: Option<u64>,
    pub(super) command: Box<dyn Any + Send>,
}

impl Command {
    pub fn of<P: Protocol>(command: P::Command) -> Self {
        Self::Game(GameCommand {
            game: P::WORD,
            is_background: P::is_background(&command),
            day: P::day(&command),
            command: Box::new(command),
        })
    }

    pub(super) fn is_background(&self) -> bool {
        match self {
            Self::Game(command) => command.is_background,
            command => matches!(command, Self::Away(_)),
        }
    }
}
