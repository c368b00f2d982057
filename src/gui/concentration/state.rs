//! The game as the window knows it. The controller's messages become its properties, which the
//! templates bind to, and its timers send what needs no person.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::sync::LazyLock;
use std::time::Duration;

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::settings::CardsSettings;
use super::wording;
use crate::controller::concentration::{
    Command, Concentration, Deal, Due, Picture, Reply, Summary, Tempo, Update,
};
use crate::controller::{Message, Parting, Protocol, Seat};
use crate::gui::bridge::{Bridge, Channel};
use crate::gui::history::Scorecard;
use crate::gui::seats::{self, Player};
use crate::gui::widgets::Timer;
use crate::model::concentration::MatchRule;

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
        pub(super) next_step: Timer,
        pub(super) next_second: Timer,
        #[property(get)]
        settings: CardsSettings,
        #[property(get)]
        scorecard: Scorecard,
        #[property(get, set)]
        title: RefCell<String>,
        #[property(get, set)]
        turns: RefCell<String>,
        #[property(get, set)]
        clock: RefCell<String>,
        /// What sets the deal apart, if anything.
        #[property(get, set)]
        footnote: RefCell<String>,
        #[property(get, set)]
        paused: Cell<bool>,
        /// Whether the game is not over.
        #[property(get, set)]
        open: Cell<bool>,
        /// Whether a person flips next.
        #[property(get, set)]
        inviting: Cell<bool>,
        #[property(get, set)]
        four_color: Cell<bool>,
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
        self.settings().connect_four_color_notify(glib::clone!(
            #[weak]
            state,
            move |_| state.choose_colors()
        ));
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

    pub fn pairs(&self) -> usize {
        self.picture().squares.len() / 2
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
        let state = wording::state(
            &self.picture(),
            &self.players(),
            self.imp().tempo.get()?.paused,
        );
        let scores = self
            .summary()
            .map(|summary| wording::summary(&summary, &self.players(), self.pairs()));
        Some(
            [state]
                .into_iter()
                .chain(scores)
                .collect::<Vec<_>>()
                .join(". "),
        )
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
            Message::Parted(Parting::PutAside, game) => {
                let way_back = Concentration::restore(game).into();
                bridge.offer(
                    &tr!("Unfinished game put aside"),
                    Concentration::WORD,
                    way_back,
                );
            }
            // The cards are drawn, and never logged.
            Message::Reply(Reply::Board) | Message::Parted(..) | Message::Shared(_) => {}
        }
    }

    fn take_update(&self, update: Update) {
        let imp = self.imp();
        match &update {
            Update::Began(deal) => self.begin(deal),
            Update::Game(event) => imp.picture.borrow_mut().apply(event),
            Update::Tempo(tempo) => self.keep_time(*tempo),
            Update::Finished(summary) => {
                imp.summary.replace(Some(summary.clone()));
                self.announce(self.describe().filter(|_| !summary.restored));
            }
            Update::Restored => {}
        }
        if let Some(tempo) = imp.tempo.get() {
            self.show_turn(tempo);
        }
        self.emit_by_name::<()>("updated", &[&Updated(update)]);
    }

    fn begin(&self, deal: &Deal) {
        let imp = self.imp();
        imp.players
            .replace(seats::players(&deal.seats, &self.settings().names()));
        imp.deal.replace(Some(deal.clone()));
        imp.tempo.take();
        imp.summary.take();
        self.set_footnote(wording::unusual(deal).unwrap_or_default());
        self.choose_colors();
        if !deal.daily {
            self.settings().remember(deal);
        }
    }

    /// Four colours would hide which cards make a pair by colour.
    fn choose_colors(&self) {
        self.set_four_color(self.settings().four_color() && self.rule() != MatchRule::Color);
    }

    fn show_turn(&self, tempo: Tempo) {
        let (picture, players) = (self.picture(), self.players());
        let next = picture.player + usize::from(tempo.due == Some(Due::TurnBack));
        self.set_title(wording::title(&picture, &players, tempo.paused));
        self.set_turns(wording::turns(picture.turns));
        self.set_open(picture.outcome.is_none());
        self.set_inviting(players[next % players.len()].seat == Seat::Human);
    }

    /// Each of the two timers runs only while the tempo calls for it.
    fn keep_time(&self, tempo: Tempo) {
        let imp = self.imp();
        if imp
            .tempo
            .replace(Some(tempo))
            .is_none_or(|before| before.paused != tempo.paused)
        {
            self.set_paused(tempo.paused);
            self.announce(self.describe());
        }
        self.show_clock();
        let milliseconds = match tempo.due {
            None => return imp.next_step.stop(),
            Some(Due::TurnBack) => self.settings().mismatch_ms(),
            Some(Due::FirstCard | Due::SecondCard) => self.settings().computer_ms(),
        };
        let delay = Duration::from_millis(milliseconds.into());
        imp.next_step
            .start_on(self, delay, |state| state.send(Command::Proceed));
    }

    fn show_clock(&self) {
        let (timer, clock) = (
            &self.imp().next_second,
            self.imp().tempo.get().unwrap_or_default().clock,
        );
        let elapsed = clock.elapsed();
        self.set_clock(wording::clock(elapsed));
        timer.stop();
        if clock.is_running() {
            let delay = Duration::from_millis((1000 - elapsed.subsec_millis()).into());
            timer.start_on(self, delay, Self::show_clock);
        }
    }
}
