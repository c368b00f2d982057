//! The store on real folders, fed by a real session.

mod files;
mod records;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use tempfile::{TempDir, tempdir};

use super::records::{Records, Tally};
use super::*;
use crate::controller::concentration::{self, Concentration};
use crate::controller::flood::{self, FloodIt};
use crate::controller::testing::{self, Recorder};
use crate::controller::{Command, Parting, Session};

const FILES: [&str; 4] = [
    "flood.json",
    "concentration.json",
    "records.json",
    "settings.json",
];

fn fixture(name: &str) -> Vec<u8> {
    fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures/saved-v1")
            .join(name),
    )
    .unwrap()
}

fn folder_of_fixtures() -> TempDir {
    let folder = tempdir().unwrap();
    for name in FILES {
        fs::write(folder.path().join(name), fixture(name)).unwrap();
    }
    folder
}

/// Opens a store, makes the requests, and closes it again.
fn visit(folder: &Path, requests: impl IntoIterator<Item = Request>) -> (Settings, Vec<Report>) {
    let (sender, reports) = mpsc::channel();
    let folders = Folders {
        data: folder.into(),
        config: folder.into(),
    };
    let (store, settings) = Store::open(&folders, move |report| sender.send(report).unwrap());
    requests
        .into_iter()
        .for_each(|request| store.request(request));
    drop(store);
    (settings, reports.iter().collect())
}

#[derive(Default)]
struct Found {
    settings: Settings,
    games: Vec<Command>,
    records: Records,
    notices: Vec<Notice>,
}

fn load(folder: &Path) -> Found {
    let requests = GameKind::ALL
        .map(Request::LoadGame)
        .into_iter()
        .chain([Request::LoadRecords]);
    let (settings, reports) = visit(folder, requests);
    let mut found = Found {
        settings,
        ..Found::default()
    };
    for report in reports {
        match report {
            Report::Game(_, game) => found.games.extend(game),
            Report::Records(records) => found.records = records,
            Report::Notice(notice) => found.notices.push(notice),
        }
    }
    found
}

/// What a game's view has been told since it was last asked, as requests.
fn requests<G: Saved>(view: &Recorder<G>, session: &Session) -> Vec<Request> {
    assert_eq!(format!("{:?}", view.refusals()), "[]");
    let attempts = view.partings(Parting::Attempted).into_iter();
    attempts
        .map(G::count)
        .chain(session.snapshot::<G>().map(G::save))
        .collect()
}

/// One run of the program on that folder. A line `back` undoes a new game of Flood It.
fn play(folder: &Path, script: &str) -> Session {
    let mut session = testing::session();
    let boards = Recorder::<FloodIt>::attach(&mut session);
    let cards = Recorder::<Concentration>::attach(&mut session);
    load(folder)
        .games
        .into_iter()
        .for_each(|game| session.act(game));
    session.run_jobs();
    for line in script.lines() {
        match line {
            "back" => session.act(flood::Command::Restore(
                boards.partings(Parting::PutAside).pop().unwrap().into(),
            )),
            _ => testing::type_in(&mut session, line),
        }
        session.run_jobs();
    }
    let requests = requests(&boards, &session)
        .into_iter()
        .chain(requests(&cards, &session));
    visit(folder, requests);
    session
}

fn tallies(folder: &Path) -> Vec<Tally> {
    let records = load(folder).records;
    records
        .settings()
        .into_iter()
        .map(|setting| Tally::of(&records.of(setting)))
        .collect()
}
