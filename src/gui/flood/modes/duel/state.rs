//! The duel as the window knows it, from the controller's messages.

use std::cell::{OnceCell, RefCell};
use std::marker::PhantomData;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::scene;
use super::settings::DuelSettings;
use super::wording::{self, Names};
use crate::ai;
use crate::controller::flood::modes::duel::{
    Command, Reply, ReviewedDuel, Setup, Standing, Update,
};
use crate::controller::flood::{self, Wait};
use crate::controller::{self, Seat};
use crate::gui::bridge::Channel;
use crate::gui::flood::context::Context;
use crate::gui::flood::modes::mode::Phase;
use crate::gui::flood::scene::{Scene, Signs};
use crate::gui::sounds::Sound;
use crate::gui::widgets::{self, Timer};
use crate::model::duel::{Event, Outcome, Position};
use crate::model::flood::{Color, Ripple};
use crate::model::grid::Shaped;

/// How long the computer lets a move be seen before it answers.
pub const PAUSE: Duration = Duration::from_millis(550);

/// What is on the page's board.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Showing {
    #[default]
    Game,
    /// The game, until its review is known.
    AwaitedReview,
    Review,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Rematch {
    #[default]
    No,
    Asked,
    Begun,
}

#[derive(Default)]
struct Duel {
    setup: Option<Setup>,
    position: Option<Arc<Position>>,
    standing: Standing,
    review: Option<Arc<ReviewedDuel>>,
    showing: Showing,
    rematch: Rematch,
}

impl Duel {
    fn outcome(&self) -> Option<Outcome> {
        self.position.as_ref()?.outcome()
    }

    fn is_persons_turn(&self) -> bool {
        let seat = self
            .setup
            .zip(self.position.as_ref())
            .map(|(setup, position)| setup.seat(position.turn()));
        seat == Some(Seat::Human) && self.outcome().is_none()
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DuelState)]
    pub struct DuelState {
        pub(super) context: OnceCell<Context>,
        pub(super) duel: RefCell<Duel>,
        pub(super) settings: OnceCell<DuelSettings>,
        pub(super) pause: Timer,
        #[property(get = |state: &Self| state.duel.borrow().is_persons_turn())]
        can_move: PhantomData<bool>,
        #[property(get = |state: &Self| state.duel.borrow().standing.can_undo)]
        can_undo: PhantomData<bool>,
        #[property(get = |state: &Self| state.duel.borrow().standing.can_redo)]
        can_redo: PhantomData<bool>,
        /// Whether the board shows the review.
        #[property(get = |state: &Self| state.duel.borrow().showing == Showing::Review)]
        shows_copy: PhantomData<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelState {
        const NAME: &str = "FloodDuelState";
        type Type = super::DuelState;
    }

    #[glib::derived_properties]
    impl ObjectImpl for DuelState {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// Its properties are read-only, and all derive from the duel.
    pub struct DuelState(ObjectSubclass<imp::DuelState>);
}

impl DuelState {
    pub fn new(context: &Context, settings: &DuelSettings) -> Self {
        let state: Self = glib::Object::new();
        state.imp().context.get_or_init(|| context.clone());
        state.imp().settings.get_or_init(|| settings.clone());
        let follow = glib::closure_local!(
            #[watch]
            state,
            move |_: glib::Object, _: glib::ParamSpec| state.show_caption()
        );
        context
            .scorecard
            .connect_closure("notify::note", false, follow);
        state
    }

    pub fn context(&self) -> &Context {
        self.imp().context.get().expect("it is made with one")
    }

    pub fn send(&self, command: impl Into<controller::Command>) {
        self.context().bridge.send(command);
    }

    pub fn names(&self) -> Names {
        let seats = self.imp().duel.borrow().setup.map(|setup| setup.seats);
        Names::of(
            seats.unwrap_or([Seat::Human; 2]),
            &self.typed_names(),
            self.context().look(),
        )
    }

    /// Only two people need names. Against a computer, a person is "You".
    pub fn typed_names(&self) -> Vec<String> {
        let setup = self.imp().duel.borrow().setup;
        if setup.is_some_and(|setup| setup.seats == [Seat::Human; 2]) {
            self.settings().names().into()
        } else {
            Vec::new()
        }
    }

    pub fn position(&self) -> Option<Arc<Position>> {
        self.imp().duel.borrow().position.clone()
    }

    pub fn review(&self) -> Option<Arc<ReviewedDuel>> {
        self.imp().duel.borrow().review.clone()
    }

    pub fn phase(&self) -> Phase {
        let duel = self.imp().duel.borrow();
        match (duel.showing, duel.outcome()) {
            (Showing::Review, _) => Phase::Review,
            (_, Some(_)) => Phase::Result,
            (_, None) => Phase::Playing,
        }
    }

    /// Whose turn it is, or who has won.
    pub fn title(&self) -> String {
        self.position()
            .map(|position| self.names().title(&position))
            .unwrap_or_default()
    }

    /// Plays a colour that was clicked or pressed.
    pub fn play(&self, color: Color) {
        let is_dealing = self.context().waiting.current() == Some(Wait::Deal);
        if (self.can_move() && self.phase() == Phase::Playing) || is_dealing {
            self.send(flood::Command::Switch(color));
        } else {
            // A key out of turn is no error, but a screen reader must not stay silent.
            self.context().announce(&self.title());
        }
    }

    pub fn rematch(&self) {
        self.imp().duel.borrow_mut().rematch = Rematch::Asked;
        self.send(Command::Rematch);
    }

    pub fn is_fair(&self) -> bool {
        let duel = self.imp().duel.borrow();
        let board = duel.position.as_ref().map(|position| position.board());
        duel.setup.is_some_and(|setup| setup.dealt)
            && board.is_some_and(|board| ai::duel::is_solved(board.shape(), board.colors()))
    }

    pub fn describe(&self) {
        if let Some(position) = self.position() {
            self.context().bridge.tell(&self.names().glance(&position));
        }
    }

    pub fn open_review(&self) {
        if self.review().is_some_and(|review| !review.moves.is_empty()) {
            self.change(|duel| duel.showing = Showing::Review);
        } else {
            self.change(|duel| duel.showing = Showing::AwaitedReview);
            self.send(Command::Review);
        }
    }

    /// Shows the game itself again, after its review.
    pub fn return_to_game(&self) {
        self.change(|duel| duel.showing = Showing::Game);
        self.show_game(None);
        self.pace_computer();
    }

    pub fn advise(&self, color: Option<Color>) {
        self.context()
            .scene
            .set_signs(Signs::of_color(color.filter(|_| self.can_move())));
    }

    pub fn update(&self, update: &Update) {
        match update {
            Update::Began(setup) => {
                if self.imp().duel.borrow().rematch == Rematch::Asked
                    && setup.seats == [Seat::Human; 2]
                {
                    self.settings().swap_names();
                }
                let mut duel = self.imp().duel.borrow_mut();
                duel.setup = Some(*setup);
                duel.rematch = if duel.rematch == Rematch::Asked {
                    Rematch::Begun
                } else {
                    Rematch::No
                };
            }
            Update::Game(Event::Replaced(position)) => self.take_position(position, None),
            Update::Game(Event::Moved(ripple, position)) => {
                self.take_position(position, Some(ripple.clone()));
                self.context().bridge.play(Sound::Move);
            }
            Update::Stands(standing) => {
                self.change(|duel| duel.standing = *standing);
                self.show_caption();
                self.pace_computer();
                if self.phase() == Phase::Result {
                    self.settings().set_knows_duel(true);
                    self.send(Command::Review);
                }
            }
            Update::Review(review) => self.change(|duel| {
                duel.review = Some(review.clone());
                if duel.showing == Showing::AwaitedReview && !review.moves.is_empty() {
                    duel.showing = Showing::Review;
                }
            }),
        }
    }

    pub fn answer(&self, reply: &Reply) {
        let (bridge, names) = (&self.context().bridge, self.names());
        // The page shows most replies itself, so only a typed one is also written.
        let say = |channel, words: &str| {
            if channel != Channel::Reply || !bridge.was_typed() {
                bridge.announce(words);
            }
            if bridge.was_typed() {
                bridge.say(channel, words);
            }
        };
        match reply {
            Reply::Played(player, color) => say(Channel::Log, &names.played(*player, *color)),
            Reply::Position(position) => {
                say(
                    Channel::Log,
                    &format!("{}. {}", names.score(position), names.title(position)),
                );
                match position.outcome() {
                    Some(Outcome::Won(winner)) if names.beats_you(winner) => {
                        bridge.play(Sound::Loss)
                    }
                    Some(Outcome::Won(_)) => {
                        self.context().scene.celebrate();
                        bridge.play(Sound::Win);
                    }
                    Some(Outcome::Draw) => bridge.play(Sound::Win),
                    None => {}
                }
            }
            Reply::Board(_) => {}
            Reply::Par(verdict) => say(Channel::Reply, &names.outlook(*verdict)),
            Reply::Hint(hint) => {
                say(
                    Channel::Reply,
                    &tr!("Hint: {}", self.context().look().color_name(hint.color)),
                );
                let words = names.hint(hint);
                bridge.announce(&words);
                if self.phase() == Phase::Review {
                    self.return_to_game();
                }
                self.advise(Some(hint.color));
                self.context().caption.say(&words, "advice");
            }
        }
    }

    fn change(&self, change: impl FnOnce(&mut Duel)) {
        change(&mut self.imp().duel.borrow_mut());
        widgets::emit_changed(self);
    }

    fn take_position(&self, position: &Arc<Position>, ripple: Option<Arc<Ripple>>) {
        let mut duel = self.imp().duel.borrow_mut();
        let ripple = ripple.filter(|_| duel.showing != Showing::Review);
        (duel.position, duel.review, duel.showing) = (Some(position.clone()), None, Showing::Game);
        drop(duel);
        self.show_game(ripple);
    }

    fn show_game(&self, ripple: Option<Arc<Ripple>>) {
        if let Some(position) = self.position() {
            let scene = Scene {
                is_waiting: !self.can_move(),
                ..scene::of(&position, &self.names())
            };
            self.context().scene.show_after(ripple, scene);
        }
    }

    /// The computer moves after a pause, but not during a review.
    fn pace_computer(&self) {
        let imp = self.imp();
        imp.pause.stop();
        if imp.duel.borrow().standing.computers_turn {
            imp.pause.start_on(self, PAUSE, |state| {
                if state.phase() == Phase::Playing {
                    state.send(Command::Proceed);
                }
            });
        }
    }

    fn show_caption(&self) {
        let Some(position) = self.position() else {
            return;
        };
        let context = self.context();
        let is_stuck = self.can_move()
            && position
                .moves()
                .all(|color| position.gain(color).is_empty());
        let duel = self.imp().duel.borrow();
        let is_opening = !duel.standing.can_undo;
        let has_just_swapped = duel.rematch == Rematch::Begun && is_opening;
        let advice = wording::standstill(&position)
            .or_else(|| is_stuck.then(|| tr!("Nothing to take this turn: play any colour")))
            .or_else(|| has_just_swapped.then(|| self.names().swapped()))
            .or_else(|| (!self.settings().knows_duel()).then(wording::rules));
        match advice {
            Some(text) if text == context.caption.text() => {}
            Some(text) => {
                // The rules come back after each hint, and were spoken at the start.
                if is_opening || text != wording::rules() {
                    context.announce(&text);
                }
                context.caption.say(&text, "advice");
            }
            None => context.caption.say(&context.scorecard.note(), ""),
        }
    }

    fn settings(&self) -> &DuelSettings {
        self.imp().settings.get().expect("it is made with them")
    }
}
