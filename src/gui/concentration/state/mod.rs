//! The game as the window knows it. The controller's messages become its properties, which the
//! templates bind to.

mod clicks;
mod dealing;
mod sentences;
#[cfg(test)]
mod tests;

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::marker::PhantomData;
use std::path::PathBuf;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::choices::Room;
use super::deck_state::DeckState;
use super::ending::Ending;
use super::settings::CardsSettings;
use super::timers::GameTimers;
use super::wording;
use crate::controller::concentration::{
    Command, Concentration, Deal, Due, InPlay, Reply, Seen, Snapshot, Summary, TableCopy, Timing,
    Update,
};
use crate::controller::{LeaveReason, Message, Protocol, Seat};
use crate::gui::bridge::{Bridge, Channel};
use crate::gui::caption::Caption;
use crate::gui::history::Scorecard;
use crate::gui::seats::{self, Player};
use crate::gui::widgets;
use crate::model::concentration::{Event, MatchRule};
use crate::model::grid::Coord;

/// Where the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The cards are being dealt, or a saved game is being replayed.
    Dealing,
    /// All cards lie open for the opening look.
    Looking,
    Playing,
    Paused,
    Over,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CardsState)]
    pub struct CardsState {
        pub(super) bridge: OnceCell<Bridge>,
        pub(super) deal: RefCell<Option<Deal>>,
        pub(super) picture: RefCell<TableCopy>,
        pub(super) players: RefCell<Vec<Player>>,
        /// `None` while a game is being laid out, or replayed.
        pub(super) timing: Cell<Option<Timing>>,
        pub(super) summary: RefCell<Option<Summary>>,
        pub(super) in_play: RefCell<InPlay>,
        pub(super) room: OnceCell<Box<dyn Fn() -> Room>>,
        /// The card that the last click flipped, if it flipped one.
        pub(super) last_flip: Cell<Option<Coord>>,
        /// The game that a deal has replaced, until the first flip of another.
        pub(super) put_aside: RefCell<Option<Snapshot>>,
        #[property(get)]
        scorecard: Scorecard,
        #[property(get)]
        timers: GameTimers,
        #[property(get)]
        deck: DeckState,
        /// What the player should know about this deal, if anything.
        #[property(get)]
        caption: Caption,
        /// Which game this is.
        #[property(get = Self::name)]
        name: PhantomData<String>,
        #[property(get = Self::title)]
        title: PhantomData<String>,
        #[property(get = |state: &Self| wording::turns(state.picture.borrow().turns))]
        turns: PhantomData<String>,
        #[property(get = |state: &Self| state.obj().phase() == Phase::Paused)]
        paused: PhantomData<bool>,
        #[property(get = |state: &Self| state.obj().phase() == Phase::Over)]
        over: PhantomData<bool>,
        /// Whether a person flips next.
        #[property(get = Self::can_flip)]
        can_flip: PhantomData<bool>,
        /// Whether the opening look is still possible, which it is until the first flip.
        #[property(get = Self::can_look)]
        can_look: PhantomData<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CardsState {
        const NAME: &str = "FloodCardsState";
        type Type = super::CardsState;
    }

    #[glib::derived_properties]
    impl ObjectImpl for CardsState {}

    impl CardsState {
        fn name(&self) -> String {
            let deal = self.deal.borrow();
            deal.as_ref()
                .map(|deal| wording::name(deal, &self.deck.name()))
                .unwrap_or_default()
        }

        fn title(&self) -> String {
            match self.obj().phase() {
                Phase::Dealing => String::new(),
                Phase::Looking => tr!("Look, then click"),
                _ if self.timers.waiting() => tr!("Click to go on"),
                phase => wording::title(
                    &self.picture.borrow(),
                    &self.players.borrow(),
                    phase == Phase::Paused,
                ),
            }
        }

        fn can_flip(&self) -> bool {
            let Some(timing) = self.timing.get() else {
                return false;
            };
            let players = self.players.borrow();
            let next =
                self.picture.borrow().player + usize::from(timing.due == Some(Due::TurnBack));
            players[next % players.len()].seat == Seat::Human
        }

        fn can_look(&self) -> bool {
            let picture = self.picture.borrow();
            picture.turns == 0 && picture.squares.iter().all(|&it| it == Seen::FaceDown)
        }
    }
}

glib::wrapper! {
    pub struct CardsState(ObjectSubclass<imp::CardsState>);
}

impl CardsState {
    /// Gives the state the bridge that it sends commands to, and the folder of the player's decks. Its
    /// page passes the messages on.
    pub fn attach(&self, bridge: &Bridge, decks: PathBuf) {
        let state = self;
        self.imp().bridge.get_or_init(|| bridge.clone());
        self.deck().library().attach(decks, bridge);
        widgets::observe(&self.deck().library(), self, Self::choose_faces);
        bridge.connect_playing_notify(glib::clone!(
            #[weak]
            state,
            // The window first clears the status line.
            move |_| drop(glib::spawn_future_local(
                async move { state.offer_way_back() }
            ))
        ));
        for setting in ["deck", "four-color"] {
            self.settings().connect_notify_local(
                Some(setting),
                glib::clone!(
                    #[weak]
                    state,
                    move |_, _| state.choose_faces()
                ),
            );
        }
        self.deck().connect_note_notify(glib::clone!(
            #[weak]
            state,
            move |_| {
                state.notify_name();
                state.update_caption();
            }
        ));
        self.scorecard().connect_note_notify(glib::clone!(
            #[weak]
            state,
            move |_| state.update_caption()
        ));
        self.timers().connect_due(glib::clone!(
            #[weak]
            state,
            move || state.send(Command::Proceed)
        ));
        self.timers().connect_waiting_notify(glib::clone!(
            #[weak]
            state,
            move |_| if state.phase() != Phase::Dealing {
                state.notify_title()
            }
        ));
    }

    pub fn settings(&self) -> CardsSettings {
        self.timers().settings()
    }

    pub fn bridge(&self) -> &Bridge {
        self.imp().bridge.get().expect("the state is attached")
    }

    pub fn send(&self, command: Command) {
        self.bridge().send(command);
    }

    pub fn phase(&self) -> Phase {
        match self.imp().timing.get() {
            None => Phase::Dealing,
            _ if self.picture().outcome.is_some() => Phase::Over,
            Some(Timing { paused: true, .. }) => Phase::Paused,
            Some(Timing { looking: true, .. }) => Phase::Looking,
            Some(_) => Phase::Playing,
        }
    }

    pub fn deal(&self) -> Option<Deal> {
        self.imp().deal.borrow().clone()
    }

    pub fn rule(&self) -> MatchRule {
        self.deal().map(|deal| deal.rule).unwrap_or_default()
    }

    pub fn picture(&self) -> Ref<'_, TableCopy> {
        self.imp().picture.borrow()
    }

    pub fn players(&self) -> Ref<'_, Vec<Player>> {
        self.imp().players.borrow()
    }

    pub fn summary(&self) -> Option<Summary> {
        self.imp().summary.borrow().clone()
    }

    pub fn ending(&self) -> Option<Ending> {
        let picture = self.picture();
        Some(Ending::of(
            picture.outcome?,
            &self.players(),
            &picture.scores,
        ))
    }

    /// Speaks `text`, unless another game's page is showing.
    pub fn announce(&self, text: Option<String>) {
        if let Some(text) = text.filter(|_| self.bridge().playing() == Concentration::WORD) {
            self.bridge().announce(&text);
        }
    }

    pub fn take(&self, message: &Message<Concentration>) {
        let bridge = self.bridge();
        match message {
            Message::Update(update) => self.take_update(update),
            Message::Reply(Reply::Legend) => bridge.ask_for_legend(),
            Message::Reply(Reply::Cursor(at)) => {
                bridge.say(Channel::Reply, &tr!("Cursor: {} {}", at.y(), at.x()))
            }
            Message::Refusal(refusal) => bridge.refuse(&wording::refusal(*refusal)),
            Message::GameLeft(LeaveReason::PutAside, game) => {
                self.imp().put_aside.replace(Some(game.clone()));
            }
            // The cards are drawn, and never logged.
            Message::Reply(Reply::Board) | Message::GameLeft(..) | Message::Shared(_) => {}
        }
    }

    fn take_update(&self, update: &Update) {
        let imp = self.imp();
        let phase_before = self.phase();
        match update {
            Update::Began(deal) => self.begin(deal),
            Update::InPlay(in_play) => {
                imp.in_play.replace(in_play.clone());
                self.choose_faces();
                self.offer_way_back();
            }
            Update::Game(event) => imp.picture.borrow_mut().apply(event),
            Update::Timing(timing) => imp.timing.set(Some(*timing)),
            Update::Finished(summary) => drop(imp.summary.replace(Some(summary.clone()))),
            Update::Looking(_) | Update::Restored | Update::ReviewWanted => {}
        }
        self.timers().take(update);
        // A deal is offered back until the player gets on with another. A replay's flips are not theirs.
        if let Update::Game(Event::Flipped { .. }) = update
            && self.phase() != Phase::Dealing
        {
            imp.put_aside.take();
        }
        if let Update::Game(Event::Matched { player, .. }) = update
            && self.players()[*player].seat == Seat::Human
            && !self.settings().knows_cards()
        {
            self.settings().set_knows_cards(true);
        }
        // The widgets keep the old game's values until the new one is complete.
        if self.phase() == Phase::Dealing {
            return;
        }
        self.notify_title();
        self.notify_turns();
        self.notify_can_flip();
        self.notify_can_look();
        self.update_caption();
        if self.phase() != phase_before {
            self.notify_paused();
            self.notify_over();
            // The end of a game comes as an event. The page announces it with the result.
            if matches!(update, Update::Timing(_)) {
                self.announce(self.describe());
            }
        }
    }

    fn begin(&self, deal: &Deal) {
        let imp = self.imp();
        let settings = self.settings();
        let names = if deal.names.is_empty() {
            settings.names()
        } else {
            deal.names.clone()
        };
        // "Player 1" stays the same person when a rematch passes the seats on.
        let mut players = seats::players(&deal.in_first_order(deal.seats.clone()), &names);
        players.rotate_left(deal.first_seat(0));
        imp.players.replace(players);
        imp.deal.replace(Some(deal.clone()));
        imp.timing.take();
        imp.summary.take();
        imp.last_flip.take();

        if !deal.daily && deal.series.games == 0 {
            settings.remember(deal);
        }
    }

    fn choose_faces(&self) {
        if let Some(deal) = self.deal() {
            let in_play = self.imp().in_play.borrow().clone();
            self.deck().choose(&self.settings(), &deal, &in_play);
        }
    }
}
