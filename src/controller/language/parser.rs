//! Gathers words into commands, one token at a time.

use tr::tr;

use super::{Syntax, Takes, game_of, look_up};
use crate::controller::flood;
use crate::controller::{Command, GameKind, Refusal};
use crate::formats::{Listed, Token, Triples, legible};

/// No command takes this many arguments, so a line that never ends costs no memory.
const MAX_ARGUMENTS: usize = 8;

/// What the next word will be taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prompt {
    #[default]
    Command,
    /// An argument of the command with this usage.
    Argument(&'static str),
    /// `init` is open.
    Cells,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Gathering(&'static Syntax, Vec<String>),
    Cells(Triples),
}

#[derive(Default)]
pub struct Parser {
    state: State,
    /// The line of the last word.
    line: u64,
    mid_line: bool,
    dropping: bool,
}

impl Parser {
    /// Reads a token, and returns the command that it completes or spoils.
    pub fn push(&mut self, token: Token, game: GameKind) -> Option<Result<Command, Refusal>> {
        let Token::Word { line, text } = token else {
            (self.mid_line, self.dropping) = (false, false);
            let ends_here = matches!(self.takes(), Some(Takes::OwnLine | Takes::WholeLine));
            return if ends_here { self.close() } else { None };
        };
        if self.dropping {
            return None;
        }
        (self.line, self.mid_line) = (line, true);
        if let Err(fault) = legible(&text) {
            if self.takes().is_some() {
                self.state = State::Idle;
            }
            return Some(Err(Refusal(fault.to_string())));
        }
        let complete = match &mut self.state {
            State::Idle => match look_up(game, &text) {
                Ok(syntax) => {
                    self.state = State::Gathering(syntax, Vec::new());
                    syntax.takes == Takes::Nothing
                }
                Err(refusal) => return Some(Err(refusal)),
            },
            State::Gathering(syntax, words) => {
                words.push(text);
                syntax.takes == Takes::NextWord || words.len() == MAX_ARGUMENTS
            }
            State::Cells(_) if text.eq_ignore_ascii_case("quit") => return Some(Ok(Command::Quit)),
            State::Cells(triples) => match triples.push(&text) {
                Ok(Listed::End) => true,
                Ok(Listed::Unfinished) => false,
                Ok(Listed::Cell(triple)) => {
                    return Some(Ok(Command::Flood(flood::Command::SetCell(triple))));
                }
                Err(why) => {
                    let reminder = tr!("{}: `init` reads ROW COL COLOUR until `-1 -1`", why);
                    return Some(Err(Refusal(reminder)));
                }
            },
        };
        if complete { self.close() } else { None }
    }

    /// Whether `token` starts the next command, so that [`Parser::close`] must come first.
    pub fn ends_before(&self, token: &Token) -> bool {
        self.takes() == Some(Takes::OwnLine)
            && matches!(token, Token::Word { text, .. } if game_of(text).is_some())
    }

    /// Ends the open command with the words that it has.
    pub fn close(&mut self) -> Option<Result<Command, Refusal>> {
        match std::mem::take(&mut self.state) {
            State::Idle => None,
            State::Cells(_) => Some(Ok(Command::Flood(flood::Command::EndInit))),
            State::Gathering(syntax, words) => Some(
                (syntax.parse)(&words)
                    .map_err(|why| Refusal(tr!("{}; usage: {}", why, syntax.usage))),
            ),
        }
    }

    /// Takes the words that follow as triples, up to `-1 -1`.
    pub fn read_cells(&mut self) {
        self.state = State::Cells(Triples::default());
    }

    pub fn drop_rest_of_line(&mut self) {
        self.dropping = self.mid_line;
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn prompt(&self) -> Prompt {
        match self.state {
            State::Idle => Prompt::Command,
            State::Gathering(syntax, _) => Prompt::Argument(syntax.usage),
            State::Cells(_) => Prompt::Cells,
        }
    }

    fn takes(&self) -> Option<Takes> {
        match self.state {
            State::Gathering(syntax, _) => Some(syntax.takes),
            _ => None,
        }
    }
}
