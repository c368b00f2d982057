//! Holds each game's [`GameSaver`], and sends a request to the one that it concerns.

use std::cell::RefCell;
use std::rc::Rc;

use async_channel::Sender;
use tr::tr;

use super::autosave::{Autosave, PageHooks};
use super::game_saver::{AnyGameSaver, GameSaver};
use super::sharing::OfferShared;
use super::stall::StallDetector;
use crate::controller::shell::{Shell, Update};
use crate::controller::{Command, Message, Protocol};
use crate::formats::share::Shared;
use crate::gui::bridge::Bridge;
use crate::gui::history::HistoryAction;
use crate::storage::{Notice, Saved, Store};

pub struct Saver {
    bridge: Bridge,
    store: Rc<Store>,
    notices: Sender<Notice>,
    stall: StallDetector,
    offer_shared: OfferShared,
    games: RefCell<Vec<Rc<dyn AnyGameSaver>>>,
}

impl Saver {
    pub fn new(
        bridge: &Bridge,
        store: &Rc<Store>,
        notices: Sender<Notice>,
        offer_shared: impl Fn(Shared, bool) + 'static,
    ) -> Rc<Self> {
        let saver = Rc::new(Self {
            bridge: bridge.clone(),
            store: store.clone(),
            notices,
            stall: StallDetector::default(),
            offer_shared: Rc::new(offer_shared),
            games: RefCell::default(),
        });
        bridge.recall_dailies();
        bridge.watch(&saver, |saver, message| saver.take(message));
        saver
    }

    /// The caller must pass the game's messages to [`GameSaver::take`].
    pub fn add_game<P: Protocol<Snapshot: Saved>>(&self, page: PageHooks) -> Rc<GameSaver<P>> {
        let autosave = Autosave::new(
            page,
            &self.bridge,
            &self.store,
            &self.notices,
            self.stall.clone(),
        );
        let game = Rc::new(GameSaver::new(autosave, self.offer_shared.clone()));
        self.games.borrow_mut().push(game.clone());
        game
    }

    pub fn store(&self) -> &Rc<Store> {
        &self.store
    }

    /// Gives each page its saved game or a new one, the visible page first.
    pub fn resume(&self) {
        let mut games = self.games.borrow().clone();
        games.sort_by_key(|game| game.word() != self.bridge.playing());
        games.iter().for_each(|game| game.resume());
    }

    pub fn save_now(&self) {
        self.games.borrow().iter().for_each(|game| game.save_now());
    }

    /// Stops the games' clocks first, so that the time played is saved too.
    pub fn save_before_quitting(&self) {
        self.bridge.send(Command::Away(true));
        self.save_now();
    }

    /// Opens the previous game of the visible page, if nothing has been done in the present one.
    pub fn go_back(&self) {
        self.playing().go_back();
    }

    /// Starts a new game from the first position of the visible one.
    pub fn try_again(&self) {
        self.playing().try_present_again();
    }

    pub fn perform(&self, word: &str, action: HistoryAction) {
        if let Some(game) = self.game(word) {
            game.perform(action);
        }
    }

    /// Deletes every game, and every other file that holds games.
    pub fn clear_history(&self) {
        self.games.borrow().iter().for_each(|game| game.clear());
        self.store.erase_copies();
    }

    /// Starts the game of a shared line in a chat message.
    pub fn paste(&self, message: &str) {
        if let Err(why) = self.start_shared(message) {
            self.bridge.tell(&tr!("Cannot paste: {}", why));
        }
    }

    fn start_shared(&self, message: &str) -> Result<(), String> {
        let share = self
            .bridge
            .find_share(message)
            .map_err(|error| error.to_string())?;
        let game = self
            .game(&share.game)
            .ok_or_else(|| tr!("this version of Flood does not have that game"))?;
        // The score would otherwise go to a game that an earlier command is still starting.
        self.bridge.when_ready(move |bridge| {
            // Like any gesture, this ends a half-typed command, which would swallow the line.
            bridge.send(Command::Play(share.game));
            game.set_challenge(share.score);
            bridge.type_in(&share.command);
        });
        Ok(())
    }

    fn take(&self, message: Message<Shell>) {
        match message {
            Message::Update(Update::Recall(word, day)) => {
                let game = self.game(word).expect("every game has a saver");
                game.recall_daily(day);
            }
            // The parser may have refused a pasted line.
            Message::Refusal(_) => self.playing().set_challenge(None),
            _ => {}
        }
    }

    fn game(&self, word: &str) -> Option<Rc<dyn AnyGameSaver>> {
        let games = self.games.borrow();
        games.iter().find(|game| game.word() == word).cloned()
    }

    fn playing(&self) -> Rc<dyn AnyGameSaver> {
        let game = self.game(&self.bridge.playing());
        game.expect("every game has a saver")
    }
}
