//! The thread that does all the reading and writing, so that the window never waits for a disk.

use std::mem::discriminant;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use jiff::ZonedDateTime;

use super::entry::{Details, Mistake, Saved};
use super::history::History;
use super::keeper::Keeper;
use super::notice::Notice;
use super::settings::{self, Settings};
use crate::controller::GameId;

pub struct Folders {
    /// For the history.
    pub data: PathBuf,
    /// For the settings.
    pub config: PathBuf,
}

enum Request {
    History(Box<dyn FnOnce(&mut Keeper) + Send>),
    Settings(Settings),
    Close,
}

/// Requests are carried out in order, so an answer takes in every change that was asked before it.
pub struct Store {
    requests: Sender<Request>,
    thread: std::cell::Cell<Option<JoinHandle<()>>>,
}

impl Store {
    /// Reads the settings at once, since the window's size is among them. `tell` is called on the
    /// store's own thread.
    pub fn open(folders: Folders, tell: impl Fn(Notice) + Send + 'static) -> (Self, Settings) {
        let mut notices = Vec::new();
        let settings = settings::load(&folders.config, &mut notices);
        let (requests, queue) = mpsc::channel();
        let thread = thread::Builder::new()
            .name("history".into())
            .spawn(move || work(&folders, &queue, notices, tell))
            .expect("a thread can be started");
        let thread = Some(thread).into();
        (Self { requests, thread }, settings)
    }

    /// Returns when all that was requested is on disk. Later requests are dropped.
    pub fn close(&self) {
        self.requests.send(Request::Close).ok();
        self.thread.take().map(JoinHandle::join);
    }

    /// Saves the settings that have changed. The file keeps the others.
    pub fn keep_settings(&self, changed: Settings) {
        self.requests.send(Request::Settings(changed)).ok();
    }

    /// Saves the game that is on its page, or was until now.
    pub fn keep(&self, game: impl Saved, details: Details) {
        self.send(move |keeper| keeper.keep(&game, details, &ZonedDateTime::now()));
    }

    /// Saves what a review has found, in place of what an earlier one did.
    pub fn keep_mistakes(&self, id: GameId, mistakes: Vec<Mistake>) {
        self.send(move |keeper| keeper.keep_mistakes(id, mistakes));
    }

    pub fn delete(&self, id: GameId) {
        self.send(move |keeper| keeper.delete(id));
    }

    /// Deletes all that has been played of the game of that word.
    pub fn clear(&self, game: String) {
        self.send(move |keeper| keeper.clear(game));
    }

    /// The game that `find` chooses, to be played on.
    pub fn load<S: Saved, F>(&self, find: F) -> impl Future<Output = Option<S>> + use<S, F>
    where
        F: Fn(&History) -> rusqlite::Result<Option<GameId>> + Send + 'static,
    {
        self.answer(move |keeper| keeper.read(find).and_then(|id| keeper.load(id)))
    }

    /// The answer to any question. It is the default if the history cannot be read.
    pub fn ask<T, F>(&self, question: F) -> impl Future<Output = T> + use<T, F>
    where
        T: Default + Send + 'static,
        F: Fn(&History) -> rusqlite::Result<T> + Send + 'static,
    {
        self.answer(move |keeper| keeper.read(question))
    }

    /// As [`Store::ask`], of a game that is being played. The question gets the id of its row,
    /// which is another if a second copy of the program has played on in the same game.
    pub fn ask_about<T, F>(&self, id: GameId, question: F) -> impl Future<Output = T> + use<T, F>
    where
        T: Default + Send + 'static,
        F: Fn(&History, GameId) -> rusqlite::Result<T> + Send + 'static,
    {
        self.answer(move |keeper| {
            let row = keeper.row_of(id);
            keeper.read(|history| question(history, row))
        })
    }

    /// The work is queued at once, and not when the future is first polled.
    fn answer<T, F>(&self, work: F) -> impl Future<Output = T> + use<T, F>
    where
        T: Default + Send + 'static,
        F: FnOnce(&mut Keeper) -> T + Send + 'static,
    {
        let (sender, answer) = async_channel::bounded(1);
        self.send(move |keeper| drop(sender.try_send(work(keeper))));
        async move { answer.recv().await.unwrap_or_default() }
    }

    fn send(&self, work: impl FnOnce(&mut Keeper) + Send + 'static) {
        self.requests.send(Request::History(Box::new(work))).ok();
    }
}

/// Takes all the requests that wait before it writes, so that they share a transaction.
fn work(folders: &Folders, queue: &Receiver<Request>, notices: Vec<Notice>, tell: impl Fn(Notice)) {
    let (mut keeper, mut unsaved) = (Keeper::open(&folders.data), Settings::new());
    keeper.notices.extend(notices);
    let (mut told, mut is_open) = (Vec::new(), true);
    while is_open && let Ok(first) = queue.recv() {
        for request in std::iter::once(first).chain(queue.try_iter()) {
            match request {
                Request::History(work) => work(&mut keeper),
                Request::Settings(changed) => unsaved.extend(changed),
                Request::Close => is_open = false,
            }
        }
        keeper.write();
        if !unsaved.is_empty() && settings::save(&folders.config, &unsaved, &mut keeper.notices) {
            unsaved.clear();
        }
        for notice in keeper.notices.drain(..) {
            // Each thing is said once, and that saving fails once in all.
            let is_old = told.iter().any(|told| match notice {
                Notice::CannotSave { .. } => discriminant(told) == discriminant(&notice),
                _ => *told == notice,
            });
            if !is_old {
                told.push(notice.clone());
                tell(notice);
            }
        }
    }
}
