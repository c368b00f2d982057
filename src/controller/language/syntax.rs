//! How a game describes its commands.

use super::ParseError;
use crate::controller::Command;

pub type Parsed = Result<Command, ParseError>;

/// One command of the language. The tables of these drive parsing, `help` and completion.
pub struct Syntax {
    /// The command's name, then its arguments.
    pub usage: &'static str,
    pub summary: fn() -> String,
    pub takes: ArgumentRule,
    /// Arguments to offer as completions.
    pub offers: &'static [&'static str],
    /// Whether a pasted message may run it.
    pub starts_game: bool,
    pub parse: fn(&[String]) -> Parsed,
}

/// Which words are a command's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgumentRule {
    /// None, and it runs at once.
    Nothing,
    /// The next word, even from a later line.
    NextWord,
    /// Those up to the end of its line, or up to the name of another command.
    OwnLine,
    /// All up to the end of its line.
    WholeLine,
}

impl Syntax {
    /// A command that reads its own line and offers no completions.
    pub const fn new(
        usage: &'static str,
        summary: fn() -> String,
        parse: fn(&[String]) -> Parsed,
    ) -> Self {
        Self {
            usage,
            summary,
            takes: ArgumentRule::OwnLine,
            offers: &[],
            starts_game: false,
            parse,
        }
    }

    pub const fn taking(self, takes: ArgumentRule) -> Self {
        Self { takes, ..self }
    }

    pub const fn offering(self, offers: &'static [&'static str]) -> Self {
        Self { offers, ..self }
    }

    pub const fn starting_game(self) -> Self {
        Self {
            starts_game: true,
            ..self
        }
    }

    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

/// Receives the typed words in place of the parser, for a command such as `init` that reads a list
/// of any length.
#[derive(Debug)]
pub struct ListReader {
    /// What to type, for the window's entry.
    pub prompt: fn() -> String,
    pub word: fn(String) -> Command,
    /// Ends the list, at the end of input or on a gesture.
    pub end: fn() -> Command,
}

impl PartialEq for ListReader {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
