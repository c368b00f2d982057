//! The game as the window knows it. The controller's messages become its properties, which the
//! templates bind to.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::sync::LazyLock;

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::deck_state::DeckState;
use super::pace::Pace;
use super::settings::CardsSettings;
use super::wording;
use crate::controller::concentration::{
    Command, Concentration, Deal, Due, Picture, Reply, Seen, Summary, Tempo, Update,
};
use crate::controller::{Intent, Leaving, Message, Protocol, Seat};
use crate::gui::bridge::{Bridge, Channel};
use crate::gui::caption::Caption;
use crate::gui::history::Scorecard;
use crate::gui::seats::{self, Player};
use crate::model::concentration::{Card, MatchRule};
use crate::model::grid::Coord;

#[derive(Clone, glib::Boxed)]
#[boxed_type(name = "FloodCardsUpdate")]
struct Updated(Update);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::CardsState)]
    pub struct CardsState {
        pub(super) bridge: OnceCell<Bridge>,
        pub(super) deal: RefCell<Option<Deal>>,
        pub(super) picture: RefCell<Picture>,
        pub(super) players: RefCell<Vec<Player>>,
        /// `None` while a game is being laid out, or replayed.
        pub(super) tempo: Cell<Option<Tempo>>,
        pub(super) summary: RefCell<Option<Summary>>,
        pub(super) in_play: RefCell<Vec<Card>>,
        #[property(get)]
        scorecard: Scorecard,
        #[property(get)]
        pace: Pace,
        #[property(get)]
        deck: DeckState,
        #[property(get, set)]
        title: RefCell<String>,
        #[property(get, set)]
        turns: RefCell<String>,
        /// What sets the deal apart, if anything.
        #[property(get)]
        caption: Caption,
        #[property(get, set)]
        paused: Cell<bool>,
        /// Whether the game is not over.
        #[property(get, set)]
        open: Cell<bool>,
        /// Whether a person flips next.
        #[property(get, set)]
        inviting: Cell<bool>,
        #[property(get, set)]
        looking: Cell<bool>,
        /// Whether no card has been flipped, so that there may be an opening look.
        #[property(get, set)]
        untouched: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CardsState {
        const NAME: &str = "FloodCardsState";
        type Type = super::CardsState;
    }

    #[glib::derived_properties]
    impl ObjectImpl for CardsState {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("updated")
                    .param_types([Updated::static_type()])
                    .build()]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct CardsState(ObjectSubclass<imp::CardsState>);
}

impl CardsState {
    pub fn follow(&self, bridge: &Bridge) {
        let state = self;
        self.imp().bridge.get_or_init(|| bridge.clone());
        bridge.watch(self, Self::take);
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
        self.pace().connect_due(glib::clone!(
            #[weak]
            state,
            move || state.send(Command::Proceed)
        ));
        self.pace().connect_waiting_notify(glib::clone!(
            #[weak]
            state,
            move |_| state.show_turn()
        ));
    }

    pub fn settings(&self) -> CardsSettings {
        self.pace().settings()
    }

    /// Deals, and opens with a look at the cards if the player likes that.
    pub fn start(&self, deal: Deal) {
        self.send(Command::Deal(deal));
        if self.settings().opening_look() {
            self.send(Command::Look(true));
        }
    }

    /// A click or a key on a place of the table, or a click beside them all.
    pub fn pick(&self, at: Option<Coord>) {
        let is_face_down = at.is_some_and(|at| self.picture().at(at) == Some(Seen::FaceDown));
        if !is_face_down || self.pace().holding() {
            self.pace().go_on();
        }
        match at {
            Some(at) => self.send(Command::Point(at)),
            None if self.looking() => self.send(Command::Look(false)),
            None => {}
        }
        if let Some(at) = at.filter(|_| is_face_down) {
            self.send(Command::Pick(at));
        }
    }

    /// After a game of several, the next of the same players.
    pub fn rematch(&self) -> Option<Deal> {
        let (deal, outcome) = (self.deal()?, self.picture().outcome?);
        (deal.seats.len() > 1).then(|| deal.rematch(outcome, rand::random()))
    }

    pub fn bridge(&self) -> &Bridge {
        self.imp()
            .bridge
            .get()
            .expect("the state follows the bridge")
    }

    pub fn send(&self, command: Command) {
        self.bridge().send(command);
    }

    /// The state has taken in an update.
    pub fn connect_updated(&self, handler: impl Fn(&Update) + 'static) {
        let closure = glib::closure_local!(move |_: Self, updated: &Updated| handler(&updated.0));
        self.connect_closure("updated", false, closure);
    }

    pub fn deal(&self) -> Option<Deal> {
        self.imp().deal.borrow().clone()
    }

    pub fn rule(&self) -> MatchRule {
        self.deal().map(|deal| deal.rule).unwrap_or_default()
    }

    pub fn picture(&self) -> Ref<'_, Picture> {
        self.imp().picture.borrow()
    }

    pub fn players(&self) -> Ref<'_, Vec<Player>> {
        self.imp().players.borrow()
    }

    pub fn summary(&self) -> Option<Summary> {
        self.imp().summary.borrow().clone()
    }

    /// Whether the cards are laid out, so that what happens is news.
    pub fn is_ready(&self) -> bool {
        self.imp().tempo.get().is_some()
    }

    /// How the game stands, in sentences.
    pub fn describe(&self) -> Option<String> {
        let (deal, players) = (self.deal().filter(|_| self.is_ready())?, self.players());
        let mut sentences = vec![self.title()];
        sentences.extend(wording::scores(&self.picture(), &players));
        sentences.extend(wording::tally(&deal, self.picture().outcome, &players));
        if let Some(summary) = self.summary() {
            let scores = players.iter().zip(&summary.memory);
            let figures = self.settings().figures();
            sentences.extend(scores.filter_map(|(it, &score)| wording::memory(it, score, figures)));
            sentences.extend(wording::perfect(&summary, &deal));
        }
        Some(sentences.join(". "))
    }

    /// Speaks, if this is the game that is being played.
    pub fn announce(&self, text: Option<String>) {
        if let Some(text) = text.filter(|_| self.bridge().playing() == Concentration::WORD) {
            self.bridge().announce(&text);
        }
    }

    fn take(&self, message: Message<Concentration>) {
        let bridge = self.bridge();
        match message {
            Message::Update(update) => self.take_update(update),
            Message::Reply(Reply::Legend) => bridge.ask_for_legend(),
            Message::Reply(Reply::Cursor(at)) => {
                bridge.say(Channel::Reply, &tr!("Cursor: {} {}", at.y(), at.x()))
            }
            Message::Refusal(refusal) => bridge.refuse(&wording::refusal(refusal)),
            Message::GameLeft(Leaving::PutAside, game) => {
                let id = game.id;
                let way_back = Concentration::open(game, Intent::Play).into();
                bridge.offer(&tr!("Unfinished game put aside"), id, way_back);
            }
            // The cards are drawn, and never logged.
            Message::Reply(Reply::Board) | Message::GameLeft(..) | Message::Shared(_) => {}
        }
    }

    fn take_update(&self, update: Update) {
        let (imp, before) = (self.imp(), self.imp().tempo.get());
        match &update {
            Update::Began(deal) => self.begin(deal),
            Update::InPlay(cards) => {
                imp.in_play.replace(cards.clone());
                self.choose_faces();
            }
            Update::Game(event) => imp.picture.borrow_mut().apply(event),
            Update::Tempo(tempo) => imp.tempo.set(Some(*tempo)),
            Update::Finished(summary) => drop(imp.summary.replace(Some(summary.clone()))),
            Update::Looking(_) | Update::Restored | Update::ReviewWanted => {}
        }
        self.pace().follow(&update);
        self.show_turn();
        let halts = |tempo: &Tempo| (tempo.paused, tempo.looking);
        if let Update::Tempo(tempo) = &update
            && before.as_ref().map(halts) != Some(halts(tempo))
        {
            self.set_paused(tempo.paused);
            self.set_looking(tempo.looking);
            self.announce(self.describe());
        }
        self.emit_by_name::<()>("updated", &[&Updated(update)]);
    }

    fn begin(&self, deal: &Deal) {
        let (imp, settings) = (self.imp(), self.settings());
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
        imp.tempo.take();
        imp.summary.take();

        if !deal.daily && deal.series.games == 0 {
            settings.remember(deal);
        }
    }

    fn choose_faces(&self) {
        if let Some(deal) = self.deal() {
            let cards = self.imp().in_play.borrow().clone();
            self.deck().choose(&self.settings(), &deal, cards);
        }
    }

    fn show_turn(&self) {
        let Some(tempo) = self.imp().tempo.get() else {
            return;
        };
        let (picture, players) = (self.picture(), self.players());
        let next = picture.player + usize::from(tempo.due == Some(Due::TurnBack));
        self.set_title(match tempo {
            Tempo { looking: true, .. } => tr!("Look, then click"),
            _ if self.pace().waiting() => tr!("Click to go on"),
            _ => wording::title(&picture, &players, tempo.paused),
        });
        self.set_turns(wording::turns(picture.turns));
        self.set_open(picture.outcome.is_none());
        self.set_untouched(
            picture.turns == 0 && picture.squares.iter().all(|&it| it == Seen::FaceDown),
        );
        self.set_inviting(players[next % players.len()].seat == Seat::Human);
        self.show_caption();
    }

    /// Until the first flip, people who have no names yet are offered some.
    fn show_caption(&self) {
        let Some(deal) = self.deal() else { return };
        let people = deal.seats.iter().filter(|&&seat| seat == Seat::Human);
        let is_nameless = self.settings().names().iter().all(String::is_empty);
        match wording::unusual(&deal) {
            None if people.count() > 1 && is_nameless && self.untouched() => {
                let (text, button) = (
                    tr!("Up to four can play, under their names."),
                    tr!("Players…"),
                );
                self.caption()
                    .invite(&text, &button, "concentration.new-custom");
            }
            text => self.caption().say(&text.unwrap_or_default(), ""),
        }
    }
}
