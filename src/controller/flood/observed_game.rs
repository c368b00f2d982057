//! What the editor and the game for one share: a board whose changes reach the views, and whose
//! cells `init` and `include` can set.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use super::{CommonRefusal, FloodIt, Update};
use crate::ai::solver::Cancel;
use crate::controller::view::Outbox;
use crate::formats::cells::{self, Included, Sizing};
use crate::formats::{FileError, Listed, Triples};
use crate::model::flood::{Board, Event, Game};
use crate::model::observer::Observer;

/// Turns one of the model's events into the update that a mode posts for it, if any.
pub type ToUpdate = fn(&Event) -> Option<Update>;

pub struct ObservedGame {
    pub game: Game,
    relay: Rc<EventRelay>,
    /// The triple that is being typed, while `init` is open.
    triples: Option<Triples>,
}

struct EventRelay {
    out: Rc<Outbox<FloodIt>>,
    to_update: ToUpdate,
    has_changed: Cell<bool>,
}

impl Observer<Event> for EventRelay {
    fn notify(&self, event: &Event) {
        self.has_changed.set(true);
        if let Some(update) = (self.to_update)(event) {
            self.out.update(update);
        }
    }
}

impl ObservedGame {
    pub fn new(game: Game, out: Rc<Outbox<FloodIt>>, to_update: ToUpdate) -> Self {
        let relay = EventRelay {
            out,
            to_update,
            has_changed: Cell::new(false),
        };
        Self {
            game,
            relay: Rc::new(relay),
            triples: None,
        }
    }

    /// Posts the board and the standing, and from now on every change.
    pub fn start_posting(&mut self) {
        self.game.observe(Rc::<EventRelay>::downgrade(&self.relay));
        self.relay.has_changed.set(false);
    }

    /// Whether the game has changed since this was last asked.
    pub fn take_changed(&self) -> bool {
        self.relay.has_changed.take()
    }

    pub fn begin_init(&mut self) {
        self.triples = Some(Triples::default());
    }

    pub fn is_in_init(&self) -> bool {
        self.triples.is_some()
    }

    /// Sets the cell whose triple `word` completes. Returns whether the word ends the list.
    pub fn read_init_word(&mut self, word: &str) -> Result<bool, CommonRefusal> {
        let listed = self.triples.get_or_insert_default().push(word);
        match listed.map_err(CommonRefusal::Triple)? {
            Listed::End => return Ok(true),
            Listed::Unfinished => {}
            Listed::Cell(triple) => match triple.on(self.game.board()) {
                Ok((at, color)) => self.game.paint(at, color)?,
                Err(note) => self.relay.out.refuse(CommonRefusal::Ignored(note)),
            },
        }
        Ok(false)
    }

    pub fn end_init(&mut self) {
        self.triples = None;
        self.game.commit_edit();
    }

    /// Returns the work of a job that reads a file's cells onto a copy of the board.
    pub fn file_reader(
        &self,
        path: PathBuf,
        sizing: Sizing,
    ) -> impl FnOnce(&Cancel) -> Result<Included, FileError> + Send + use<> {
        let board = self.game.board().clone();
        move |cancel| cells::read(&path, board, sizing, || cancel.is_cancelled())
    }

    /// Posts what was wrong with a file, and returns its board if it could be read.
    pub fn report_file(&self, read: Result<Included, FileError>) -> Option<Board> {
        let out = &self.relay.out;
        match read {
            Ok(Included { board, notes }) => {
                for note in notes {
                    out.refuse(CommonRefusal::FileNote(note));
                }
                Some(board)
            }
            Err(error) => {
                out.refuse(CommonRefusal::File(error));
                None
            }
        }
    }
}
