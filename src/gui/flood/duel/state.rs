//! The duel as the window knows it. The controller's messages become its properties.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::sync::Arc;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::scene::Scene;
use super::wording::{self, Names};
use crate::ai;
use crate::controller::Message;
use crate::controller::flood::duel::{Command, Reply, Reviewed, Setup, Standing, Update};
use crate::controller::flood::{self, FloodIt, Origin, Wait};
use crate::gui::bridge::{Bridge, Channel};
use crate::gui::caption::Caption;
use crate::gui::flood::look::Look;
use crate::gui::flood::position::Pick;
use crate::gui::flood::wording::color_name;
use crate::gui::sounds::Sound;
use crate::gui::widgets::Timer;
use crate::model::duel::{Event, Outcome, Position};
use crate::model::flood::Color;
use crate::model::grid::Shaped;

/// How long the computer lets a move be seen before it answers.
const PAUSE: Duration = Duration::from_millis(550);

#[derive(Clone, Default, glib::Boxed)]
#[boxed_type(name = "FloodDuelAnalysis")]
pub struct Analysis(pub Option<Arc<Reviewed>>);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DuelState)]
    pub struct DuelState {
        pub(super) bridge: OnceCell<Bridge>,
        pub(super) setup: Cell<Option<Setup>>,
        pub(super) names: RefCell<Names>,
        /// The game's own position, whatever the scene shows.
        pub(super) position: RefCell<Option<Arc<Position>>>,
        pub(super) dealing: Cell<bool>,
        pub(super) pause: Timer,
        /// Whether the review opens as soon as it is worked out.
        pub(super) awaits_review: Cell<bool>,
        /// Whether the page's game is a duel.
        #[property(get, set)]
        active: Cell<bool>,
        #[property(get, set)]
        look: Cell<Look>,
        #[property(get, set)]
        scene: RefCell<Scene>,
        /// The colour of a hint, or the better move of the review.
        #[property(get, set)]
        advised: Cell<Pick>,
        /// The colour under the pointer or the keyboard's focus.
        #[property(get, set)]
        pointed: Cell<Pick>,
        /// `playing`, `result` or `review`.
        #[property(get, set, construct, default = Some("playing"))]
        panel: RefCell<String>,
        #[property(get, set)]
        title: RefCell<String>,
        #[property(get, set)]
        title_style: RefCell<String>,
        #[property(get)]
        caption: Caption,
        #[property(get, set)]
        summary: RefCell<String>,
        /// Whether it is a person's turn.
        #[property(get, set)]
        can_move: Cell<bool>,
        #[property(get, set)]
        can_undo: Cell<bool>,
        #[property(get, set)]
        can_redo: Cell<bool>,
        #[property(get, set)]
        can_review: Cell<bool>,
        #[property(get, set)]
        analysis: RefCell<Analysis>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelState {
        const NAME: &str = "FloodDuelState";
        type Type = super::DuelState;
    }

    #[glib::derived_properties]
    impl ObjectImpl for DuelState {}
}

glib::wrapper! {
    pub struct DuelState(ObjectSubclass<imp::DuelState>);
}

impl DuelState {
    pub fn join(&self, bridge: &Bridge) {
        self.imp().bridge.get_or_init(|| bridge.clone());
    }

    /// Calls `follow` on `owner`, for as long as it lives, when one of these properties is set.
    pub fn on<T: IsA<glib::Object>>(&self, properties: &[&str], owner: &T, follow: fn(&T)) {
        for &property in properties {
            let owner = owner.downgrade();
            self.connect_notify_local(Some(property), move |_, _| {
                owner.upgrade().inspect(follow);
            });
        }
    }

    pub fn bridge(&self) -> &Bridge {
        let bridge = self.imp().bridge.get();
        bridge.expect("the state follows the bridge")
    }

    pub fn send(&self, command: Command) {
        self.bridge().send(flood::Command::Duel(command));
    }

    pub fn names(&self) -> Ref<'_, Names> {
        self.imp().names.borrow()
    }

    /// The colour whose gain is pointed out.
    pub fn previewed(&self) -> Option<Color> {
        let pointed = self
            .pointed()
            .0
            .filter(|_| self.can_move() || self.panel() == "review");
        pointed.or(self.advised().0)
    }

    /// Plays a colour that was clicked or pressed.
    pub fn play(&self, color: Color) {
        // Out of turn a key deserves no rebuke, but without sight it must not pass in silence.
        if self.can_move() || self.imp().dealing.get() {
            self.bridge().send(flood::Command::Switch(color));
        } else {
            self.bridge().announce(&self.title());
        }
    }

    pub fn describe(&self) {
        let scene = self.scene();
        if let Some(position) = &scene.position {
            self.bridge().tell(&self.names().glance(position, &scene));
        }
    }

    pub fn ask_for_review(&self) {
        match self.can_review() {
            true => self.set_panel("review"),
            false => self.imp().awaits_review.set(true),
        }
    }

    /// Shows the game itself again, after its review.
    pub fn return_to_game(&self) {
        if let Some(position) = self.position() {
            self.show(Scene::new(&position, None));
        }
    }

    fn position(&self) -> Option<Arc<Position>> {
        self.imp().position.borrow().clone()
    }

    pub fn take(&self, message: Message<FloodIt>) {
        let imp = self.imp();
        match message {
            Message::Update(flood::Update::Began(origin)) => {
                imp.pause.stop();
                if let Origin::Duel(setup) = origin {
                    imp.setup.set(Some(setup));
                    imp.names.replace(Names::of(setup.seats));
                }
                if self.active() != matches!(origin, Origin::Duel(_)) {
                    self.set_active(!self.active());
                }
            }
            Message::Update(flood::Update::Busy(wait)) => imp.dealing.set(wait == Some(Wait::Deal)),
            Message::Update(flood::Update::ReviewWanted) if self.active() => self.ask_for_review(),
            Message::Update(flood::Update::Duel(update)) => self.take_update(update),
            Message::Reply(flood::Reply::Duel(reply)) => self.take_reply(reply),
            _ => {}
        }
    }

    fn take_update(&self, update: Update) {
        match update {
            Update::Game(Event::Replaced(position)) => self.show(Scene::new(&position, None)),
            Update::Game(Event::Moved(ripple, position)) => {
                self.show(Scene::new(&position, Some(ripple)));
                self.bridge().play(Sound::Move);
            }
            Update::Stands(standing) => self.take_standing(standing),
            Update::Review(game) => {
                self.set_summary(wording::summary(&game));
                self.set_can_review(!game.moves.is_empty());
                self.set_analysis(Analysis(Some(game)));
                if self.imp().awaits_review.take() {
                    self.ask_for_review();
                }
            }
        }
    }

    fn show(&self, scene: Scene) {
        let Some(position) = scene.position.clone() else {
            return;
        };
        let (outcome, names) = (position.outcome(), self.names().clone());
        self.imp().position.replace(Some(position.clone()));
        self.set_title(names.title(&position));
        self.set_title_style(match outcome {
            Some(Outcome::Won(winner)) if !names.beats_you(winner) => "success",
            _ => "",
        });
        self.set_advised(Pick(None));
        self.set_scene(scene);
        self.set_panel(outcome.map_or("playing", |_| "result"));
    }

    fn take_standing(&self, standing: Standing) {
        let (imp, Some(position)) = (self.imp(), self.position()) else {
            return;
        };
        let is_dealt = imp.setup.get().is_some_and(|setup| setup.dealt);
        let is_fair =
            is_dealt && ai::duel::is_solved(position.board().shape(), position.board().colors());
        let is_stuck = position
            .moves()
            .all(|color| self.scene().gain(color).is_empty());
        let is_asked = position.outcome().is_none() && !standing.computers_turn;
        let stuck =
            || (is_stuck && is_asked).then(|| tr!("Nothing to take this turn: play any colour"));
        let caption = wording::standstill(&position).or_else(stuck);
        self.caption().say(
            &caption.unwrap_or_else(|| wording::caption(&position, is_fair)),
            "",
        );
        imp.awaits_review.set(false);
        self.set_can_undo(standing.can_undo);
        self.set_can_redo(standing.can_redo);
        self.set_can_move(is_asked);
        self.set_can_review(false);
        self.set_analysis(Analysis(None));
        imp.pause.stop();
        if standing.computers_turn {
            imp.pause
                .start_on(self, PAUSE, |state| state.send(Command::Proceed));
        } else if position.outcome().is_some() {
            self.set_summary(tr!("Thinking…"));
            self.send(Command::Review);
        }
    }

    fn take_reply(&self, reply: Reply) {
        let (bridge, names) = (self.bridge(), self.names().clone());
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
            Reply::Played(player, color) => say(Channel::Log, &names.played(player, color)),
            Reply::Position(position) => {
                let (score, title) = (names.score(&position), names.title(&position));
                say(Channel::Log, &format!("{score}. {title}"));
                match position.outcome() {
                    Some(Outcome::Won(winner)) if names.beats_you(winner) => {
                        bridge.play(Sound::Loss)
                    }
                    Some(_) => bridge.play(Sound::Win),
                    None => {}
                }
            }
            Reply::Board(_) => {}
            Reply::Par(verdict) => say(Channel::Reply, &names.outlook(verdict)),
            Reply::Hint(color) => {
                say(Channel::Reply, &tr!("Hint: {}", color_name(color)));
                self.set_pointed(Pick(None));
                self.set_advised(Pick(Some(color)));
            }
        }
    }
}
