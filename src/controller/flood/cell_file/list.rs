//! A file read as triples.

use tr::tr;

use super::header::Header;
use super::lines::Line;
use super::{Notes, Remark, words};
use crate::controller::flood::{Listed, Triples};
use crate::model::flood::Board;

enum State {
    Open,
    /// By `-1 -1`.
    Ended,
    Failed(Remark),
}

pub struct List {
    board: Board,
    header: Option<Header>,
    triples: Triples,
    state: State,
    /// The first of the lines that have each ended in the middle of a triple. A number that is
    /// missing there shifts all that follow, so that is the line to name.
    out_of_step_since: Option<u64>,
    ignored_any: bool,
    pub notes: Notes,
}

impl List {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            header: None,
            triples: Triples::default(),
            state: State::Open,
            out_of_step_since: None,
            ignored_any: false,
            notes: Notes::default(),
        }
    }

    pub fn follow(&mut self, header: Header) {
        self.header = Some(header);
    }

    pub fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Open)
    }

    pub fn has_end_mark(&self) -> bool {
        matches!(self.state, State::Ended)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.state, State::Failed(_))
    }

    /// Whether every triple so far is a cell of the board.
    pub fn is_flawless(&self) -> bool {
        !self.has_failed() && !self.ignored_any
    }

    pub fn take(&mut self, line: &Line) {
        if self.is_open()
            && let Err(why) = self.read(line)
        {
            self.state = State::Failed(line.remark(why));
        }
    }

    /// Says that the file has ended.
    pub fn close(&mut self) {
        if let (State::Open, Some(line)) = (&self.state, self.out_of_step_since) {
            let text = unfinished();
            self.state = State::Failed(Remark { line, text });
        }
    }

    pub fn into_board(self) -> Result<(Board, Notes), Remark> {
        match self.state {
            State::Failed(why) => Err(why),
            State::Open | State::Ended => Ok((self.board, self.notes)),
        }
    }

    fn read(&mut self, line: &Line) -> Result<(), String> {
        let is_end_mark = || line.words().take(2).map(words::number).eq([Some(-1); 2]);
        match self.header.as_ref().filter(|header| !header.is_plain()) {
            Some(header) if line.words().count() > 2 || !is_end_mark() => {
                self.push(header.pick(line)?, line)?;
            }
            _ => self.push(line.words(), line)?,
        }
        if !self.triples.is_unfinished() {
            self.out_of_step_since = None;
        } else if line.is_punctuated() && !line.goes_on {
            // As in `init`, a triple may run over several lines, but not in a table.
            return Err(unfinished());
        } else {
            self.out_of_step_since.get_or_insert(line.number);
        }
        Ok(())
    }

    fn push<'a>(
        &mut self,
        words: impl IntoIterator<Item = &'a str>,
        line: &Line,
    ) -> Result<(), String> {
        for word in words {
            let listed = self.triples.push_read(word, words::number(word));
            match listed.map_err(|why| why.0)? {
                Listed::Unfinished => {}
                Listed::End => {
                    self.state = State::Ended;
                    break;
                }
                Listed::Cell(triple) => match triple.on(&self.board) {
                    Ok((at, color)) => self.board.set(at, color),
                    Err(ignored) => {
                        self.ignored_any = true;
                        self.notes.add(|| line.remark(ignored.to_string()));
                    }
                },
            }
        }
        Ok(())
    }
}

fn unfinished() -> String {
    tr!("a triple is unfinished: each has a row, a column and a colour")
}
