//! The thread that does all the reading and writing, so that the window never waits for a disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use jiff::ZonedDateTime;

use super::entry::{PageDetails, Saved, SavedReview};
use super::history::History;
use super::notice::Notice;
use super::settings::{self, Settings};
use super::writer::HistoryWriter;
use crate::controller::GameId;

/// How long quitting waits for a disk that does not answer.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(4500);

/// How often a write that has failed is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(2);

pub struct Folders {
    /// For the history.
    pub data: PathBuf,
    /// For the settings.
    pub config: PathBuf,
}

enum Request {
    History(Box<dyn FnOnce(&mut HistoryWriter) + Send>),
    Settings(Settings),
    Close,
}

/// Requests are carried out in order, so a query sees every change requested before it.
pub struct Store {
    requests: Sender<Request>,
    /// Disconnects when the thread ends.
    ended: Receiver<()>,
}

impl Store {
    /// Reads the settings at once, since the window's size is among them. `notify` is called on the
    /// store's own thread.
    pub fn open(folders: Folders, notify: impl Fn(Notice) + Send + 'static) -> (Self, Settings) {
        let mut notices = Vec::new();
        let settings = settings::load(&folders.config, &mut notices);
        let (requests, queue) = mpsc::channel();
        let (running, ended) = mpsc::channel();
        let saved = settings.clone();
        let run = move || {
            let _running = running;
            let work = AssertUnwindSafe(|| {
                let mut writer = HistoryWriter::open(&folders.data, &saved);
                writer.notices.extend(notices);
                work(&folders, queue, writer, &notify);
            });
            if catch_unwind(work).is_err() {
                notify(Notice::Stopped);
            }
        };
        thread::Builder::new()
            .name("history".into())
            .spawn(run)
            .expect("a thread can be started");
        (Self { requests, ended }, settings)
    }

    /// Returns when all that was requested is on disk, and within five seconds in any case. Later
    /// requests are dropped.
    pub fn close(&self) {
        self.requests.send(Request::Close).ok();
        self.ended.recv_timeout(CLOSE_TIMEOUT).ok();
    }

    /// Resolves when the changes so far have been written, or have failed.
    pub fn flush(&self) -> impl Future<Output = ()> + use<> {
        self.answer(HistoryWriter::write)
    }

    /// Saves the settings that have changed. The file keeps the others.
    pub fn save_settings(&self, changed: Settings) {
        self.requests.send(Request::Settings(changed)).ok();
    }

    /// Saves a game, and notes it as the present one of its page.
    pub fn save(&self, game: impl Saved, details: PageDetails) {
        self.send(move |writer| writer.save(&game, details, &ZonedDateTime::now()));
    }

    /// Saves what a review has found, in place of what an earlier one did.
    pub fn save_review(&self, id: GameId, review: SavedReview) {
        self.send(move |writer| writer.save_review(id, review));
    }

    pub fn delete(&self, id: GameId) {
        self.send(move |writer| writer.delete(id));
    }

    /// Deletes every played game of the kind with that word.
    pub fn clear(&self, game: String) {
        self.send(move |writer| writer.clear(game));
    }

    /// Deletes the damaged copies, the side files and the files of version 1. They hold games of
    /// every kind, so this is only for when all kinds are cleared.
    pub fn erase_copies(&self) {
        self.send(HistoryWriter::erase_copies);
    }

    /// Loads the snapshot of the game that `find` chooses.
    pub fn load<S: Saved, F>(&self, find: F) -> impl Future<Output = Option<S>> + use<S, F>
    where
        F: Fn(&History) -> rusqlite::Result<Option<GameId>> + Send + 'static,
    {
        self.answer(move |writer| writer.read(find).and_then(|id| writer.load(id)))
    }

    /// Runs a query. The result is the default value if the history cannot be read.
    pub fn ask<T, F>(&self, query: F) -> impl Future<Output = T> + use<T, F>
    where
        T: Default + Send + 'static,
        F: Fn(&History) -> rusqlite::Result<T> + Send + 'static,
    {
        self.answer(move |writer| writer.read(query))
    }

    /// As [`Store::ask`], for a query about one game. The query gets the id of the game's row,
    /// which differs from `id` if another instance of the program has played the same game.
    pub fn ask_about<T, F>(&self, id: GameId, query: F) -> impl Future<Output = T> + use<T, F>
    where
        T: Default + Send + 'static,
        F: Fn(&History, GameId) -> rusqlite::Result<T> + Send + 'static,
    {
        self.answer(move |writer| {
            let row = writer.row_of(id);
            writer.read(|history| query(history, row))
        })
    }

    /// The work is queued at once, and not when the future is first polled.
    fn answer<T, F>(&self, work: F) -> impl Future<Output = T> + use<T, F>
    where
        T: Default + Send + 'static,
        F: FnOnce(&mut HistoryWriter) -> T + Send + 'static,
    {
        let (sender, answer) = async_channel::bounded(1);
        self.send(move |writer| drop(sender.try_send(work(writer))));
        async move { answer.recv().await.unwrap_or_default() }
    }

    fn send(&self, work: impl FnOnce(&mut HistoryWriter) + Send + 'static) {
        self.requests.send(Request::History(Box::new(work))).ok();
    }
}

/// The thread's loop. It drains the queue before writing, so that requests share a transaction.
fn work(
    folders: &Folders,
    queue: Receiver<Request>,
    mut writer: HistoryWriter,
    notify: &dyn Fn(Notice),
) {
    let mut unsaved = Settings::new();
    let mut reported = Vec::new();
    let mut is_open = true;
    while is_open {
        report(&mut writer.notices, &mut reported, notify);
        let first = if writer.is_saved() && unsaved.is_empty() {
            // Saving works, so the next failure is reported again.
            reported.retain(|notice| !is_cannot_save(notice));
            queue.recv().map_err(RecvTimeoutError::from)
        } else {
            queue.recv_timeout(RETRY_INTERVAL)
        };
        match first {
            Ok(_) => {}
            Err(RecvTimeoutError::Timeout) => writer.retry(),
            Err(RecvTimeoutError::Disconnected) => is_open = false,
        }
        for request in first.into_iter().chain(queue.try_iter()) {
            match request {
                Request::History(work) => work(&mut writer),
                Request::Settings(changed) => unsaved.extend(changed),
                Request::Close => is_open = false,
            }
            report(&mut writer.notices, &mut reported, notify);
        }
        writer.write();
        if !unsaved.is_empty() && settings::save(&folders.config, &unsaved, &mut writer.notices) {
            unsaved.clear();
        }
    }
    report(&mut writer.notices, &mut reported, notify);
    if !unsaved.is_empty() {
        // The history comes first, in case this last try uses up the time.
        drop(writer);
        settings::save(&folders.config, &unsaved, &mut Vec::new());
    }
}

/// Reports each notice once. All failures to save count as the same notice.
fn report(notices: &mut Vec<Notice>, reported: &mut Vec<Notice>, notify: &dyn Fn(Notice)) {
    for notice in notices.drain(..) {
        let is_same =
            |old: &Notice| *old == notice || is_cannot_save(old) && is_cannot_save(&notice);
        if !reported.iter().any(is_same) {
            reported.push(notice.clone());
            notify(notice);
        }
    }
}

fn is_cannot_save(notice: &Notice) -> bool {
    matches!(notice, Notice::CannotSave { .. })
}
