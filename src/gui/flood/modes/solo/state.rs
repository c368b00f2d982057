//! The game for one as the window knows it, from the controller's updates.

use std::cell::{OnceCell, Ref, RefCell, RefMut};
use std::marker::PhantomData;
use std::sync::{Arc, LazyLock};

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::game::{Game, Showing, Solution};
use super::wording;
use crate::ai::puzzles::PuzzleNumber;
use crate::ai::review::Review;
use crate::controller::GameId;
use crate::controller::flood::modes::solo::{Analysis, Command, Origin, Update};
use crate::gui::flood::context::Context;
use crate::gui::flood::modes::mode::Phase;
use crate::gui::flood::scene::Scene;
use crate::gui::sounds::Sound;
use crate::gui::widgets;
use crate::model::flood::{Event, Ripple, Standing, Status};
use crate::storage::practice;

/// A new player is told the goal for this many moves.
const GUIDED_MOVES: u32 = 4;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::SoloState)]
    pub struct SoloState {
        pub(super) context: OnceCell<Context>,
        pub(super) game: RefCell<Game>,
        #[property(get = |state: &Self| state.game.borrow().title())]
        title: PhantomData<String>,
        #[property(get = |state: &Self| state.obj().describe_progress())]
        subtitle: PhantomData<String>,
        /// The style class of the title.
        #[property(get = |state: &Self| state.obj().standing().map_or("", |now| wording::urgency(&now)).into())]
        urgency: PhantomData<String>,
        #[property(get = |state: &Self| state.game.borrow().is(|_| true))]
        has_game: PhantomData<bool>,
        /// Whether the solver takes the board.
        #[property(get = |state: &Self| state.game.borrow().is_solvable())]
        solvable: PhantomData<bool>,
        #[property(get = |state: &Self| state.game.borrow().is_solvable() && state.game.borrow().is(|now| now.status.is_open()))]
        can_hint: PhantomData<bool>,
        #[property(get = |state: &Self| state.game.borrow().is(|now| now.can_undo))]
        can_undo: PhantomData<bool>,
        #[property(get = |state: &Self| state.game.borrow().is(|now| now.can_redo))]
        can_redo: PhantomData<bool>,
        #[property(get = |state: &Self| state.game.borrow().can_review())]
        can_review: PhantomData<bool>,
        #[property(get = |state: &Self| state.game.borrow().is(|now| now.status == Status::Lost))]
        lost: PhantomData<bool>,
        /// Whether the board shows something other than the game.
        #[property(get = |state: &Self| matches!(state.obj().phase(), Phase::Review | Phase::Playback))]
        shows_copy: PhantomData<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SoloState {
        const NAME: &str = "FloodSoloState";
        type Type = super::SoloState;
    }

    #[glib::derived_properties]
    impl ObjectImpl for SoloState {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// Its properties are read-only, and all derive from the game.
    pub struct SoloState(ObjectSubclass<imp::SoloState>);
}

impl SoloState {
    pub fn new(context: &Context) -> Self {
        let state: Self = glib::Object::new();
        state.imp().context.get_or_init(|| context.clone());
        let follow = glib::closure_local!(
            #[watch]
            state,
            move |_: glib::Object, _: glib::ParamSpec| {
                state.show_outlook(None);
                state.ask_for_analyses();
            }
        );
        context
            .settings
            .connect_closure("notify::outlook", false, follow);
        state
    }

    pub fn context(&self) -> &Context {
        self.imp().context.get().expect("it is made with one")
    }

    pub fn game(&self) -> Ref<'_, Game> {
        self.imp().game.borrow()
    }

    /// Unlike [`SoloState::change`], this tells no observer.
    pub(super) fn game_mut(&self) -> RefMut<'_, Game> {
        self.imp().game.borrow_mut()
    }

    pub fn standing(&self) -> Option<Standing> {
        self.game().copy.standing
    }

    pub fn phase(&self) -> Phase {
        let game = self.game();
        match game.showing {
            Showing::Review => Phase::Review,
            Showing::Playback(_) => Phase::Playback,
            _ if game.is(|now| !now.status.is_open()) => Phase::Result,
            _ => Phase::Playing,
        }
    }

    pub fn solution(&self) -> Option<Solution> {
        match &self.game().showing {
            Showing::Playback(solution) => Some(solution.clone()),
            _ => None,
        }
    }

    pub fn is_playing(&self, puzzle: PuzzleNumber) -> bool {
        let game = self.game();
        game.origin == Origin::Puzzle(puzzle) && game.is(|now| now.status.is_open())
    }

    pub fn open_review(&self) {
        if self.game().review.is_some() {
            self.change(|game| game.showing = Showing::Review);
        } else {
            self.change(|game| game.showing = Showing::AwaitedReview);
            self.context()
                .bridge
                .send(Command::Analyze(Analysis::Review));
        }
    }

    /// Shows the game itself again, after its review or its solution.
    pub fn return_to_game(&self) {
        if self.shows_copy() {
            self.change(|game| game.showing = Showing::Game);
            self.show_game(None);
        }
    }

    pub fn update(&self, update: &Update) {
        let context = self.context();
        match update {
            Update::Began(origin) => {
                let mut game = self.game_mut();
                (game.origin, game.par, game.stars) = (*origin, None, 0);
                drop(game);
                if let Origin::Dealt(deal) = origin {
                    context.settings.remember(deal);
                }
            }
            Update::Game(event) => self.take_event(event),
            Update::Par(par) => self.change(|game| game.par = Some(*par)),
            Update::Stars(stars) => self.change(|game| game.stars = *stars),
            Update::Outlook(outlook) => self.show_outlook(Some(*outlook)),
            Update::Map(map) => {
                self.change(|game| game.map = Some(map.clone()));
                if self.shows_map() {
                    context.scene.set_map(map.clone());
                }
            }
            Update::Review(id, review) => self.take_review(*id, review),
            Update::Playback(solution) => {
                self.show_outlook(None);
                self.change(|game| game.showing = Showing::Playback(solution.clone()));
            }
        }
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut Game)) {
        change(&mut self.game_mut());
        widgets::emit_changed(self);
    }

    fn take_event(&self, event: &Event) {
        let context = self.context();
        self.return_to_game();
        self.game_mut().copy.apply(event);
        match event {
            Event::Replaced(_) => {}
            Event::Painted(at, color) => context.scene.paint(*at, *color),
            Event::Flooded(ripple) => {
                self.game_mut().ripple = Some(ripple.clone());
                context.bridge.play(Sound::Move);
            }
            Event::Stands(_) => self.take_standing(),
        }
    }

    fn take_standing(&self) {
        let mut game = self.game_mut();
        (game.map, game.review, game.showing) = (None, None, Showing::Game);
        game.hint = None;
        game.lessons.clear();
        let ripple = game.ripple.take();
        drop(game);
        self.show_game(ripple);
        let settings = &self.context().settings;
        let has_learnt = |now: Standing| now.moves >= GUIDED_MOVES || now.status == Status::Won;
        if self.game().is(has_learnt) && !settings.knows_goal() {
            settings.set_knows_goal(true);
        }
        self.show_outlook(None);
        widgets::emit_changed(self);
        self.ask_for_analyses();
    }

    /// The mistakes of a whole game go to the history, for practice and Progress.
    fn take_review(&self, id: GameId, review: &Arc<Review>) {
        self.change(|game| {
            game.review = Some(review.clone());
            if let Showing::AwaitedReview = game.showing {
                game.showing = Showing::Review;
            }
        });
        if review.is_complete() && self.game().is(|now| !now.can_redo) {
            self.context()
                .scorecard
                .store()
                .save_review(id, practice::summary(review));
        }
    }

    /// The map is a win's reward. A lost board shows what was left.
    fn shows_map(&self) -> bool {
        self.phase() == Phase::Result && !self.lost()
    }

    fn show_game(&self, ripple: Option<Arc<Ripple>>) {
        let Some(board) = self.game().copy.board.clone() else {
            return;
        };
        let map = self.game().map.clone().filter(|_| self.shows_map());
        self.context().scene.show_after(
            ripple,
            Scene {
                map,
                ..Scene::flood(board)
            },
        );
    }

    fn describe_progress(&self) -> String {
        let wait = self
            .imp()
            .context
            .get()
            .and_then(|context| context.waiting.noticed());
        match (wait, self.standing()) {
            (Some(wait), now) => crate::gui::flood::wording::wait(wait, now.is_some()),
            (None, Some(now)) => self
                .context()
                .with_note(wording::subtitle(&now, self.game().par)),
            (None, None) => String::new(),
        }
    }

    /// Has the solver work out, in the background, what the page is about to show.
    fn ask_for_analyses(&self) {
        let context = self.context();
        let Some(now) = self.standing() else { return };
        // Before the first move there is nothing to tell, and the game is still a first try.
        let can_be_lost =
            now.status == Status::Playing && now.rules.limit.is_some() && now.moves > 0;
        let lacks_par = self.game().par.is_none();
        for (analysis, is_wanted) in [
            (Analysis::Par, lacks_par),
            (Analysis::Review, self.can_review()),
            (Analysis::Outlook, can_be_lost && context.settings.outlook()),
        ] {
            if is_wanted {
                context.bridge.send(Command::Analyze(analysis));
            }
        }
    }
}
