//! The store on real folders, fed by a real session.

mod files;
mod records;

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc;

use tempfile::{TempDir, tempdir};

use super::records::{Records, Tally};
use super::*;
use crate::controller::{
    Command, GameKind, Mode, Reply, Session, Update, View, concentration, flood,
};
use crate::formats::Lexer;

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

#[derive(Default)]
struct Player {
    requests: RefCell<Vec<Request>>,
    way_back: RefCell<Option<Command>>,
}

impl View for Player {
    fn notify(&self, update: &Update) {
        match update {
            Update::Attempted(attempt) => self
                .requests
                .borrow_mut()
                .push(Request::Count(attempt.clone())),
            Update::Abandoned(way_back) => drop(self.way_back.replace(Some(*way_back.clone()))),
            _ => {}
        }
    }

    fn print(&self, reply: &Reply) {
        assert!(!matches!(reply, Reply::Problem(_)), "{reply:?}");
    }
}

/// One run of the program on that folder. A line `back` undoes a new game, as the toast does.
fn play(folder: &Path, script: &str) -> Session {
    let (mut session, player) = (Session::new(Mode::Window), Rc::new(Player::default()));
    session.attach(Rc::<Player>::downgrade(&player));
    load(folder)
        .games
        .into_iter()
        .for_each(|game| session.act(game));
    session.run_jobs();
    for line in script.lines() {
        match line {
            "back" => session.act(player.way_back.take().unwrap()),
            _ => session.type_in(Lexer::split(line).unwrap()),
        }
        session.run_jobs();
    }
    let mut requests = player.requests.take();
    requests.extend(session.flood().snapshot().map(Request::SaveFlood));
    requests.extend(
        session
            .concentration()
            .snapshot()
            .map(Request::SaveConcentration),
    );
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
