//! The game for one as the window knows it, from the controller's updates.

use std::cell::{OnceCell, Ref, RefCell};
use std::collections::HashMap;
use std::marker::PhantomData;
use std::sync::{Arc, LazyLock};

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::{placement, wording};
use crate::ai::advisor;
use crate::ai::puzzles::{Chapter, PuzzleNumber};
use crate::ai::reasons::Reason;
use crate::ai::review::{Finish, Map, Review};
use crate::controller::GameId;
use crate::controller::flood::modes::solo::{Analysis, Command, Origin, Outlook, Update};
use crate::controller::flood::{self, BoardCopy, Par, Wait};
use crate::gui::flood::context::Context;
use crate::gui::flood::lesson::Lesson;
use crate::gui::flood::modes::mode::Phase;
use crate::gui::flood::puzzles;
use crate::gui::flood::scene::{Scene, Signs};
use crate::gui::sounds::Sound;
use crate::gui::widgets;
use crate::model::flood::{Board, Color, Deal, Event, Ripple, Standing, Status, Step};
use crate::model::grid::Coord;
use crate::storage::practice;

/// A board, and the moves that solve it.
pub type Solution = Arc<(Board, Vec<Color>)>;

/// What is on the page's board.
#[derive(Default)]
enum Showing {
    #[default]
    Game,
    /// The game, until its review is known.
    AwaitedReview,
    Review,
    Playback(Solution),
}

#[derive(Default)]
pub struct Game {
    picture: BoardCopy,
    /// The last move's ripple, kept to be animated when the next standing arrives.
    ripple: Option<Arc<Ripple>>,
    showing: Showing,
    map: Option<Arc<Map>>,
    /// The reason of the hint that has been given in this position.
    hint: Option<Arc<Reason>>,
    /// The step that the review shows.
    reviewed_step: usize,
    /// Those that the player has begun, by their step.
    lessons: HashMap<usize, Lesson>,
    pub origin: Origin,
    pub par: Option<Par>,
    pub stars: u8,
    pub review: Option<Arc<Review>>,
}

impl Game {
    fn is(&self, test: impl FnOnce(Standing) -> bool) -> bool {
        self.picture.standing.is_some_and(test)
    }

    /// Nothing, until there is a game.
    pub fn describe(&self, word: fn(&Board, &Standing, Origin, Option<Par>) -> String) -> String {
        let game = self.picture.board.as_ref().zip(self.picture.standing);
        game.map(|(board, now)| word(board, &now, self.origin, self.par))
            .unwrap_or_default()
    }

    /// How many more moves a lost game needed, once its review knows.
    pub fn shortfall(&self) -> Option<Finish> {
        let review = self.review.as_ref()?;
        let finish = review.finish(review.steps().len())?;
        let moves = finish
            .moves
            .checked_sub(self.picture.standing?.moves as usize)?;
        Some(Finish { moves, ..finish })
    }

    /// Whether the game waits for the player to place the ring.
    pub fn lacks_ring(&self) -> bool {
        let is_bare = |board: &Board| board.origin().is_none();
        self.picture.board.as_ref().is_some_and(is_bare) && self.is(|now| now.status.is_open())
    }

    fn title(&self) -> String {
        match self.picture.standing {
            Some(_) if self.lacks_ring() => tr!("Place the Ring"),
            Some(now) => wording::title(&now),
            None => String::new(),
        }
    }

    fn is_solvable(&self) -> bool {
        self.picture.board.as_ref().is_some_and(advisor::can_solve)
    }

    fn can_review(&self) -> bool {
        let fits = |moves| (1..=Review::MOST_STEPS).contains(&(moves as usize));
        self.is_solvable() && self.is(|now| !now.status.is_open() && fits(now.moves))
    }
}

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

    pub fn standing(&self) -> Option<Standing> {
        self.game().picture.standing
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

    /// Plays a colour that was clicked or pressed.
    pub fn play(&self, color: Color) {
        let context = self.context();
        let wait = context.waiting.current();
        let scene = context.scene.scene();
        let preview = scene
            .as_ref()
            .and_then(|scene| scene.previews.get(color.index()));
        let takes_nothing = preview.is_some_and(|preview| preview.gain.is_empty());
        let is_own = scene.is_some_and(|scene| scene.board.origin_color() == Some(color));
        match self.standing() {
            _ if self.phase() == Phase::Review => {
                let step = self.game().reviewed_step;
                self.change_lesson(step, |lesson| {
                    lesson.answer(color);
                });
            }
            // Ignore the move: the board shown is a copy, or is about to be replaced by a deal that
            // the player has not seen.
            _ if self.shows_copy() || context.waiting.noticed() == Some(Wait::Deal) => {}
            // One key too many is no error, but a screen reader must not stay silent.
            Some(now) if !now.status.is_open() && wait.is_none() => context.announce(&self.title()),
            Some(_) if wait != Some(Wait::Deal) && self.game().lacks_ring() => {
                context.bridge.tell(&tr!("Place the ring first."))
            }
            // Only the classic game makes a slip cost a move.
            Some(now) if !now.rules.classic && wait != Some(Wait::Deal) && takes_nothing => {
                let text = tr!("{} takes nothing.", context.look().color_name(color));
                // The flood's own colour is most often the second half of a double click.
                if is_own {
                    context.announce(&text)
                } else {
                    context.bridge.tell(&text)
                }
            }
            _ => context.bridge.send(flood::Command::Switch(color)),
        }
    }

    /// Places the ring on a cell that was clicked or pressed.
    pub fn place_ring(&self, at: Coord) {
        let context = self.context();
        // The cell means nothing on the board that is being dealt.
        if !self.shows_copy() && context.waiting.current() != Some(Wait::Deal) {
            let (row, column) = (at.y(), at.x());
            context.bridge.send(flood::Command::Place { row, column });
        }
    }

    /// The chapter whose idea is to be pictured: that of a puzzle, until its first move or hint.
    pub fn opening_chapter(&self) -> Option<Chapter> {
        let game = self.game();
        match game.origin {
            Origin::Puzzle(puzzle) if game.hint.is_none() && game.is(|now| now.moves == 0) => {
                Some(puzzle.chapter())
            }
            _ => None,
        }
    }

    pub fn hint(&self) -> Option<Arc<Reason>> {
        self.game().hint.clone()
    }

    pub fn keep_hint(&self, reason: Arc<Reason>) {
        self.change(|game| game.hint = Some(reason));
    }

    /// `None` unless that step of the review is a mistake.
    pub fn lesson(&self, step: usize) -> Option<Lesson> {
        let game = self.game();
        let mistake = game
            .review
            .as_ref()?
            .mistakes()
            .find(|it| it.position == step)?;
        let begun = game.lessons.get(&step).cloned();
        Some(begun.unwrap_or_else(|| Lesson::new(&mistake.exercise)))
    }

    pub fn change_lesson(&self, step: usize, change: impl FnOnce(&mut Lesson)) {
        if let Some(mut lesson) = self.lesson(step) {
            change(&mut lesson);
            self.change(|game| drop(game.lessons.insert(step, lesson)));
        }
    }

    /// Shows the board before that step: with its lesson, or else with dots on what the move took.
    pub fn show_reviewed(&self, step: usize) {
        let (context, review) = (self.context(), self.game().review.clone());
        let Some(review) = review else { return };
        self.imp().game.borrow_mut().reviewed_step = step;
        let board = &review.boards()[step];
        context.scene.show(match self.lesson(step) {
            Some(lesson) => {
                context.seen.note(board);
                lesson.scene()
            }
            None if matches!(review.steps()[step], Step::Place(_)) => {
                placement::scene(&review, step)
            }
            None => Scene::flood(board.clone())
                .with_signs(Signs::of_color(review.steps()[step].color())),
        });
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
                let mut game = self.imp().game.borrow_mut();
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

    fn change(&self, change: impl FnOnce(&mut Game)) {
        change(&mut self.imp().game.borrow_mut());
        widgets::emit_changed(self);
    }

    fn take_event(&self, event: &Event) {
        let context = self.context();
        self.return_to_game();
        self.imp().game.borrow_mut().picture.apply(event);
        match event {
            Event::Replaced(_) => {}
            Event::Painted(at, color) => context.scene.paint(*at, *color),
            Event::Flooded(ripple) => {
                self.imp().game.borrow_mut().ripple = Some(ripple.clone());
                context.bridge.play(Sound::Move);
            }
            Event::Stands(_) => self.take_standing(),
        }
    }

    fn take_standing(&self) {
        let mut game = self.imp().game.borrow_mut();
        (game.map, game.review, game.showing) = (None, None, Showing::Game);
        game.hint = None;
        game.lessons.clear();
        let ripple = game.ripple.take();
        drop(game);
        self.show_game(ripple);
        let settings = &self.context().settings;
        if self.game().is(|now| now.moves > 0) && !settings.knows_goal() {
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
        let Some(board) = self.game().picture.board.clone() else {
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

    /// Without an outlook, the caption has a puzzle's idea, or tells a new player what to do.
    fn show_outlook(&self, outlook: Option<Outlook>) {
        let (context, game) = (self.context(), self.game());
        let is_usual = |deal: Deal| (deal.level, deal.start) == Default::default();
        let is_first_game = !context.settings.knows_goal()
            && matches!(game.origin, Origin::Dealt(deal) if is_usual(deal));
        let (text, tone) = match outlook {
            Some(outlook @ Outlook::CanWin) => (wording::outlook(outlook), "good"),
            Some(outlook @ Outlook::CannotWin) => (wording::outlook(outlook), "bad"),
            Some(outlook) => (wording::outlook(outlook), ""),
            None if is_first_game => {
                let goal = tr!("Click a colour next to the ring. Make the whole board one colour.");
                if context.caption.text() != goal {
                    context.announce(&goal);
                }
                return context.caption.invite(
                    &goal,
                    &tr!("First Puzzle"),
                    "flood.puzzle(uint32 1)",
                );
            }
            None => match game.origin {
                Origin::Puzzle(puzzle) => (puzzles::wording::idea(puzzle.chapter()), "advice"),
                _ if game.lacks_ring() => (
                    tr!("Click the group where the flood should start. That costs no move."),
                    "advice",
                ),
                _ => (String::new(), ""),
            },
        };
        if outlook == Some(Outlook::CannotWin) {
            context.announce(&text);
        }
        context.caption.say(&text, tone);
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
