//! A file read as triples.

use super::header::Header;
use crate::formats::lines::Line;
use crate::formats::numbers;
use crate::formats::triples::{Listed, Triples};
use crate::formats::wording::{AtLine, Fault, Note};
use crate::model::flood::Board;

/// A file of nothing but ignored triples must not bury the player in notes.
pub const MAX_NOTES: usize = 20;

pub struct List {
    pub board: Board,
    pub header: Option<Header>,
    pub has_end_mark: bool,
    pub fault: Option<AtLine<Fault>>,
    /// On the first triples that were ignored.
    pub notes: Vec<AtLine<Note>>,
    pub ignored: usize,
    triples: Triples,
    /// The first of the lines that have each ended in the middle of a triple. A number that is
    /// missing there shifts all that follow, so that is the line to name.
    out_of_step_since: Option<u64>,
}

impl List {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            header: None,
            has_end_mark: false,
            fault: None,
            notes: Vec::new(),
            ignored: 0,
            triples: Triples::default(),
            out_of_step_since: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.fault.is_none() && !self.has_end_mark
    }

    /// Whether every triple so far is a cell of the board.
    pub fn is_flawless(&self) -> bool {
        self.fault.is_none() && self.ignored == 0
    }

    pub fn take(&mut self, line: &Line) {
        if self.is_open() {
            self.fault = self.read(line).err().map(|fault| line.at(fault));
        }
    }

    /// Says that the file has ended.
    pub fn close(&mut self) {
        if let Some(line) = self.out_of_step_since.filter(|_| self.is_open()) {
            self.fault = Some(AtLine::new(line, Fault::UnfinishedTriple));
        }
    }

    fn read(&mut self, line: &Line) -> Result<(), Fault> {
        let is_end_mark = || line.words().map(numbers::number).eq([Some(-1); 2]);
        match self.header.as_ref().filter(|header| !header.is_plain()) {
            Some(header) if !is_end_mark() => self.push(header.pick(line)?, line)?,
            _ => self.push(line.words(), line)?,
        }
        if !self.triples.is_unfinished() {
            self.out_of_step_since = None;
        } else if line.is_punctuated() && !line.goes_on {
            // As in `init`, a triple may run over several lines, but not in a table.
            return Err(Fault::UnfinishedTriple);
        } else {
            self.out_of_step_since.get_or_insert(line.number);
        }
        Ok(())
    }

    fn push<'a>(
        &mut self,
        words: impl IntoIterator<Item = &'a str>,
        line: &Line,
    ) -> Result<(), Fault> {
        for word in words {
            match self.triples.push_read(word, numbers::number(word))? {
                Listed::Unfinished => {}
                Listed::End => {
                    self.has_end_mark = true;
                    break;
                }
                Listed::Cell(triple) => match triple.on(&self.board) {
                    Ok((at, color)) => self.board.set(at, color),
                    Err(note) => {
                        self.ignored += 1;
                        self.notes.push(line.at(note));
                        self.notes.truncate(MAX_NOTES);
                    }
                },
            }
        }
        Ok(())
    }
}
