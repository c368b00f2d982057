//! Splits text into words and line ends, as it arrives.

use std::io::Read;

use super::decode::Characters;
use super::wording::{AtLine, Fault, MAX_WORD};

/// What a spreadsheet writes for a formula that failed. To take it for a comment would drop a cell.
const FAILED_FORMULAS: [&str; 7] = [
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

/// A part of a script. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Word { line: u64, text: String },
    EndOfLine,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Script,
    /// Commas and semicolons part words too.
    Table,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Piece {
    Word { quoted: bool },
    Gap(char),
    Comment,
    EndOfLine,
}

/// White space parts words, `#` at the start of a word begins a comment, and a word that starts
/// with a quote runs to the closing one or to the end of its line.
///
/// As an iterator it gives a script's tokens. The last is a line end, or an error.
pub struct Lexer<R> {
    pub(super) input: Characters<R>,
    pub(super) line: u64,
    ended: bool,
}

impl Lexer<&[u8]> {
    /// The tokens of a whole text.
    pub fn split(text: &str) -> Result<Vec<Token>, AtLine<Fault>> {
        Lexer::new(text.as_bytes()).collect()
    }
}

impl<R: Read> Lexer<R> {
    pub fn new(source: R) -> Self {
        Self {
            input: Characters::new(source),
            line: 1,
            ended: false,
        }
    }

    /// Whether the next token may have to wait for input, so that answers must be flushed first.
    pub fn may_wait(&self) -> bool {
        !self.input.has_whole_line()
    }

    /// The next piece. If it is a word, it is added to `text`, without its quotes.
    pub(super) fn piece(
        &mut self,
        dialect: Dialect,
        text: &mut String,
    ) -> Option<Result<Piece, AtLine<Fault>>> {
        let piece = (!self.ended).then(|| self.read(dialect, text))?;
        self.ended |= piece.is_err();
        self.line += u64::from(piece == Ok(Piece::EndOfLine));
        Some(piece.map_err(|fault| AtLine::new(self.line, fault)))
    }

    fn read(&mut self, dialect: Dialect, text: &mut String) -> Result<Piece, Fault> {
        let in_table = dialect == Dialect::Table;
        let parts = |c: char| c.is_whitespace() || c == '\u{feff}' || in_table && ",;".contains(c);
        let start = text.len();
        let first = self.input.next_if(|_| true)?;
        self.ended = first.is_none();
        match first {
            None | Some('\n') => return Ok(Piece::EndOfLine),
            Some(gap) if parts(gap) => return Ok(Piece::Gap(gap)),
            Some(opening @ ('"' | '\'' | '“')) => {
                let closing = if opening == '“' { '”' } else { opening };
                self.take_until(|c| c == closing || c == '\n', text, start)?;
                if self.input.next_if(|c| c == closing)?.is_none() && in_table {
                    // With its quote the word is no number, so an error shows it.
                    text.insert(start, opening);
                }
                return Ok(Piece::Word { quoted: true });
            }
            Some(first) => text.push(first),
        }
        while text[start..].starts_with('#') && !FAILED_FORMULAS.contains(&&text[start..]) {
            let begins = |name: &&str| in_table && name.starts_with(&text[start..]);
            let may_be_one = FAILED_FORMULAS.iter().any(begins);
            let Some(next) = self.input.next_if(|c| may_be_one && c != '\n')? else {
                text.truncate(start);
                self.input.skip_to_line_end()?;
                return Ok(Piece::Comment);
            };
            text.push(next);
        }
        self.take_until(parts, text, start)?;
        Ok(Piece::Word { quoted: false })
    }

    fn take_until(
        &mut self,
        ends: impl Fn(char) -> bool,
        text: &mut String,
        start: usize,
    ) -> Result<(), Fault> {
        while let Some(next) = self.input.next_if(|c| !ends(c))? {
            text.push(next);
            if text.len() - start > MAX_WORD {
                return Err(Fault::WordTooLong);
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Lexer<R> {
    type Item = Result<Token, AtLine<Fault>>;

    fn next(&mut self) -> Option<Self::Item> {
        let (line, mut text) = (self.line, String::new());
        loop {
            return Some(match self.piece(Dialect::Script, &mut text)? {
                Ok(Piece::Gap(_) | Piece::Comment) => continue,
                Ok(Piece::Word { .. }) => Ok(Token::Word { line, text }),
                Ok(Piece::EndOfLine) => Ok(Token::EndOfLine),
                Err(error) => Err(error),
            });
        }
    }
}
