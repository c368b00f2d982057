//! Reads what version 1 saved: one game of each kind, and results without boards. The files are
//! never changed.

mod flood;
mod records;

use std::path::Path;

use jiff::Timestamp;
use serde::de::DeserializeOwned;

use super::entry::{Entry, EntryOutcome, PageDetails, Saved};
use super::games::concentration;
use super::history::{GameToSave, Imported};
use super::json_file::{self, ReadError};
use super::notice::Notice;
use super::settings::Settings;
use crate::controller::{self, GameId};
use crate::formats::printable;

pub const FILES: [&str; 3] = ["records.json", "flood.json", "concentration.json"];

/// `None` if version 1 left nothing in the folder. A file that cannot be read costs no other.
pub fn read(folder: &Path, settings: &Settings, notices: &mut Vec<Notice>) -> Option<Imported> {
    let paths = FILES.map(|name| folder.join(name));
    paths.iter().find(|path| path.exists())?;
    let [records, flood, cards] = &paths;
    let mut imported = file(records, records::import, notices).unwrap_or_default();
    if let Some(game) = file(flood, flood::snapshot, notices) {
        add(&mut imported, &game, flood);
    }
    let snapshot = |state| concentration::snapshot(GameId::fresh(), state);
    if let Some(game) = file(cards, snapshot, notices) {
        add(&mut imported, &game, cards);
    }
    // Version 1 kept the players' names only in its settings.
    let names = settings.get("cards-names").and_then(|names| names.as_str());
    for (_, game) in &mut imported.games {
        if game.entry.game == controller::concentration::Snapshot::GAME {
            game.details.names = names.unwrap_or_default().lines().map(printable).collect();
        }
    }
    Some(imported)
}

fn file<D: DeserializeOwned, T>(
    path: &Path,
    convert: impl FnOnce(D) -> Option<T>,
    notices: &mut Vec<Notice>,
) -> Option<T> {
    let data = json_file::read(path).transpose()?;
    let converted = data.and_then(|data| convert(data).ok_or(ReadError::Damaged));
    let notice = |error| match error {
        ReadError::Damaged => Notice::Damaged(path.into()),
        ReadError::Later => Notice::Later(path.into()),
        ReadError::Io(cause) => Notice::CannotRead {
            path: path.into(),
            cause,
        },
    };
    converted.map_err(|error| notices.push(notice(error))).ok()
}

/// The game takes the place of its own result, if the records have that.
fn add(imported: &mut Imported, game: &impl Saved, path: &Path) {
    let changed = path.metadata().and_then(|file| file.modified());
    let time = changed.ok().and_then(|time| time.try_into().ok());
    let mut draft = GameToSave {
        entry: game.entry(),
        parts: game.parts(),
        details: PageDetails::default(),
        time: time.unwrap_or_else(Timestamp::now),
        date: None,
    };
    let mut results = imported.games.iter_mut();
    match results.find(|(_, result)| is_of(&result.entry, &draft.entry)) {
        Some(result) => {
            if result.1.entry.outcome.is_over() {
                draft.entry.help = result.1.entry.help;
                draft.time = result.1.time;
            }
            *result = (game.id(), draft);
        }
        None => imported.games.push((game.id(), draft)),
    }
}

/// Whether the result is that of the game, and not of an earlier try at its deal.
fn is_of(result: &Entry, game: &Entry) -> bool {
    let score = |entry: &Entry| records::own_score(&entry.seats);
    let follows = match result.outcome {
        EntryOutcome::Unfinished => game.outcome.is_try() && score(result) <= score(game),
        outcome => (outcome, score(result)) == (game.outcome, score(game)),
    };
    (&result.deal, &result.setting) == (&game.deal, &game.setting) && follows
}

/// What any of the three files would give with these bytes, for the fuzzer.
#[cfg(any(test, fuzzing))]
pub fn read_bytes(
    bytes: &[u8],
) -> (
    Option<crate::controller::flood::Snapshot>,
    Option<crate::controller::concentration::Snapshot>,
) {
    json_file::parse(bytes).ok().and_then(records::import);
    let cards = |state| concentration::snapshot(GameId::fresh(), state);
    (
        json_file::parse(bytes).ok().and_then(flood::snapshot),
        json_file::parse(bytes).ok().and_then(cards),
    )
}
