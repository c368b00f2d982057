//! The game as the window knows it. The controller's messages become its properties, which the
//! templates bind to, and its `send` is the widgets' one way to the controller.

use std::cell::{Cell, OnceCell, RefCell};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use tr::tr;

use super::position::Position;
use super::settings::FloodSettings;
use super::{reasons, wording};
use crate::ai::advisor;
use crate::ai::puzzles::PuzzleNumber;
use crate::ai::reasons::Reason;
use crate::ai::review::{Map, Review};
use crate::controller::flood::{Analysis, Command, FloodIt, Origin, Outlook, Par, Update, Wait};
use crate::controller::{Message, Protocol};
use crate::gui::bridge::Bridge;
use crate::gui::caption::Caption;
use crate::gui::history::Scorecard;
use crate::gui::sounds::Sound;
use crate::gui::widgets::Timer;
use crate::model::flood::{Board, Color, Deal, Event, Standing, Status};

/// Work that ends sooner than this is not worth a word.
const PATIENCE: Duration = Duration::from_millis(150);

/// Which panel the page shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, glib::Enum)]
#[enum_type(name = "FloodMode")]
pub enum Mode {
    #[default]
    Playing,
    Editor,
    Result,
    Review,
    Playback,
}

#[derive(Clone, Default, glib::Boxed)]
#[boxed_type(name = "FloodReviewed")]
pub struct Reviewed(pub Option<Arc<Review>>);

#[derive(Clone, Default, glib::Boxed)]
#[boxed_type(name = "FloodMapped")]
pub struct Mapped(pub Option<Arc<Map>>);

/// A board, and the moves that solve it.
#[derive(Clone, Default, glib::Boxed)]
#[boxed_type(name = "FloodSolution")]
pub struct Solution(pub Option<Arc<(Board, Vec<Color>)>>);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::FloodState)]
    pub struct FloodState {
        pub(super) bridge: OnceCell<Bridge>,
        pub(super) origin: Cell<Origin>,
        pub(super) par: Cell<Option<Par>>,
        pub(super) busy: Cell<Option<Wait>>,
        /// What has kept the player waiting for long enough to notice.
        pub(super) wait: Cell<Option<Wait>>,
        pub(super) patience: Timer,
        #[property(get)]
        settings: FloodSettings,
        #[property(get)]
        scorecard: Scorecard,
        #[property(get)]
        position: Position,
        #[property(get, set, builder(Mode::Playing))]
        mode: Cell<Mode>,
        #[property(get, set)]
        title: RefCell<String>,
        #[property(get, set)]
        urgency: RefCell<String>,
        #[property(get, set)]
        subtitle: RefCell<String>,
        #[property(get)]
        caption: Caption,
        #[property(get, set)]
        stars: Cell<u32>,
        #[property(get, set)]
        can_review: Cell<bool>,
        #[property(get, set)]
        map: RefCell<Mapped>,
        #[property(get, set)]
        editing: Cell<bool>,
        #[property(get, set)]
        has_game: Cell<bool>,
        /// Whether there is a game on a board that the solver takes.
        #[property(get, set)]
        solvable: Cell<bool>,
        #[property(get, set)]
        can_hint: Cell<bool>,
        #[property(get, set)]
        can_undo: Cell<bool>,
        #[property(get, set)]
        can_redo: Cell<bool>,
        #[property(get, set)]
        lost: Cell<bool>,
        #[property(get, set)]
        review: RefCell<Reviewed>,
        #[property(get, set)]
        solution: RefCell<Solution>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for FloodState {
        const NAME: &str = "FloodState";
        type Type = super::FloodState;
    }

    #[glib::derived_properties]
    impl ObjectImpl for FloodState {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> =
                LazyLock::new(|| ["began", "won"].map(|name| Signal::builder(name).build()));
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct FloodState(ObjectSubclass<imp::FloodState>);
}

impl FloodState {
    pub fn follow(&self, bridge: &Bridge) {
        self.imp().bridge.get_or_init(|| bridge.clone());
        bridge.watch(self, Self::take);
        let state = self;
        let follow_settings = glib::clone!(
            #[weak]
            state,
            move |settings: &FloodSettings, _: &_| {
                if state.position().look() != settings.look() {
                    wording::LOOK.set(settings.look());
                    state.position().set_look(settings.look());
                }
            }
        );
        self.settings().connect_notify_local(None, follow_settings);
        self.settings().connect_outlook_notify(glib::clone!(
            #[weak]
            state,
            move |_| {
                state.show_outlook(None);
                state.ask_for_analyses();
            }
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

    pub fn origin(&self) -> Origin {
        self.imp().origin.get()
    }

    /// The one after the puzzle that has just been won.
    pub fn next_puzzle(&self) -> Option<PuzzleNumber> {
        let is_won = self.position().standing()?.status == Status::Won;
        match self.origin() {
            Origin::Puzzle(puzzle) if is_won => puzzle.next(),
            _ => None,
        }
    }

    pub fn par(&self) -> Option<Par> {
        self.imp().par.get()
    }

    /// Speaks, if this is the game that is being played.
    pub fn announce(&self, text: &str) {
        if self.bridge().playing() == FloodIt::WORD {
            self.bridge().announce(text);
        }
    }

    /// Points a move out, and says why until the next one.
    pub fn show_reason(&self, reason: &Reason) {
        self.position().explain(reason);
        let now = self
            .position()
            .standing()
            .filter(|now| now.status == Status::Playing);
        let left = now.and_then(|now| now.rules.limit?.checked_sub(now.moves));
        let (mut text, needed) = (reasons::for_hint(reason), reason.line.len());
        if left.is_some_and(|left| needed > left as usize) {
            text = tr!(
                "Too few moves are left: the best way found takes {}. {}",
                needed,
                text
            );
        }
        self.caption().say(&text, "advice");
    }

    /// Plays a colour that was clicked or pressed.
    pub fn play(&self, color: Color) {
        let prospects = self.position().prospects();
        let takes_nothing =
            prospects.is_some_and(|it| it.gains.get(color.index()).is_some_and(Vec::is_empty));
        let is_dealing = self.imp().busy.get() == Some(Wait::Deal);
        match self.position().standing() {
            // The player can see that this board is on its way out, and has not seen the next.
            _ if self.imp().wait.get() == Some(Wait::Deal) => {}
            // One key too many deserves no rebuke, but without sight it must not pass in silence.
            Some(now) if !now.status.is_open() && self.imp().busy.get().is_none() => {
                self.bridge().announce(&self.title())
            }
            // Only the classic game makes a slip cost a move.
            Some(now) if !now.rules.classic && !is_dealing && takes_nothing => {
                let text = tr!("{} takes nothing.", wording::color_name(color));
                // The flood's own colour is most often the second half of a double click.
                match self.position().flood_color() == Some(color) {
                    true => self.announce(&text),
                    false => self.bridge().tell(&text),
                }
            }
            _ => self.send(Command::Switch(color)),
        }
    }

    /// Shows the game itself again, after a copy of it.
    pub fn return_to_game(&self) {
        let mode = match self.position().standing() {
            None => Mode::Editor,
            Some(now) if now.status.is_open() => Mode::Playing,
            Some(_) => Mode::Result,
        };
        if mode != self.mode() {
            self.set_mode(mode);
        }
    }

    fn take(&self, message: Message<FloodIt>) {
        if let Message::Update(update) = message {
            self.take_update(update);
        }
    }

    fn take_update(&self, update: Update) {
        let imp = self.imp();
        match update {
            Update::Game(event) => {
                self.position().apply(event.clone());
                match event {
                    Event::Stands(standing) => self.take_standing(standing),
                    Event::Flooded(_) => self.bridge().play(Sound::Move),
                    _ => {}
                }
            }
            Update::Began(origin) => {
                imp.origin.set(origin);
                imp.par.set(None);
                if let Origin::Dealt(deal) = origin {
                    self.settings().remember(&deal);
                }
                self.emit_by_name::<()>("began", &[]);
            }
            Update::Busy(wait) => {
                imp.busy.set(wait);
                let show = move |state: &Self| {
                    state.imp().wait.set(wait);
                    state.show_subtitle();
                };
                imp.patience.stop();
                match wait {
                    Some(_) => imp.patience.start_on(self, PATIENCE, show),
                    None => show(self),
                }
            }
            Update::Par(par) => {
                imp.par.set(Some(par));
                self.show_subtitle();
            }
            Update::ReviewWanted
                if self.can_review() && !matches!(self.origin(), Origin::Duel(_)) =>
            {
                self.set_mode(Mode::Review)
            }
            Update::ReviewWanted | Update::Duel(_) => {}
            Update::Outlook(outlook) => self.show_outlook(Some(outlook)),
            Update::Map(map) => self.set_map(Mapped(Some(map))),
            Update::Review(review) => self.set_review(Reviewed(Some(review))),
            Update::Playback(solution) => {
                self.show_outlook(None);
                self.set_mode(Mode::Playback);
                self.set_solution(Solution(Some(solution)));
            }
        }
    }

    fn take_standing(&self, standing: Option<Standing>) {
        let fits_solver = self
            .position()
            .board()
            .is_some_and(|board| advisor::can_solve(&board));
        let status = standing.map(|now| now.status);
        self.set_editing(standing.is_none());
        self.set_has_game(standing.is_some());
        self.set_solvable(fits_solver && standing.is_some());
        self.set_can_hint(fits_solver && status.is_some_and(Status::is_open));
        self.set_lost(status == Some(Status::Lost));
        match standing {
            Some(now) => {
                self.set_can_undo(now.can_undo);
                self.set_can_redo(now.can_redo);
            }
            None => self.imp().par.set(None),
        }
        let reviewable = |now: Standing| {
            !now.status.is_open() && (1..=Review::MOST_STEPS).contains(&(now.moves as usize))
        };
        self.set_can_review(fits_solver && standing.is_some_and(reviewable));
        self.set_title(wording::title(standing.as_ref()));
        self.set_urgency(standing.as_ref().map_or("", wording::urgency));
        self.show_subtitle();
        if standing.is_some_and(|now| now.moves > 0) && !self.settings().knows_goal() {
            self.settings().set_knows_goal(true);
        }
        self.set_map(Mapped(None));
        self.set_review(Reviewed(None));
        self.show_outlook(None);
        self.return_to_game();
        self.ask_for_analyses();
    }

    fn show_subtitle(&self) {
        let imp = self.imp();
        // The stars depend on par, as the subtitle does.
        if self
            .position()
            .standing()
            .is_some_and(|now| now.status == Status::Won)
        {
            let stars = self
                .bridge()
                .snapshot::<FloodIt>()
                .map_or(0, |game| game.stars());
            self.set_stars(u32::from(stars));
        }
        self.set_subtitle(wording::subtitle(
            &self.position(),
            imp.par.get(),
            imp.wait.get(),
        ));
    }

    fn is_first_game(&self) -> bool {
        let is_usual = |deal: Deal| (deal.level, deal.start) == Default::default();
        !self.settings().knows_goal()
            && matches!(self.origin(), Origin::Dealt(deal) if is_usual(deal))
    }

    /// Without an outlook, the caption says which game this is, or to a new player what to do.
    fn show_outlook(&self, outlook: Option<Outlook>) {
        let (text, tone) = match outlook {
            Some(outlook @ Outlook::CanWin) => (wording::outlook(outlook), "good"),
            Some(outlook @ Outlook::CannotWin) => (wording::outlook(outlook), "bad"),
            Some(outlook) => (wording::outlook(outlook), ""),
            None if self.editing() => (String::new(), ""),
            None if matches!(self.origin(), Origin::Duel(_)) => return,
            None if self.is_first_game() => {
                let goal = tr!("Grow from the ring until the board is one colour.");
                let way = (tr!("First Puzzle"), "flood.puzzle(uint32 1)");
                return self.caption().invite(&goal, &way.0, way.1);
            }
            None => (wording::origin(&self.position(), self.origin()), ""),
        };
        if outlook == Some(Outlook::CannotWin) {
            self.announce(&text);
        }
        self.caption().say(&text, tone);
    }

    /// Has the solver work out, in the background, what the page is about to show.
    fn ask_for_analyses(&self) {
        if self.imp().par.get().is_none() {
            self.send(Command::Analyze(Analysis::Par));
        }
        let Some(now) = self.position().standing() else {
            return;
        };
        if self.can_review() {
            self.send(Command::Analyze(Analysis::Review));
        }
        // Before the first move there is nothing to tell, and the game is not yet a helped one.
        let is_counted = now.status == Status::Playing && now.rules.limit.is_some();
        if is_counted && now.moves > 0 && self.settings().outlook() {
            self.send(Command::Analyze(Analysis::Outlook));
        }
    }
}
