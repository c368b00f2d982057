//! A file's words, a line at a time and in columns, in bounded memory.
//!
//! The `csv` crate would not shorten this: people mix delimiters, spaces and comments in one file.

use std::io::Read;
use std::ops::Range;

use super::lexer::{Dialect, Lexer, Piece};
use super::numbers::looks_like_a_number;
use super::wording::{AtLine, Fault, MAX_WORD};

/// A line longer than this comes in several parts. A row of the widest board fits in one.
const LONGEST_PART: usize = 2 * MAX_WORD;

#[derive(Clone)]
struct Word {
    place: Range<usize>,
    /// How many commas, semicolons and tabs come before it on the line.
    column: usize,
    /// The last of those, if one lies between this word and the one before.
    delimiter: Option<char>,
}

/// A line, or a part of a very long one.
#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    /// Whether another part of this line follows.
    pub goes_on: bool,
    went_before: bool,
    pub has_comment: bool,
    /// As written, but for its quotes and its comment.
    pub text: String,
    words: Vec<Word>,
    delimiters: usize,
}

impl Line {
    /// Becomes the next line, and returns whether there was one.
    pub fn read(&mut self, lexer: &mut Lexer<impl Read>) -> Result<bool, AtLine<Fault>> {
        self.text.clear();
        self.words.clear();
        self.has_comment = false;
        (self.number, self.went_before, self.delimiters) = (lexer.line, self.goes_on, 0);
        let (mut delimiter, mut fraction_at) = (None, None);
        while self.text.len() <= LONGEST_PART || fraction_at >= Some(self.text.len()) {
            let start = self.text.len();
            let quoted = match lexer.piece(Dialect::Table, &mut self.text).transpose()? {
                Some(Piece::Word { quoted }) => quoted,
                Some(Piece::Gap(gap)) => {
                    self.text.push(gap);
                    if matches!(gap, ',' | ';' | '\t') {
                        self.delimiters += 1;
                        delimiter = Some(gap);
                    }
                    continue;
                }
                Some(Piece::Comment) => {
                    self.has_comment = true;
                    continue;
                }
                end => {
                    self.goes_on = false;
                    return Ok(end.is_some());
                }
            };
            let (word, end) = (&self.text[start..], self.text.len());
            if word.contains('\0') {
                return Err(self.at(Fault::NotUtf8));
            }
            let next = lexer.input.peek().map_err(|error| self.at(error.into()))?;
            let is_number = !quoted && looks_like_a_number(word);
            // Next to a semicolon or a tab, the comma of `4,0` is a decimal one.
            if let Some(whole) = self.words.last_mut()
                && (is_number && fraction_at == Some(start) && next != Some(','))
                && (whole.delimiter.is_some() || matches!(next, Some(';' | '\t')))
            {
                (whole.place.end, delimiter) = (end, None);
                self.delimiters -= 1;
            } else if !word.trim().is_empty() {
                let may_have_fraction = is_number && next == Some(',') && delimiter != Some(',');
                fraction_at = may_have_fraction.then_some(end + 1);
                self.words.push(Word {
                    place: start..end,
                    column: self.delimiters,
                    delimiter: delimiter.take(),
                });
            }
        }
        self.goes_on = true;
        Ok(true)
    }

    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        let spelling = |word: &Word| self.text[word.place.clone()].trim();
        self.words.iter().map(spelling)
    }

    /// The words, each with its column. Where there is no delimiter, spaces part the columns.
    pub fn columns(&self) -> impl Iterator<Item = (usize, &str)> {
        let delimited = self.is_delimited();
        let column = move |(index, word): (_, &Word)| if delimited { word.column } else { index };
        self.words.iter().enumerate().map(column).zip(self.words())
    }

    /// How many columns there are, empty ones included.
    pub fn width(&self) -> usize {
        match self.is_delimited() {
            true => self.delimiters + 1,
            false => self.words.len(),
        }
    }

    /// Whether a comma, a semicolon or a tab parts any two words.
    pub fn is_delimited(&self) -> bool {
        self.gaps().any(|gap| gap.is_some())
    }

    /// Whether a comma or a semicolon does. A tab may be mere white space.
    pub fn is_punctuated(&self) -> bool {
        self.gaps().any(|gap| matches!(gap, Some(',' | ';')))
    }

    /// Whether one and the same delimiter parts all the words, as in a spreadsheet's file.
    pub fn is_tabular(&self) -> bool {
        let first = self.gaps().next().flatten();
        first.is_some() && self.gaps().all(|gap| gap == first)
    }

    pub fn is_whole(&self) -> bool {
        !self.went_before && !self.goes_on
    }

    /// Whether the line has no words, or is a Markdown code fence or Excel's `sep=;`.
    pub fn is_blank(&self) -> bool {
        let first = self.words().next();
        self.is_whole() && first.is_none_or(|word| word.starts_with("```") || word == "sep=")
    }

    pub fn at<T>(&self, what: T) -> AtLine<T> {
        AtLine::new(self.number, what)
    }

    fn gaps(&self) -> impl Iterator<Item = Option<char>> {
        self.words.iter().skip(1).map(|word| word.delimiter)
    }
}
