//! The command language, one controller for each game, and the [`View`] that displays implement.
//!
//! Everything that a player does, in text or in the window, enters through a [`Session`].

pub mod concentration;
pub mod flood;
mod job;
pub mod language;
mod refusal;
mod session;
#[cfg(test)]
mod tests;
mod view;

pub use refusal::Refusal;
pub use session::{Finished, Job, Mode, Session};
use tr::tr;
pub use view::{Attempt, Reply, Source, Update, View};

pub use crate::formats::printable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    Flood,
    Concentration,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Flood, Self::Concentration];

    /// The game's word in the command language.
    pub fn word(self) -> &'static str {
        match self {
            Self::Flood => "flood",
            Self::Concentration => "concentration",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|game| game.word().eq_ignore_ascii_case(word))
    }
}

/// Anything that a player, or a view's timer, can ask for.
#[derive(Clone, Debug)]
pub enum Command {
    Play(GameKind),
    /// The usage of one command, or of all.
    Help(Option<String>),
    Quit,
    /// Does nothing but what every gesture does: it ends the command that is being typed.
    Interrupt,
    /// Whether something covers the games. Clocks and computers wait meanwhile.
    Cover(bool),
    Flood(flood::Command),
    Concentration(concentration::Command),
}

impl Command {
    /// The game that the command is for, if it is for one.
    pub fn game(&self) -> Option<GameKind> {
        match self {
            Self::Flood(_) => Some(GameKind::Flood),
            Self::Concentration(_) => Some(GameKind::Concentration),
            Self::Play(_) | Self::Help(_) | Self::Quit | Self::Interrupt | Self::Cover(_) => None,
        }
    }

    /// What to say when the game that this command brings back is put aside.
    pub fn put_aside(&self) -> String {
        match self {
            Self::Flood(flood::Command::Restore(game)) if game.rules.is_none() => {
                tr!("Painted board put aside")
            }
            _ => tr!("Unfinished game put aside"),
        }
    }
}

/// How a game that has just ended was started, which decides whether text play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ended {
    /// By `game`.
    Classic,
    Otherwise,
}

/// What the session must do after a command that was not refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flow {
    Continue,
    /// The words that follow are the triples of `init`.
    ReadCells,
    GameOver(Ended),
}
