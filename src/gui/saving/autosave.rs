//! Keeps the games of one page in the history, and brings them back to it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use async_channel::Sender;
use gtk::prelude::*;
use gtk::{gdk, glib};
use tr::tr;

use crate::controller::{Command, GameId, Intent, Leaving, Message, Protocol};
use crate::formats::share::{Score, Shared};
use crate::gui::bridge::{Bridge, Channel};
use crate::gui::history::{HistoryAction, wording};
use crate::gui::page::GamePage;
use crate::gui::widgets::Timer;
use crate::storage::{
    EntryOutcome, History, Notice, PageDetails, Saved, Store, date_of, number_of,
};

/// Changes gather for this long, so that a script or a resize is written once and not at each step.
pub const DELAY: Duration = Duration::from_millis(100);

/// A save that takes longer than this is reported.
const STALL_TIMEOUT: Duration = Duration::from_millis(4500);

type Snapshot<P> = <<P as GamePage>::Game as Protocol>::Snapshot;

/// A autosave as the saver holds it: whatever its game.
pub trait AnyAutosave {
    fn word(&self) -> &'static str;

    /// Gives the page the game that it had, or a new one.
    fn resume(self: Rc<Self>);

    /// Saves the present game now.
    fn save_now(&self);

    /// Answers the session, which waits to know if the daily of that seed has been begun.
    fn recall(self: Rc<Self>, day: u64);

    /// Returns to the last game, if nothing has been done in this one.
    fn go_back(self: Rc<Self>);

    fn try_again(&self);

    /// Gives the next game a score to beat, or takes it back.
    fn challenge(&self, score: Option<Score>);

    fn perform(self: Rc<Self>, action: HistoryAction);
}

pub struct Autosave<P> {
    page: P,
    bridge: Bridge,
    store: Rc<Store>,
    notices: Sender<Notice>,
    timer: Timer,
    /// Whether the saved game is being checked, and the page has none if that fails.
    is_resuming: Cell<bool>,
    /// The game that was last handed over.
    current: Cell<Option<GameId>>,
    /// A deleted game that is still on the page. It is not saved, unless it leaves and comes back.
    deleted: Cell<Option<GameId>>,
    /// Whether the player has been told of a slow save, and no save has been quick since.
    is_stalled: Rc<Cell<bool>>,
    /// A score to beat, and its game once that has begun.
    challenge: RefCell<Option<(Score, Option<GameId>)>>,
}

impl<P: GamePage> Autosave<P> {
    pub fn new(page: &P, bridge: &Bridge, store: &Rc<Store>, notices: &Sender<Notice>) -> Rc<Self> {
        page.scorecard().follow(P::Game::WORD, store);
        Rc::new(Self {
            page: page.clone(),
            bridge: bridge.clone(),
            store: store.clone(),
            notices: notices.clone(),
            timer: Timer::default(),
            is_resuming: Cell::default(),
            current: Cell::default(),
            deleted: Cell::default(),
            is_stalled: Rc::default(),
            challenge: RefCell::default(),
        })
    }

    pub fn take(self: &Rc<Self>, message: Message<P::Game>) {
        match message {
            // Only the first change starts the timer, so that steady play cannot put the saving
            // off. A reply counts, since it may be help.
            Message::Update(_) | Message::Reply(_) if !self.timer.is_running() => {
                let autosave = Rc::downgrade(self);
                let save = move || drop(autosave.upgrade().inspect(|autosave| autosave.save_now()));
                self.timer.start(DELAY, save);
            }
            Message::GameLeft(Leaving::Attempted, game) => self.keep(game),
            // The game has left the page, so from now on Undo may bring it back.
            Message::GameLeft(Leaving::PutAside, _) => self.deleted.set(None),
            Message::Refusal(_) if !self.bridge.is_busy() => {
                self.challenge(None);
                if self.is_resuming.take() && self.snapshot().is_none() {
                    self.notices.try_send(Notice::Unreadable).ok();
                    self.page.deal();
                }
            }
            Message::Shared(shared) => self.share(shared),
            _ => {}
        }
    }

    /// Copies the lines. Only the history knows whether the game was a first try.
    fn share(&self, mut shared: Shared) {
        self.save_now();
        let saved = (self.current.get()).map(|id| self.store.ask_about(id, History::game));
        let bridge = self.bridge.clone();
        let was_typed = bridge.was_typed();
        glib::spawn_future_local(async move {
            if let Some(saved) = saved
                && let Some(label) = saved.await.as_ref().and_then(wording::first_try)
            {
                shared = shared.labelled(&label);
            }
            let lines = shared.to_string();
            if let Some(display) = gdk::Display::default() {
                display.clipboard().set_text(&lines);
            }
            if was_typed {
                bridge.say(Channel::Reply, &lines);
            }
            bridge.tell(&tr!("Copied, to paste into a chat"));
        });
    }

    fn snapshot(&self) -> Option<Snapshot<P>> {
        self.bridge.snapshot::<P::Game>()
    }

    fn keep(&self, game: Snapshot<P>) {
        let id = game.id();
        let is_new = self.current.replace(Some(id)) != Some(id);
        if self.deleted.get() == Some(id) {
            return;
        }
        self.deleted.set(None);
        let mut challenge = self.challenge.borrow_mut();
        if let Some((_, game @ None)) = challenge.as_mut().filter(|_| is_new) {
            *game = Some(id);
        }
        let own = challenge.as_ref().filter(|(_, game)| *game == Some(id));
        let details = PageDetails {
            names: self.page.history_presenter().seat_names(),
            to_beat: own.map(|(score, _)| score.to_string()),
        };
        self.store.save(game, details);
        self.warn_if_stalled();
        self.page.scorecard().refresh(id);
    }

    /// A disk that hangs returns no error, so the storage thread cannot report it.
    fn warn_if_stalled(&self) {
        let flushed = glib::future_with_timeout(STALL_TIMEOUT, self.store.flush());
        let is_stalled = self.is_stalled.clone();
        let notices = self.notices.clone();
        glib::spawn_future_local(async move {
            let is_late = flushed.await.is_err();
            if !is_stalled.replace(is_late) && is_late {
                notices.try_send(Notice::Stalled).ok();
            }
        });
    }

    /// Calls `then` with the game that `find` chooses, once all changes so far are saved.
    fn fetch(
        self: Rc<Self>,
        find: impl Fn(&History) -> rusqlite::Result<Option<GameId>> + Send + 'static,
        then: impl FnOnce(&Self, Option<Snapshot<P>>) + 'static,
    ) {
        self.save_now();
        let game = self.store.load(find);
        glib::spawn_future_local(async move { then(&self, game.await) });
    }

    fn open(self: Rc<Self>, id: GameId, then: impl FnOnce(&Self, Snapshot<P>) + 'static) {
        self.bridge.send(Command::Play(P::Game::WORD.into()));
        let found = |autosave: &Self, game: Option<_>| {
            if let Some(game) = game {
                then(autosave, game);
            }
        };
        self.fetch(move |_| Ok(Some(id)), found);
    }

    fn restore(&self, game: Snapshot<P>) {
        if !self.is_showing(&game) {
            self.bridge.send(way_back::<P>(game));
        }
    }

    fn is_showing(&self, game: &Snapshot<P>) -> bool {
        self.snapshot().is_some_and(|own| own.id() == game.id())
    }

    /// Follows the deleting of games. If the present one has gone, another takes its place.
    fn replace_if_deleted(self: Rc<Self>) {
        let Some(id) = self.current.get() else { return };
        let is_kept = self.store.ask_about(id, History::game);
        glib::spawn_future_local(async move {
            if is_kept.await.is_some() {
                self.deleted.set(None);
                self.save_now();
            } else if self.current.get() == Some(id) {
                self.deleted.set(Some(id));
                self.page.deal();
            }
            self.page.scorecard().refresh(id);
            self.page.scorecard().refresh_dailies();
        });
    }
}

fn way_back<P: GamePage>(game: Snapshot<P>) -> Command {
    Command::of::<P::Game>(P::Game::open(game, Intent::Play))
}

impl<P: GamePage> AnyAutosave for Autosave<P> {
    fn word(&self) -> &'static str {
        P::Game::WORD
    }

    fn resume(self: Rc<Self>) {
        let current = |history: &History| history.current(P::Game::WORD);
        self.fetch(current, |autosave, game| {
            match game {
                // The player was quicker than the disk, and has the saved game in the history.
                _ if autosave.snapshot().is_some() => {}
                Some(game) => {
                    autosave.is_resuming.set(true);
                    autosave.restore(game);
                }
                None => autosave.page.deal(),
            }
            autosave.page.scorecard().refresh_dailies();
        });
    }

    fn save_now(&self) {
        self.timer.stop();
        if let Some(game) = self.snapshot() {
            self.keep(game);
        }
    }

    fn recall(self: Rc<Self>, day: u64) {
        let date = i64::try_from(day).ok().and_then(date_of);
        let of_that_day = move |history: &History| {
            let calendar = history.calendar(P::Game::WORD)?;
            Ok(date.and_then(|date| Some(calendar.0.get(&date)?.id)))
        };
        self.fetch(of_that_day, |autosave, game| {
            if game.as_ref().is_some_and(|game| autosave.is_showing(game)) {
                // It takes a pasted score to beat, as a new game would.
                autosave.current.take();
                autosave.save_now();
                autosave.bridge.recalled(Some(Command::Interrupt));
                autosave.bridge.tell(&tr!("This is that day’s game"));
            } else {
                autosave.bridge.recalled(game.map(way_back::<P>));
            }
        });
    }

    fn go_back(self: Rc<Self>) {
        let previous = |history: &History| {
            let current = history.current(P::Game::WORD)?.map(|id| history.game(id));
            match current.transpose()?.flatten() {
                Some(game) if game.entry.outcome != EntryOutcome::Untouched => Ok(None),
                _ => history.previous(P::Game::WORD),
            }
        };
        self.fetch(previous, |autosave, game| {
            game.into_iter().for_each(|game| autosave.restore(game));
        });
    }

    fn try_again(&self) {
        let again = self.snapshot().map(Saved::again);
        again.into_iter().for_each(|game| self.restore(game));
    }

    fn challenge(&self, score: Option<Score>) {
        if score.is_some() {
            self.save_now();
        }
        let mut challenge = self.challenge.borrow_mut();
        if score.is_some() || matches!(*challenge, Some((_, None))) {
            *challenge = score.map(|score| (score, None));
        }
    }

    fn perform(self: Rc<Self>, action: HistoryAction) {
        match action {
            HistoryAction::Open(id) => self.open(id, Self::restore),
            HistoryAction::TryAgain(id) => {
                self.open(id, |autosave, game| autosave.restore(game.again()))
            }
            HistoryAction::Share(id) => self.open(id, |autosave, game| {
                autosave.restore(game);
                autosave.bridge.send(Command::Share);
            }),
            HistoryAction::Review(id) => self.open(id, |autosave, game| {
                let command = P::Game::open(game, Intent::Review);
                autosave.bridge.send(Command::of::<P::Game>(command));
            }),
            HistoryAction::Daily(date) => {
                let command = P::Game::daily(number_of(date).unsigned_abs());
                self.bridge.send(Command::of::<P::Game>(command));
            }
            HistoryAction::Delete(id) => {
                self.save_now();
                self.deleted
                    .set(self.current.get().filter(|&own| own == id));
                self.store.delete(id);
                self.replace_if_deleted();
            }
            HistoryAction::Clear => {
                self.save_now();
                self.deleted.set(self.current.get());
                let played = self
                    .snapshot()
                    .filter(|game| game.entry().outcome != EntryOutcome::Untouched);
                self.bridge.withdraw_offers(played.map(|game| game.id()));
                self.store.clear(P::Game::WORD.into());
                self.replace_if_deleted();
            }
        }
    }
}
