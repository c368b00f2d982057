//! Splits text into words and line ends, as it arrives.

use std::fmt;

use tr::tr;

/// The longest word, in bytes.
pub const MAX_WORD: usize = 64 * 1024;

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Word { line: u64, text: String },
    EndOfLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WordTooLong {
    pub line: u64,
}

impl fmt::Display for WordTooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(
            "a word is longer than the limit of {} KiB",
            MAX_WORD / 1024
        ))
    }
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Between,
    Word,
    /// Inside quotes, which this character closes.
    Quoted(char),
    Comment,
}

/// White space separates words, LF, CR or CRLF ends a line, `#` at the start of a word begins a
/// comment, and a word that starts with a quote runs to the closing one or to the end of its line.
#[derive(Default)]
pub struct Lexer {
    state: State,
    word: String,
    lines_ended: u64,
    after_cr: bool,
}

impl Lexer {
    /// The tokens of a whole text.
    pub fn split(text: &str) -> Result<Vec<Token>, WordTooLong> {
        let (mut lexer, mut tokens) = (Self::default(), Vec::new());
        lexer.feed(text, &mut tokens)?;
        lexer.end_line(&mut tokens);
        Ok(tokens)
    }

    /// Adds the tokens that `text` completes. On an error, those before it are there.
    pub fn feed(&mut self, text: &str, tokens: &mut Vec<Token>) -> Result<(), WordTooLong> {
        for c in text.chars() {
            let after_cr = std::mem::replace(&mut self.after_cr, c == '\r');
            let blank = c.is_whitespace() || c == '\u{feff}';
            match (self.state, c) {
                (_, '\n') if after_cr => {}
                (_, '\n' | '\r') => self.end_line(tokens),
                (State::Comment, _) => {}
                (State::Quoted(closing), _) if c == closing => self.end_word(tokens),
                (State::Between | State::Word, _) if blank => self.end_word(tokens),
                (State::Between, '#') => self.state = State::Comment,
                (State::Between, '"' | '\'') => self.state = State::Quoted(c),
                (State::Between, '“') => self.state = State::Quoted('”'),
                (State::Between, _) => {
                    self.state = State::Word;
                    self.word.push(c);
                }
                _ if self.word.len() + c.len_utf8() > MAX_WORD => {
                    return Err(WordTooLong {
                        line: self.lines_ended + 1,
                    });
                }
                _ => self.word.push(c),
            }
        }
        Ok(())
    }

    /// Ends the line, as the end of the text does.
    pub fn end_line(&mut self, tokens: &mut Vec<Token>) {
        self.end_word(tokens);
        tokens.push(Token::EndOfLine);
        self.lines_ended += 1;
    }

    fn end_word(&mut self, tokens: &mut Vec<Token>) {
        if let State::Word | State::Quoted(_) = std::mem::take(&mut self.state) {
            let text = std::mem::take(&mut self.word);
            tokens.push(Token::Word {
                line: self.lines_ended + 1,
                text,
            });
        }
    }
}
