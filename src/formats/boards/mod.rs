//! Files of boards, as `flood solve` reads them.

mod blocks;
mod guess;
mod source;
mod written;

use std::collections::VecDeque;
use std::io::Read;
use std::mem::take;

pub use guess::Format;
pub use written::Written;

use self::guess::Doubt;
use self::source::Source;
use super::code::SAVE_MARK;
use super::lines::Line;
use super::sized::SizedBoard;
use super::wording::{AtLine, Fault, Note};

#[derive(Debug)]
pub enum Entry {
    /// With the line on which it begins.
    Board(AtLine<Written>),
    /// In the place of one board.
    Refused(AtLine<Fault>),
    Note(AtLine<Note>),
    /// The rest of the file cannot be read.
    Failed(AtLine<Fault>),
}

/// The boards of one file. It waits for no line that it does not need, so each board that is
/// typed or piped is answered at once.
pub struct Boards<R> {
    source: Source<R>,
    /// `None` until the first lines have told it.
    format: Option<Format>,
    /// `None` once it has brought its note, or if the format was given.
    doubt: Option<Doubt>,
    entries: VecDeque<Entry>,
    at_first_line: bool,
    may_have_optimum: bool,
    has_ended: bool,
}

impl<R: Read> Boards<R> {
    pub fn new(bytes: R, format: Option<Format>) -> Self {
        Self {
            source: Source::new(bytes),
            format,
            doubt: format.is_none().then(Doubt::default),
            entries: VecDeque::new(),
            at_first_line: true,
            may_have_optimum: false,
            has_ended: false,
        }
    }

    fn advance(&mut self) {
        let line = self.source.line();
        let is_by_line = self.format.is_none_or(|format| format == Format::Lines);
        if let Some(doubt) = self.doubt.as_mut().filter(|_| is_by_line)
            && let Some(note) = doubt.take(line.as_ref())
        {
            self.doubt = None;
            self.entries.push_back(Entry::Note(note));
        }
        let Some(line) = line else {
            self.has_ended = true;
            return self
                .entries
                .extend(self.source.failure.take().map(Entry::Failed));
        };
        if line.is_blank() || take(&mut self.may_have_optimum) && SizedBoard::is_optimum(&line) {
            return;
        }
        let (number, mut note) = (line.number, None);
        let board = self.board(line, &mut note);
        self.entries.extend(note.map(Entry::Note));
        // What was read before a failure may be just a part of its board.
        if self.source.failure.is_none() {
            self.entries.push_back(match board {
                Ok(board) => Entry::Board(AtLine::new(number, board)),
                Err(fault) => Entry::Refused(fault),
            });
        }
    }

    fn board(
        &mut self,
        first: Line,
        note: &mut Option<AtLine<Note>>,
    ) -> Result<Written, AtLine<Fault>> {
        let source = &mut self.source;
        if take(&mut self.at_first_line) && first.text.starts_with(SAVE_MARK) {
            return blocks::save(source, &first).map_err(|fault| first.at(fault));
        }
        self.format = self.format.or_else(|| guess::format(source, &first));
        match self.format {
            Some(Format::Grid) => blocks::grid(source, first, note),
            Some(Format::Sized) => {
                blocks::sized(source, &first).inspect(|_| self.may_have_optimum = true)
            }
            _ if first.goes_on => Err(first.at(blocks::TOO_LARGE)),
            Some(Format::Lines) => Written::line(&first).map_err(|fault| first.at(fault)),
            None => Err(first.at(Fault::Title)),
        }
    }
}

impl<R: Read> Iterator for Boards<R> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while self.entries.is_empty() && !self.has_ended {
            self.advance();
        }
        self.entries.pop_front()
    }
}
