//! The history on real folders, fed by a real session.

mod bad_rows;
mod daily;
mod decks;
mod faults;
mod files;
mod plans;
mod player;
mod records;
mod recovery;
mod rules;
mod versions;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};

use self::player::{Player, play};
use super::writer::{FILE, HistoryWriter};
use super::*;
use crate::controller::{Help, concentration, flood};

const WIN: &str = "load 3x2:012012,3\nswitch 1 switch 2\n";
const OTHER_WIN: &str = "load 3x2:021021,3\nswitch 2 switch 1\n";
const LOSS: &str = "load 3x2:102102,1\nswitch 0\n";

fn fixtures(version: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/saved-v{version}"))
}

fn folder_of_version_1() -> TempDir {
    let folder = tempdir().unwrap();
    for file in fs::read_dir(fixtures(1)).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

/// The last played first.
fn listed(writer: &mut HistoryWriter) -> Vec<HistoryRow> {
    writer.read(|history| history.games(&Filter::default(), 1000))
}

fn games_in(folder: &Path) -> Vec<HistoryRow> {
    listed(&mut open_writer(folder))
}

/// With whether each game is a replay.
fn outcomes(folder: &Path) -> Vec<(EntryOutcome, bool)> {
    let games = games_in(folder).into_iter();
    games
        .map(|game| (game.entry.outcome, game.replay))
        .collect()
}

fn bests(folder: &Path, game: &str) -> Vec<Best> {
    open_writer(folder).read(|history| history.bests(game))
}

fn charted(folder: &Path, game: &str) -> Vec<HistoryRow> {
    open_writer(folder).read(|history| history.first_tries(game, 1000))
}

fn open_writer(folder: &Path) -> HistoryWriter {
    HistoryWriter::open(folder, &Settings::new())
}
