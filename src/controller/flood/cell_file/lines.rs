//! Cuts a file into lines, and a line into words and columns, in bounded memory.

use std::io::Read;
use std::ops::Range;

use tr::tr;

use super::opening::{MAX_BYTES, too_long};
use super::{Remark, words};
use crate::ai::solver::Cancel;
use crate::controller::input::{MAX_WORD, WordTooLong, decoded};

/// A line longer than this comes in several pieces. A row of the widest board fits in one.
const PIECE: usize = 2 * MAX_WORD;

/// What a spreadsheet writes for a formula that failed. To take it for a comment would drop a cell.
const FAILED_FORMULAS: [&str; 7] = [
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

struct Word {
    place: Range<usize>,
    /// How many commas, semicolons and tabs come before it on the line.
    column: usize,
    /// The last of those, if one lies between this word and the one before.
    delimiter: Option<char>,
}

/// A line without its comment, or a piece of a very long one.
#[derive(Default)]
pub struct Line {
    pub number: u64,
    /// Whether another piece of this line follows.
    pub goes_on: bool,
    went_before: bool,
    in_comment: bool,
    text: String,
    words: Vec<Word>,
    delimiters: usize,
}

/// Hands each line to `take`, for as long as that returns true.
pub fn for_each_line(
    source: impl Read,
    cancel: &Cancel,
    mut take: impl FnMut(&Line) -> bool,
) -> Result<(), Remark> {
    let mut source = source.take(MAX_BYTES + 1);
    let mut input = decoded(&mut source);
    let mut line = Line {
        number: 1,
        ..Line::default()
    };
    let mut after_cr = false;
    while let Some(text) = input
        .next_text()
        .map_err(|error| line.remark(error.to_string()))?
    {
        for part in text.split_inclusive(['\n', '\r']) {
            if std::mem::replace(&mut after_cr, part.ends_with('\r')) && part == "\n" {
                continue;
            }
            if !line.in_comment {
                line.text.push_str(part);
            }
            let ends = part.ends_with(['\n', '\r']);
            if (ends || line.text.len() > PIECE) && !line.deliver(!ends, &mut take)? {
                return Ok(());
            }
        }
        if cancel.is_cancelled() {
            return Ok(());
        }
    }
    // The file may have grown since its size was checked.
    if source.limit() == 0 {
        return Err(line.remark(too_long()));
    }
    line.deliver(false, &mut take).map(drop)
}

impl Line {
    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.words.iter().map(|word| self.spelling(word))
    }

    /// The words, each with its column. Where there is no delimiter, spaces part the columns.
    pub fn columns(&self) -> impl Iterator<Item = (usize, &str)> {
        self.words.iter().enumerate().map(|(index, word)| {
            let column = if self.is_delimited() {
                word.column
            } else {
                index
            };
            (column, self.spelling(word))
        })
    }

    /// How many columns there are, empty ones included.
    pub fn width(&self) -> usize {
        if self.is_delimited() {
            self.delimiters + 1
        } else {
            self.words.len()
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

    pub fn remark(&self, text: String) -> Remark {
        Remark {
            line: self.number,
            text,
        }
    }

    fn gaps(&self) -> impl Iterator<Item = Option<char>> {
        self.words.iter().skip(1).map(|word| word.delimiter)
    }

    fn spelling(&self, word: &Word) -> &str {
        self.text[word.place.clone()].trim()
    }

    fn deliver(&mut self, goes_on: bool, take: impl FnOnce(&Self) -> bool) -> Result<bool, Remark> {
        self.goes_on = goes_on;
        let used = self.split()?;
        let wanted = take(self);
        self.text.drain(..used);
        self.went_before = goes_on;
        self.in_comment &= goes_on;
        self.number += u64::from(!goes_on);
        Ok(wanted)
    }

    /// Finds the words, and returns how many bytes it used: all but a word that may go on.
    fn split(&mut self) -> Result<usize, Remark> {
        self.words.clear();
        self.delimiters = 0;
        let (mut at, mut delimiter) = (0, None);
        while let Some(c) = self.text[at..].chars().next() {
            if parts_words(c) {
                if matches!(c, ',' | ';' | '\t') {
                    self.delimiters += 1;
                    delimiter = Some(c);
                }
                at += c.len_utf8();
                continue;
            }
            let rest = &self.text[at..];
            if c == '#' && !FAILED_FORMULAS.iter().any(|code| rest.starts_with(code)) {
                self.in_comment = true;
                break;
            }
            let (word, length) = first_word(rest, delimiter);
            if rest[word.clone()].contains('\0') {
                return Err(self.remark(tr!("this is not a text file: save it as text or CSV")));
            }
            if word.len() > MAX_WORD {
                return Err(self.remark(WordTooLong { line: self.number }.to_string()));
            }
            if self.goes_on && length == rest.len() {
                return Ok(at);
            }
            if !rest[word.clone()].trim().is_empty() {
                self.words.push(Word {
                    place: at + word.start..at + word.end,
                    column: self.delimiters,
                    delimiter: delimiter.take(),
                });
            }
            at += length;
        }
        Ok(self.text.len())
    }
}

fn parts_words(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}')
}

/// Where the word that begins `text` lies, and how long it is with its quotes.
fn first_word(text: &str, after: Option<char>) -> (Range<usize>, usize) {
    for (opening, closing) in [('"', '"'), ('\'', '\''), ('“', '”')] {
        if let Some(inside) = text.strip_prefix(opening) {
            let start = opening.len_utf8();
            return match inside.find(closing) {
                Some(end) => (start..start + end, start + end + closing.len_utf8()),
                // With its quote the word is no number, so an error shows it.
                None => (0..text.trim_end_matches(['\n', '\r']).len(), text.len()),
            };
        }
    }
    let end_from = |start: usize| {
        text[start..]
            .find(parts_words)
            .map_or(text.len(), |end| start + end)
    };
    let mut end = end_from(0);
    // Next to a semicolon or a tab, the comma of `4,0` is a decimal one.
    if after != Some(',') && text[end..].starts_with(',') {
        let longer = end_from(end + 1);
        let next = text[longer..].chars().next();
        if (after.is_some() || matches!(next, Some(';' | '\t')))
            && next != Some(',')
            && words::looks_like_a_number(text)
            && words::looks_like_a_number(&text[end + 1..longer])
        {
            end = longer;
        }
    }
    (0..end, end)
}
