//! Files of cells, as `include` and the editor read them. `docs/files.md` lists the forms.
//!
//! A file is read once, line by line, both as a [`List`] of triples and as a whole [`Sheet`].
//! Which of the two it was is decided at its end, so neither needs the text to be kept.

mod header;
mod lines;
mod list;
mod opening;
mod sheet;
#[cfg(test)]
mod tests;
mod words;

use std::io::Read;
use std::path::Path;

use tr::tr;

use self::header::Header;
use self::lines::{Line, for_each_line};
use self::list::List;
use self::sheet::Sheet;
use crate::ai::solver::Cancel;
use crate::controller::printable;
use crate::model::flood::Board;

/// A file of nothing but ignored triples must not bury the player in notes.
const MAX_NOTES: usize = 20;

/// Whether a file that holds a whole board may change the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizing {
    Keep,
    Take,
}

/// A board with a file's cells set, and notes on what was ignored.
#[derive(Debug)]
pub struct Included {
    pub board: Board,
    pub notes: Vec<String>,
}

/// Sets the file's cells on `board`. The error names the file, the line and the cause.
pub fn read(
    path: &Path,
    board: Board,
    sizing: Sizing,
    cancel: &Cancel,
) -> Result<Included, String> {
    let name = opening::name_of(path);
    let file = opening::open(path).map_err(|why| tr!("cannot read {}: {}", name, why))?;
    read_from(file, &name, board, sizing, cancel)
}

/// As [`read`], from the bytes of a file called `name`.
pub fn read_from(
    source: impl Read,
    name: &str,
    board: Board,
    sizing: Sizing,
    cancel: &Cancel,
) -> Result<Included, String> {
    let located = |Remark { line, text }| tr!("{}, line {}: {}", name, line, text);
    let mut reading = Reading::new(board.clone());
    for_each_line(source, cancel, |line| reading.take(line)).map_err(located)?;
    let (board, notes) = reading.finish(&board, sizing).map_err(located)?;
    let mut shown: Vec<_> = notes.first.into_iter().map(located).collect();
    if notes.more > 0 {
        shown.push(tr!(
            "{}: {n} more note is left out" | "{}: {n} more notes are left out" % notes.more,
            name
        ));
    }
    Ok(Included {
        board,
        notes: shown,
    })
}

/// An error or a note, and the line that it is about.
#[derive(Clone, Debug)]
struct Remark {
    line: u64,
    text: String,
}

#[derive(Clone, Default)]
struct Notes {
    first: Vec<Remark>,
    more: u64,
}

impl Notes {
    fn add(&mut self, remark: impl FnOnce() -> Remark) {
        if self.first.len() < MAX_NOTES {
            self.first.push(remark());
        } else {
            self.more += 1;
        }
    }
}

struct Reading {
    list: List,
    sheet: Sheet,
    /// Notes on the titles, which hold however the cells are read.
    notes: Notes,
    last_title: Option<u64>,
    /// What is wrong with a title, if it was meant as the first row of a board.
    slip: Option<Remark>,
    has_cells: bool,
}

impl Reading {
    fn new(board: Board) -> Self {
        Self {
            list: List::new(board),
            sheet: Sheet::default(),
            notes: Notes::default(),
            last_title: None,
            slip: None,
            has_cells: false,
        }
    }

    /// Returns whether the lines that follow still matter.
    fn take(&mut self, line: &Line) -> bool {
        if line
            .words()
            .next()
            .is_none_or(|word| word.starts_with("```"))
            && line.is_whole()
        {
            return true;
        }
        if !self.has_cells && self.take_title(line) {
            self.last_title = Some(line.number);
            return true;
        }
        if !std::mem::replace(&mut self.has_cells, true) {
            self.list.notes = self.notes.clone();
        }
        let is_end_mark = line.words().eq(["-1", "-1"]);
        if !is_end_mark && !self.list.has_header() {
            self.sheet.take(line);
        }
        self.list.take(line);
        let ends_board = is_end_mark && self.sheet.is_printed();
        !ends_board && (self.list.is_open() || self.list.has_failed() && self.sheet.is_open())
    }

    /// Returns whether the line is a title or a header.
    fn take_title(&mut self, line: &Line) -> bool {
        if self.last_title == Some(line.number) {
            return true;
        }
        let Some(first) = line.words().next() else {
            return false;
        };
        if words::looks_like_a_number(first) {
            return false;
        }
        if let Some(header) = Header::of(line) {
            self.list.follow(header);
            return true;
        }
        let count = line.words().count();
        let mut strangers = line.words().filter(|word| words::value(word).is_none());
        let (stranger, another) = (strangers.next(), strangers.next());
        if self.list.has_header() || (stranger.is_none() && count > 1) {
            return false;
        }
        // One slip away from a line of cells, it may well have been meant as one.
        if let (Some(word), None) = (stranger, another)
            && (count > 2 || count == 1 && words::is_nearly_digits(word))
        {
            self.slip = Some(line.remark(tr!("`{}` is no colour", printable(word))));
            self.notes.add(|| {
                line.remark(tr!(
                    "skipped as a title, since `{}` is no number or colour",
                    printable(word)
                ))
            });
        }
        true
    }

    fn finish(mut self, old: &Board, sizing: Sizing) -> Result<(Board, Notes), Remark> {
        if !self.has_cells {
            return Err(Remark {
                line: self.last_title.unwrap_or(1),
                text: tr!("no cells follow: write ROW COL COLOUR on each line, or a whole board"),
            });
        }
        self.list.close();
        if !self.sheet.is_meant(old, &self.list) {
            return self.list.into_board();
        }
        if let Some(doubt) = self.sheet.doubt(&self.list) {
            self.notes.add(|| doubt);
        }
        match (self.sheet.into_board(old, sizing), self.slip) {
            (Ok(board), _) => Ok((board, self.notes)),
            (Err(_), Some(why)) | (Err(why), None) => Err(why),
        }
    }
}
