//! Loads games from the history, and puts them on their page.

use std::cell::Cell;
use std::rc::Rc;

use gtk::glib;
use jiff::civil::Date;

use super::autosave::Autosave;
use crate::controller::{Command, GameId, OpenPurpose, Protocol};
use crate::storage::{EntryOutcome, History, Notice, Saved, date_of, number_of};

pub struct GameOpener<P> {
    autosave: Rc<Autosave<P>>,
    /// Whether the controller may still refuse the game that was loaded at the start.
    is_resuming: Cell<bool>,
}

impl<P: Protocol<Snapshot: Saved>> GameOpener<P> {
    pub fn new(autosave: &Rc<Autosave<P>>) -> Rc<Self> {
        Rc::new(Self {
            autosave: autosave.clone(),
            is_resuming: Cell::default(),
        })
    }

    /// Opens the game that was on the page when the program last ran, or deals a new one.
    pub fn resume(self: &Rc<Self>) {
        let current = |history: &History| history.current(P::WORD);
        self.load(current, |opener, game| {
            let page = &opener.autosave.page;
            let bridge = &opener.autosave.bridge;
            match game {
                // The player has started a game meanwhile. The saved one stays in the history.
                _ if opener.autosave.snapshot().is_some() => {}
                Some(game) => {
                    opener.is_resuming.set(true);
                    opener.go_home_unless_unfinished(game.id());
                    bridge.keeping_place(|| opener.show(game, OpenPurpose::Play));
                }
                None => bridge.keeping_place(&page.deal),
            }
            page.scorecard.refresh_dailies();
        });
    }

    /// After a refusal: deals a new game if the resumed one was refused and the page is empty.
    pub fn deal_if_resume_failed(&self) {
        if self.is_resuming.take() && self.autosave.snapshot().is_none() {
            self.autosave.report(Notice::Unreadable);
            self.autosave.bridge.keeping_place(&self.autosave.page.deal);
        }
    }

    pub fn open(self: &Rc<Self>, id: GameId, purpose: OpenPurpose) {
        self.load_by_id(id, move |opener, game| opener.show(game, purpose));
    }

    /// Opens a game, and copies its lines for a chat.
    pub fn share(self: &Rc<Self>, id: GameId) {
        self.load_by_id(id, |opener, game| {
            opener.show(game, OpenPurpose::Play);
            opener.autosave.bridge.send(Command::Share);
        });
    }

    /// Starts a new game from the first position of a saved one.
    pub fn try_again(self: &Rc<Self>, id: GameId) {
        self.load_by_id(id, |opener, game| {
            opener.show(game.again(), OpenPurpose::Play)
        });
    }

    /// The same, for the game on the page.
    pub fn try_present_again(&self) {
        if let Some(game) = self.autosave.snapshot() {
            self.show(game.again(), OpenPurpose::Play);
        }
    }

    /// Opens the previous game, if nothing has been done in the present one.
    pub fn go_back(self: &Rc<Self>) {
        let previous = |history: &History| {
            let current = history.current(P::WORD)?.map(|id| history.game(id));
            match current.transpose()?.flatten() {
                Some(row) if row.entry.outcome != EntryOutcome::Untouched => Ok(None),
                _ => history.previous(P::WORD),
            }
        };
        self.load(previous, |opener, game| {
            if let Some(game) = game {
                opener.show(game, OpenPurpose::Play);
            }
        });
    }

    /// Starts the daily of that date. The session then asks for [`Self::recall_daily`].
    pub fn open_daily(&self, date: Date) {
        if let Ok(day) = number_of(date).try_into() {
            self.show_page();
            self.autosave.bridge.send(Command::of::<P>(P::daily(day)));
        }
    }

    /// Gives the session the saved game of that day, if any, to open in place of a new deal.
    pub fn recall_daily(self: &Rc<Self>, day: u64) {
        let date = i64::try_from(day).ok().and_then(date_of);
        let of_that_day = move |history: &History| {
            let Some(date) = date else { return Ok(None) };
            let calendar = history.calendar(P::WORD, date..=date)?;
            Ok(calendar.0.get(&date).map(|day| day.id))
        };
        self.load(of_that_day, |opener, game| {
            let bridge = &opener.autosave.bridge;
            if game.as_ref().is_some_and(|game| opener.is_showing(game)) {
                opener.autosave.challenge_present_game();
                bridge.recalled(Some(Command::Interrupt));
                bridge.ask_for_board();
            } else {
                bridge
                    .recalled(game.map(|game| Command::of::<P>(P::open(game, OpenPurpose::Play))));
            }
        });
    }

    /// Saves, then calls `then` with the game that `find` chooses.
    fn load(
        self: &Rc<Self>,
        find: impl Fn(&History) -> rusqlite::Result<Option<GameId>> + Send + 'static,
        then: impl FnOnce(&Self, Option<P::Snapshot>) + 'static,
    ) {
        self.autosave.save_now();
        let game = self.autosave.store.load(find);
        let opener = self.clone();
        glib::spawn_future_local(async move { then(&opener, game.await) });
    }

    /// Switches to the page, then calls `then` if the game can be read.
    fn load_by_id(self: &Rc<Self>, id: GameId, then: impl FnOnce(&Self, P::Snapshot) + 'static) {
        self.show_page();
        let if_found = |opener: &Self, game| {
            if let Some(game) = game {
                then(opener, game);
            }
        };
        self.load(move |_| Ok(Some(id)), if_found);
    }

    fn go_home_unless_unfinished(&self, id: GameId) {
        let row = self.autosave.store.ask_about(id, History::game);
        let autosave = self.autosave.clone();
        glib::spawn_future_local(async move {
            let is_begun = row.await.is_some_and(|row| row.entry.outcome.is_begun());
            if !is_begun && !autosave.bridge.was_board_wanted() {
                (autosave.page.show_home)();
            }
        });
    }

    fn show_page(&self) {
        self.autosave.bridge.send(Command::Play(P::WORD.into()));
    }

    fn show(&self, game: P::Snapshot, purpose: OpenPurpose) {
        if purpose == OpenPurpose::Review || !self.is_showing(&game) {
            let open = Command::of::<P>(P::open(game, purpose));
            self.autosave.bridge.send(open);
        } else {
            self.autosave.bridge.ask_for_board();
        }
    }

    fn is_showing(&self, game: &P::Snapshot) -> bool {
        let present = self.autosave.snapshot();
        present.is_some_and(|present| present.id() == game.id())
    }
}
