//! Anything that a player, or a view's timer, can ask for.

use std::any::Any;

use super::Protocol;

#[derive(Debug)]
pub enum Command {
    /// Makes typed commands go to the game that has this word.
    Play(String),
    /// The usage of one command, or of all.
    Help(Option<String>),
    /// Asks the current game for its result as text to paste into a chat.
    Share,
    Quit,
    /// Only ends the command that is being typed, as every click or key does.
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
