//! Writes a deck's file, on a worker.

use std::io::BufWriter;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gio, glib};

use super::decks::Library;
use crate::formats::deck::{Deck, DeckError, archive};
use crate::storage::DeckStore;

impl Library {
    pub async fn export(&self, id: &str, file: gio::File) -> Result<(), DeckError> {
        let deck = Rc::unwrap_or_clone(self.deck(id).ok_or(DeckError::NoPairs)?);
        let id = id.to_owned();
        self.on_worker(move |store| export(store, &id, &deck, &file))
            .await
    }
}

/// If it fails, a file that was there stays as it was.
fn export(store: &DeckStore, id: &str, deck: &Deck, file: &gio::File) -> Result<(), DeckError> {
    let failed = |error: glib::Error| DeckError::Io(error.message().into());
    let is_new = !file.query_exists(gio::Cancellable::NONE);
    let stream = file
        .replace(
            None,
            false,
            gio::FileCreateFlags::NONE,
            gio::Cancellable::NONE,
        )
        .map_err(failed)?;
    let target = BufWriter::new(stream.clone().into_write());
    let written = archive::write(deck, |name| store.picture(id, name), target);
    // GIO puts the new file in the place of the old on closing, unless that is cancelled.
    let closing = gio::Cancellable::new();
    if written.is_err() {
        closing.cancel();
    }
    let outcome = written.and(stream.close(Some(&closing)).map_err(failed));
    if outcome.is_err() && is_new {
        file.delete(gio::Cancellable::NONE).ok();
    }
    outcome
}
