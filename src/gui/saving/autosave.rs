//! Saves the games of one page as they are played, and deletes them on request.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::rc::Rc;
use std::time::Duration;

use async_channel::Sender;
use gtk::glib;

use super::challenge::Challenge;
use super::stall::StallDetector;
use crate::controller::{GameId, LeaveReason, Message, Protocol};
use crate::formats::share::Score;
use crate::gui::bridge::Bridge;
use crate::gui::history::Scorecard;
use crate::gui::widgets::Timer;
use crate::storage::{EntryOutcome, History, Notice, PageDetails, Saved, Store};

/// Changes are batched for this long, so that a script or a resize is written once.
pub const SAVE_DELAY: Duration = Duration::from_millis(100);

/// What saving needs from a game's page.
pub struct PageHooks {
    pub scorecard: Scorecard,
    /// Starts a new game.
    pub deal: Box<dyn Fn()>,
    pub show_home: Box<dyn Fn()>,
    /// The names that the player has given the seats.
    pub seat_names: Box<dyn Fn() -> Vec<String>>,
}

pub struct Autosave<P> {
    pub(super) page: PageHooks,
    pub(super) bridge: Bridge,
    pub(super) store: Rc<Store>,
    notices: Sender<Notice>,
    timer: Timer,
    last_saved: Cell<Option<GameId>>,
    /// A deleted game that is still on the page, and must not be saved again.
    deleted: Cell<Option<GameId>>,
    stall: StallDetector,
    challenge: RefCell<Challenge>,
    game: PhantomData<P>,
}

impl<P: Protocol<Snapshot: Saved>> Autosave<P> {
    pub fn new(
        page: PageHooks,
        bridge: &Bridge,
        store: &Rc<Store>,
        notices: &Sender<Notice>,
        stall: StallDetector,
    ) -> Rc<Self> {
        page.scorecard.follow(P::WORD, store);
        Rc::new(Self {
            page,
            bridge: bridge.clone(),
            store: store.clone(),
            notices: notices.clone(),
            timer: Timer::default(),
            last_saved: Cell::default(),
            deleted: Cell::default(),
            stall,
            challenge: RefCell::default(),
            game: PhantomData,
        })
    }

    /// Saves after [`SAVE_DELAY`]. Later changes do not restart the timer, or steady play would
    /// put the save off for ever.
    fn save_soon(self: &Rc<Self>) {
        if !self.timer.is_running() {
            let save = glib::clone!(
                #[weak(rename_to = autosave)]
                self,
                move || autosave.save_now()
            );
            self.timer.start(SAVE_DELAY, save);
        }
    }

    /// Saves the game that is on the page.
    pub fn save_now(&self) {
        self.timer.stop();
        if let Some(game) = self.snapshot() {
            self.save(game);
        }
    }

    pub fn take(self: &Rc<Self>, message: Message<P>) {
        match message {
            // A reply may be a hint, which is saved as help.
            Message::Update(_) | Message::Reply(_) => self.save_soon(),
            Message::GameLeft(LeaveReason::Attempted, game) => self.save(game),
            // A deleted game has left the page. If Undo brings it back, it is saved again.
            Message::GameLeft(LeaveReason::PutAside, _) => self.deleted.set(None),
            _ => {}
        }
    }

    pub fn snapshot(&self) -> Option<P::Snapshot> {
        self.bridge.snapshot::<P>()
    }

    pub fn last_saved(&self) -> Option<GameId> {
        self.last_saved.get()
    }

    pub fn report(&self, notice: Notice) {
        self.notices.try_send(notice).ok();
    }

    /// Gives the next game that starts a score to beat.
    pub fn set_challenge(&self, score: Score) {
        // Otherwise an unsaved game on the page would count as the next one.
        self.save_now();
        self.challenge.replace(Challenge::Pending(score));
    }

    pub fn cancel_pending_challenge(&self) {
        self.challenge.borrow_mut().cancel_pending();
    }

    /// Gives a pending score to beat to the game on the page, and saves that game.
    pub fn challenge_present_game(&self) {
        self.last_saved.set(None);
        self.save_now();
    }

    pub fn delete(self: &Rc<Self>, id: GameId) {
        self.save_now();
        self.deleted.set(self.last_saved().filter(|&own| own == id));
        self.store.delete(id);
        self.replace_if_deleted();
    }

    /// Deletes all of the page's games, with no offer of Undo.
    pub fn clear(self: &Rc<Self>) {
        self.save_now();
        self.deleted.set(self.last_saved());
        let played = self
            .snapshot()
            .filter(|game| game.entry().outcome != EntryOutcome::Untouched);
        self.bridge.withdraw_offers(played.map(|game| game.id()));
        self.store.clear(P::WORD.into());
        self.replace_if_deleted();
    }

    fn save(&self, game: P::Snapshot) {
        let id = game.id();
        let is_new = self.last_saved.replace(Some(id)) != Some(id);
        if self.deleted.get() == Some(id) {
            return;
        }
        self.deleted.set(None);
        if is_new {
            self.challenge.borrow_mut().assign(id);
        }
        let details = PageDetails {
            names: (self.page.seat_names)(),
            to_beat: self.challenge.borrow().score_for(id).map(Score::to_string),
        };
        self.store.save(game, details);
        self.stall.check(&self.store, &self.notices);
        self.page.scorecard.refresh(id);
    }

    /// Deals a new game if the one on the page is no longer in the history.
    fn replace_if_deleted(self: &Rc<Self>) {
        let Some(id) = self.last_saved() else { return };
        let row = self.store.ask_about(id, History::game);
        let autosave = self.clone();
        glib::spawn_future_local(async move {
            if row.await.is_some() {
                autosave.deleted.set(None);
                autosave.save_now();
            } else if autosave.last_saved() == Some(id) {
                autosave.deleted.set(Some(id));
                autosave.bridge.keeping_place(&autosave.page.deal);
            }
            autosave.page.scorecard.refresh(id);
            autosave.page.scorecard.refresh_dailies();
        });
    }
}
