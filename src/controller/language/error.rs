//! What can be wrong with the words of a command. Text play and the window's entry share these
//! messages, and the window translates them.

use std::fmt;

use tr::tr;

use crate::formats::{CodeError, Fault, printable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseError {
    Missing,
    /// The word at fault, and what is wrong with it.
    Word(String, WordError),
    Unreadable(Fault),
    Code(CodeError),
    /// An error in the arguments of the command that has this usage.
    In(&'static str, Box<Self>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WordError {
    /// Not a command. It may be a typo for this one.
    Unknown(Option<String>),
    /// A command of the game that has this word.
    OtherGame(&'static str),
    Unexpected,
    Twice,
    NoNumber(String, String),
    NotOneOf(Vec<&'static str>),
    /// Not a size whose sides are within these bounds.
    NoSides(usize, usize),
    /// Not a size whose number of cards is within these bounds.
    NoArea(usize, usize),
    NoColor,
    NoTwoPlayers,
    NoPlace,
    NoDate,
}

impl WordError {
    pub fn of(self, word: &str) -> ParseError {
        ParseError::Word(printable(word), self)
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Missing => tr!("an argument is missing"),
            Self::Unreadable(fault) => fault.to_string(),
            Self::Code(error) => error.to_string(),
            Self::In(usage, error) => tr!("{}; usage: {}", error, usage),
            Self::Word(word, error) => match error {
                WordError::Unknown(Some(name)) => {
                    tr!("unknown command `{}`: did you mean `{}`?", word, name)
                }
                WordError::Unknown(None) => {
                    tr!("unknown command `{}`: `help` lists the commands", word)
                }
                WordError::OtherGame(game) => tr!(
                    "`{}` belongs to the other game: type `play {}` first",
                    word,
                    game
                ),
                WordError::Unexpected => tr!("`{}` is not expected here", word),
                WordError::Twice => tr!("`{}` is given twice", word),
                WordError::NoNumber(least, most) => tr!(
                    "`{}` is not a whole number from {} to {}",
                    word,
                    least,
                    most
                ),
                WordError::NotOneOf(names) => tr!("`{}` is not one of {}", word, names.join(", ")),
                WordError::NoSides(least, most) => tr!(
                    "`{0}` is not a size from {1}x{1} to {2}x{2}",
                    word,
                    least,
                    most
                ),
                WordError::NoArea(least, most) => tr!(
                    "`{}` is not a size such as 4x4, of {} to {} cards",
                    word,
                    least,
                    most
                ),
                WordError::NoTwoPlayers => {
                    tr!("`{}` is not two players, such as human,casual", word)
                }
                WordError::NoColor => tr!("`{}` is no colour: `?` lists them", word),
                WordError::NoPlace => tr!("`{}` is no row or column: they count from 0", word),
                WordError::NoDate => tr!("`{}` is not a date such as 2026-01-31", word),
            },
        })
    }
}
