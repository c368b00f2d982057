//! Gathers words into commands, one token at a time.

use super::{ArgumentRule, Language, ListReader, ParseError, Parsed, Syntax};
use crate::controller::Command;
use crate::formats::{Token, legible};

/// No command takes this many arguments, so a line that never ends costs no memory.
const MAX_ARGUMENTS: usize = 8;

/// What the next word will be taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Prompt {
    #[default]
    Command,
    /// An argument of the command with this usage.
    Argument(&'static str),
    Words(&'static ListReader),
}

#[derive(Default)]
pub struct Parser {
    /// The command that is being typed, and its arguments so far.
    open: Option<(&'static Syntax, Vec<String>)>,
    /// The line of the last word.
    line: u64,
    mid_line: bool,
    /// Whether the rest of this line is skipped, after an error.
    dropping: bool,
}

impl Parser {
    /// Reads a token, and returns the command that it completes, or the error that it causes.
    pub fn push(
        &mut self,
        token: Token,
        language: &Language,
        list_reader: Option<&ListReader>,
    ) -> Option<Parsed> {
        let Token::Word { line, text } = token else {
            (self.mid_line, self.dropping) = (false, false);
            let ends_here = matches!(
                self.takes(),
                Some(ArgumentRule::OwnLine | ArgumentRule::WholeLine)
            );
            return if ends_here { self.close() } else { None };
        };
        if self.dropping {
            return None;
        }
        (self.line, self.mid_line) = (line, true);
        if let Err(fault) = legible(&text) {
            self.open = None;
            return Some(Err(ParseError::Unreadable(fault)));
        }
        let complete = match (list_reader, &mut self.open) {
            (Some(_), _) if text.eq_ignore_ascii_case("quit") => return Some(Ok(Command::Quit)),
            (Some(list_reader), _) => return Some(Ok((list_reader.word)(text))),
            (None, Some((syntax, words))) => {
                words.push(text);
                syntax.takes == ArgumentRule::NextWord || words.len() == MAX_ARGUMENTS
            }
            (None, None) => match language.look_up(&text) {
                Ok(syntax) => {
                    self.open.insert((syntax, Vec::new())).0.takes == ArgumentRule::Nothing
                }
                Err(error) => return Some(Err(error)),
            },
        };
        if complete { self.close() } else { None }
    }

    /// Whether `token` starts the next command, so that [`Parser::close`] must come first.
    pub fn ends_before(&self, token: &Token, language: &Language) -> bool {
        self.takes() == Some(ArgumentRule::OwnLine)
            && matches!(token, Token::Word { text, .. } if language.game_of(text).is_some())
    }

    /// Ends the open command with the words that it has.
    pub fn close(&mut self) -> Option<Parsed> {
        let (syntax, words) = self.open.take()?;
        Some((syntax.parse)(&words).map_err(|why| ParseError::In(syntax.usage, why.into())))
    }

    pub fn drop_rest_of_line(&mut self) {
        self.dropping = self.mid_line;
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn prompt(&self) -> Prompt {
        let open = self.open.as_ref();
        open.map_or(Prompt::Command, |(syntax, _)| {
            Prompt::Argument(syntax.usage)
        })
    }

    fn takes(&self) -> Option<ArgumentRule> {
        self.open.as_ref().map(|(syntax, _)| syntax.takes)
    }
}
