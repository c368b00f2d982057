//! Files of cells, as `include` and the editor read them.
//!
//! A file is read once, line by line, as a [`List`] of triples, a whole [`Sheet`] and a
//! [`SizedBoard`]. Which it was is decided at its end, so none needs the text to be kept.

mod header;
mod list;
mod opening;
mod sheet;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::path::Path;

pub use sheet::Sizing;

use self::header::Header;
use self::list::{List, MAX_NOTES};
use self::sheet::Sheet;
use super::code::Code;
use super::lexer::Lexer;
use super::lines::Line;
use super::numbers;
use super::sized::SizedBoard;
use super::wording::{AtLine, CodeError, Fault, FileError, FileNote, MAX_FILE, MAX_WORD, Note};
use crate::model::flood::{Board, MAX_SIDE};

/// A board with a file's cells set, and notes on what was ignored.
#[derive(Debug)]
pub struct Included {
    pub board: Board,
    pub notes: Vec<FileNote>,
}

/// Sets the file's cells on `board`. Once `is_cancelled`, it returns early with any result.
pub fn read(
    path: &Path,
    board: Board,
    sizing: Sizing,
    is_cancelled: impl Fn() -> bool,
) -> Result<Included, FileError> {
    let name = path.to_string_lossy();
    match opening::open(path) {
        Ok(file) => read_from(file, &name, board, sizing, is_cancelled),
        Err(fault) => Err(FileError::Unopened(name.into(), fault)),
    }
}

/// As [`read`], from the bytes of a file called `name`.
pub fn read_from(
    source: impl Read,
    name: &str,
    board: Board,
    sizing: Sizing,
    is_cancelled: impl Fn() -> bool,
) -> Result<Included, FileError> {
    let in_file = |fault| FileError::Unread(name.into(), fault);
    let mut source = source.take(MAX_FILE + 1);
    let (mut lexer, mut line) = (Lexer::new(&mut source), Line::default());
    let mut reading = Reading::new(board);
    while line.read(&mut lexer).map_err(in_file)? && reading.take(&line) && !is_cancelled() {}
    // The file may have grown since its size was checked.
    if source.limit() == 0 {
        return Err(in_file(line.at(Fault::FileTooLong)));
    }
    let board = reading.finish(sizing).map_err(in_file)?;
    let notes = reading.notes.into_iter().take(MAX_NOTES);
    let notes = notes.map(|note| FileNote::One(name.into(), note));
    let count = reading.note_count.saturating_sub(MAX_NOTES);
    let more = (count > 0).then(|| FileNote::LeftOut {
        name: name.into(),
        count,
    });
    let notes = notes.chain(more).collect();
    Ok(Included { board, notes })
}

struct Reading {
    list: List,
    sheet: Sheet,
    /// For as long as the count of numbers allows it.
    sized: Option<SizedBoard>,
    has_only_threes: bool,
    /// The first of the notes.
    notes: Vec<AtLine<Note>>,
    note_count: usize,
    /// The beginning of the text above the cells. If none follow, a code may be in it.
    titles: String,
    last_title: Option<u64>,
    /// What is wrong with a title, if it was meant as the first row of a board.
    slip: Option<AtLine<Fault>>,
    has_cells: bool,
}

impl Reading {
    fn new(board: Board) -> Self {
        Self {
            list: List::new(board),
            sheet: Sheet::default(),
            sized: None,
            has_only_threes: true,
            notes: Vec::new(),
            note_count: 0,
            titles: String::new(),
            last_title: None,
            slip: None,
            has_cells: false,
        }
    }

    /// Returns whether the lines that follow still matter.
    fn take(&mut self, line: &Line) -> bool {
        if line.is_blank() {
            return true;
        }
        if !self.has_cells && (self.last_title == Some(line.number) || self.take_title(line)) {
            self.last_title = Some(line.number);
            if self.titles.len() < MAX_WORD {
                self.titles.extend([&line.text, "\n"]);
            }
            return true;
        }
        if std::mem::replace(&mut self.has_cells, true) {
            self.sized.take_if(|sized| !sized.take(line));
        } else if self.list.header.is_none() {
            self.sized = SizedBoard::begin(line, MAX_SIDE, u8::MAX);
        }
        self.has_only_threes &= line.words().len() == 3;
        let is_end_mark = line.words().eq(["-1", "-1"]);
        if !is_end_mark && self.list.header.is_none() {
            self.sheet.take(line);
        }
        self.list.take(line);
        let ends_board = is_end_mark && self.sheet.is_printed();
        let may_be_board = self.sheet.is_open() || self.sized.is_some();
        !ends_board && (self.list.is_open() || self.list.fault.is_some() && may_be_board)
    }

    /// Returns whether the line is a title, a header or a code.
    fn take_title(&mut self, line: &Line) -> bool {
        let Some(first) = line.words().next() else {
            return false;
        };
        if numbers::looks_like_a_number(first) {
            return first.contains(':') && Code::find(first) != Err(CodeError::Malformed);
        }
        if let Some(header) = Header::of(line) {
            self.list.header = Some(header);
            return true;
        }
        let count = line.words().len();
        let mut strangers = line.words().filter(|word| numbers::value(word).is_none());
        let (stranger, another) = (strangers.next(), strangers.next());
        if self.list.header.is_some() || (stranger.is_none() && count > 1) {
            return false;
        }
        // One slip away from a line of cells, it may well have been meant as one.
        let is_nearly_digits = numbers::is_digits(&first[first.ceil_char_boundary(1)..]);
        if let (Some(word), None) = (stranger, another)
            && (count > 2 || count == 1 && is_nearly_digits)
        {
            self.slip = Some(line.at(Fault::of(word, Fault::NoColor)));
            self.note(line.at(Note::TakenAsTitle(word.into())));
        }
        true
    }

    fn note(&mut self, note: AtLine<Note>) {
        self.note_count += 1;
        self.notes.push(note);
        self.notes.truncate(MAX_NOTES);
    }

    fn finish(&mut self, sizing: Sizing) -> Result<Board, AtLine<Fault>> {
        self.list.close();
        if !self.has_cells {
            let line = self.last_title.unwrap_or(1);
            let code = Code::find(&self.titles).map_err(|error| match error {
                CodeError::Malformed => AtLine::new(line, Fault::NoCells),
                error => AtLine::new(line, error.into()),
            })?;
            let board = Sheet::of(&code.board, line).into_board(&self.list.board, sizing)?;
            return Ok(match sizing {
                Sizing::Take => board.starting_at(code.board.start()),
                Sizing::Keep => board,
            });
        }
        let is_list = self.list.is_flawless() || self.list.has_end_mark || self.has_only_threes;
        if let Some(sized) = self
            .sized
            .take()
            .filter(|sized| sized.is_full() && !is_list)
        {
            return Sheet::of_sized(sized, &self.list.board, sizing)?
                .into_board(&self.list.board, sizing);
        }
        if !self.sheet.is_meant(&self.list) {
            self.notes.append(&mut self.list.notes);
            self.note_count += self.list.ignored;
            return self
                .list
                .fault
                .take()
                .map_or_else(|| Ok(self.list.board.clone()), Err);
        }
        if let Some(doubt) = self.sheet.doubt(&self.list) {
            self.note(doubt);
        }
        let board = std::mem::take(&mut self.sheet).into_board(&self.list.board, sizing);
        board.map_err(|fault| self.slip.take().unwrap_or(fault))
    }
}
