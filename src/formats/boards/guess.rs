//! Which format a file is in, when nobody has said.

use std::io::Read;

use strum::{EnumString, VariantNames};

use super::source::Source;
use super::written::Written;
use crate::formats::lines::Line;
use crate::formats::numbers;
use crate::formats::sized::SizedBoard;
use crate::formats::wording::{AtLine, Fault, Note};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Lines,
    Grid,
    Sized,
}

/// The format that begins with this line, or `None` if that is a title.
pub fn format(source: &mut Source<impl Read>, first: &Line) -> Option<Format> {
    let is_header = SizedBoard::header(first).is_some();
    let row = Written::row(first);
    let board = Written::line(first);
    if board.is_ok() || row.is_err() && !is_header {
        let is_prose = matches!(board, Err(Fault::SeveralWords | Fault::MixedCase));
        let strangers = first.words().filter(|word| numbers::value(word).is_none());
        let is_slip = first.words().len() > 2 && strangers.count() == 1;
        let is_title =
            is_prose && !is_slip && first.text.trim_start().starts_with(char::is_alphabetic);
        if is_title || !is_prose {
            return (!is_title).then_some(Format::Lines);
        }
    }
    let second = if is_header {
        source.skip_blank_lines()
    } else {
        source.line()
    };
    let Some(second) = second else {
        return Some(Format::Lines);
    };
    let words = second.words().len();
    // Under three numbers, a spreadsheet's three more are a row, and spaces mean cells.
    let is_sized = is_header && words > 1 && (words != 3 || !second.is_delimited());
    // Parted symbols are no line of `lines`, so there a ragged row is still a row.
    let is_grid = first.words().len() > 1 && words > 1
        || row.is_ok_and(|mut grid| grid.add_row(&second).is_ok())
            && Written::line(&second).is_err();
    source.put_back = Some(second);
    Some(match (is_sized, is_grid) {
        (true, _) => Format::Sized,
        (_, true) => Format::Grid,
        _ => Format::Lines,
    })
}

/// Boards, one a line, that could be the rows of one square grid.
#[derive(Default)]
pub struct Doubt {
    first_line: u64,
    lines: usize,
    /// The length of every line, or 0.
    length: usize,
}

impl Doubt {
    /// Takes the next line. A blank one, or none, ends the run, and may bring a note on it.
    pub fn take(&mut self, line: Option<&Line>) -> Option<AtLine<Note>> {
        let Some(line) = line.filter(|line| !line.is_blank()) else {
            let Self {
                first_line,
                lines,
                length,
            } = std::mem::take(self);
            let is_grid = lines == length && length > 1 && length.isqrt().pow(2) == length;
            return is_grid.then(|| AtLine::new(first_line, Note::CouldBeGrid(length)));
        };
        let row = line.text.trim();
        if self.lines == 0 {
            (self.first_line, self.length) = (line.number, row.len());
        }
        self.lines += 1;
        if row.len() != self.length || !row.chars().all(char::is_alphanumeric) {
            self.length = 0;
        }
        None
    }
}
