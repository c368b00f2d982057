//! The decks' folder as workers share it, with the changes that it still lacks.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::time::Duration;

use crate::formats::deck::{Deck, DeckError};
use crate::storage::DeckStore;

/// How long quitting waits for a disk that hangs.
const CLOSING_TIME: Duration = Duration::from_secs(3);

/// For each deck that has changed, what to write and whether it is deleted.
type Unsaved = BTreeMap<String, (Option<Deck>, bool)>;

pub struct Disk {
    pub store: DeckStore,
    unsaved: Mutex<Unsaved>,
    /// Held while writing, so that an older state cannot overtake a newer.
    writing: Mutex<()>,
}

impl Disk {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            store: DeckStore::new(folder),
            unsaved: Mutex::default(),
            writing: Mutex::default(),
        }
    }

    /// Notes a deck's state for the next [`Disk::flush`]. One that is unreadable has no `deck`.
    pub fn queue(&self, id: &str, deck: Option<Deck>, is_deleted: bool) {
        self.unsaved().insert(id.into(), (deck, is_deleted));
    }

    /// What fails is tried again with the next change, and on quitting.
    pub fn flush(&self) -> Result<(), DeckError> {
        let _writing = self.writing.lock().expect("no holder panics");
        let mut outcome = Ok(());
        let changes = std::mem::take(&mut *self.unsaved());
        for (id, (deck, is_deleted)) in changes {
            let saved = deck
                .as_ref()
                .map_or(Ok(()), |deck| self.store.save(&id, deck));
            if let Err(error) = saved.and_then(|()| self.store.set_deleted(&id, is_deleted)) {
                self.unsaved().entry(id).or_insert((deck, is_deleted));
                outcome = Err(error.into());
            }
        }
        outcome
    }

    /// Saves what is left, and erases what was removed.
    pub fn close(self: Arc<Self>) {
        let (running, ended) = mpsc::channel::<()>();
        std::thread::spawn(move || {
            if self.flush().is_ok() {
                self.store.sweep();
            }
            drop(running);
        });
        ended.recv_timeout(CLOSING_TIME).ok();
    }

    fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().expect("no holder panics")
    }
}
