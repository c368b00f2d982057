//! The thread that does all the reading and writing, so that the window never waits for a disk.

use std::mem::discriminant;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::records::{Attempt, Change, Records, Try};
use super::slot::Slot;
use super::{GameKind, Notice, Settings};
use crate::controller::{Command, concentration, flood};

pub struct Folders {
    /// For the games and the records.
    pub data: PathBuf,
    /// For the settings.
    pub config: PathBuf,
}

pub enum Request {
    /// Answered by [`Report::Game`].
    LoadGame(GameKind),
    /// Answered by [`Report::Records`].
    LoadRecords,
    SaveFlood(flood::Snapshot),
    SaveConcentration(concentration::Snapshot),
    /// The settings that have changed. The file keeps the others.
    SaveSettings(Settings),
    Count(Attempt),
    ClearRecords,
}

#[derive(Debug)]
pub enum Report {
    /// The command that brings the saved game back, if there is one.
    Game(GameKind, Option<Command>),
    Records(Records),
    Notice(Notice),
}

/// Dropping it waits until all that was requested is on disk.
pub struct Store {
    requests: Option<Sender<Request>>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    /// Reads the settings at once, since the window's size is among them. `report` is called on
    /// the store's own thread.
    pub fn open(folders: &Folders, report: impl Fn(Report) + Send + 'static) -> (Self, Settings) {
        let mut clerk = Clerk {
            flood: Slot::new(&folders.data),
            concentration: Slot::new(&folders.data),
            records: Slot::new(&folders.data),
            settings: Slot::new(&folders.config),
            unsaved: Unsaved::default(),
            notices: Vec::new(),
            told: Vec::new(),
            report: Box::new(report),
        };
        let settings = clerk.settings.load(&mut clerk.notices).unwrap_or_default();
        let (requests, queue) = mpsc::channel();
        let store = Self {
            requests: Some(requests),
            thread: Some(thread::spawn(move || clerk.work(&queue))),
        };
        (store, settings)
    }

    pub fn request(&self, request: Request) {
        if let Some(requests) = &self.requests {
            requests.send(request).ok();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.requests = None;
        self.thread.take().map(JoinHandle::join);
    }
}

/// What a full disk has refused stays here, and is tried again with every later request.
#[derive(Default)]
struct Unsaved {
    flood: Option<flood::Snapshot>,
    concentration: Option<concentration::Snapshot>,
    records: Vec<Change>,
    settings: Settings,
}

struct Clerk {
    flood: Slot<flood::Snapshot>,
    concentration: Slot<concentration::Snapshot>,
    records: Slot<Records>,
    settings: Slot<Settings>,
    unsaved: Unsaved,
    notices: Vec<Notice>,
    told: Vec<Notice>,
    report: Box<dyn Fn(Report) + Send>,
}

impl Clerk {
    /// Takes all the requests that wait before it writes, so a slow disk gets only the last position.
    fn work(mut self, queue: &Receiver<Request>) {
        while let Ok(first) = queue.recv() {
            for request in std::iter::once(first).chain(queue.try_iter()) {
                self.take(request);
            }
            self.write();
        }
        self.write();
    }

    fn take(&mut self, request: Request) {
        let (unsaved, notices) = (&mut self.unsaved, &mut self.notices);
        match request {
            Request::LoadGame(kind @ GameKind::Flood) => {
                let saved = self.flood.load(notices).map(Box::new);
                let restore = saved.map(|game| flood::Command::Restore(game).into());
                (self.report)(Report::Game(kind, restore));
            }
            Request::LoadGame(kind @ GameKind::Concentration) => {
                let saved = self.concentration.load(notices).map(Box::new);
                let restore = saved.map(|game| concentration::Command::Restore(game).into());
                (self.report)(Report::Game(kind, restore));
            }
            Request::LoadRecords => {
                let mut records = self.records.load(notices).unwrap_or_default();
                records.apply(&unsaved.records);
                (self.report)(Report::Records(records));
            }
            Request::SaveFlood(game) => unsaved.flood = Some(game),
            Request::SaveConcentration(game) => unsaved.concentration = Some(game),
            Request::SaveSettings(changed) => unsaved.settings.extend(changed),
            Request::Count(attempt) => unsaved
                .records
                .extend(Try::of(&attempt, jiff::Timestamp::now()).map(Change::Count)),
            Request::ClearRecords => unsaved.records.push(Change::Clear),
        }
    }

    /// The records go first. After a kill in between, a game may be finished twice, which counts
    /// once; the other way round, its result would be lost.
    fn write(&mut self) {
        let (unsaved, notices) = (&mut self.unsaved, &mut self.notices);
        if !unsaved.records.is_empty()
            && self
                .records
                .amend(|records| records.apply(&unsaved.records), notices)
        {
            unsaved.records.clear();
        }
        unsaved.flood.take_if(|game| self.flood.save(game, notices));
        unsaved
            .concentration
            .take_if(|game| self.concentration.save(game, notices));
        let merge = |settings: &mut Settings| {
            settings.extend(unsaved.settings.clone());
            true
        };
        if !unsaved.settings.is_empty() && self.settings.amend(merge, notices) {
            unsaved.settings.clear();
        }
        self.tell();
    }

    /// Says each thing once, and that saving fails once in all.
    fn tell(&mut self) {
        for notice in self.notices.drain(..) {
            let is_old = self.told.iter().any(|told| match notice {
                Notice::CannotSave { .. } => discriminant(told) == discriminant(&notice),
                _ => *told == notice,
            });
            if !is_old {
                self.told.push(notice.clone());
                (self.report)(Report::Notice(notice));
            }
        }
    }
}
