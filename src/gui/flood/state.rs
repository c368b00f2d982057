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
use super::wording;
use crate::ai::advisor::{self, Review};
use crate::controller::flood::{
    Analysis, Command, FloodIt, Origin, Outlook, Par, Reply, Update, Wait,
};
use crate::controller::{Message, Parting, Protocol};
use crate::gui::bridge::{Bridge, Channel};
use crate::gui::history::Scorecard;
use crate::gui::widgets::Timer;
use crate::model::flood::{Board, Color, Event, Standing, Status};

/// Work that ends sooner than this is not worth a word.
const PATIENCE: Duration = Duration::from_millis(150);
/// A longer game has more moves than a review can show.
const MOST_MOVES_REVIEWED: u32 = 1000;

/// Which panel the page shows. The nicks are the names of the stack's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "FloodMode")]
pub enum Mode {
    #[default]
    Playing,
    Editor,
    Result,
    Playback,
}

#[derive(Clone, Default, glib::Boxed)]
#[boxed_type(name = "FloodReviewed")]
pub struct Reviewed(pub Option<Arc<Review>>);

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
        pub(super) busy: Cell<bool>,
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
        title_style: RefCell<String>,
        #[property(get, set)]
        subtitle: RefCell<String>,
        #[property(get, set)]
        footnote: RefCell<String>,
        #[property(get, set)]
        footnote_style: RefCell<String>,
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

    /// Plays a colour that was clicked or pressed.
    pub fn play(&self, color: Color) {
        match self.position().standing() {
            // The player can see that this board is on its way out, and has not seen the next.
            _ if self.imp().wait.get() == Some(Wait::Deal) => {}
            // One key too many deserves no rebuke, but without sight it must not pass in silence.
            Some(now) if !now.status.is_open() && !self.imp().busy.get() => {
                self.bridge().announce(&self.title())
            }
            _ => self.send(Command::Switch(color)),
        }
    }

    /// Shows the game itself again, after a copy of it.
    pub fn return_to_game(&self) {
        let standing = self.position().standing();
        self.set_title(wording::title(standing.as_ref()));
        self.set_title_style(match standing.map(|now| now.status) {
            Some(Status::Won) => "success",
            Some(Status::Lost) => "error",
            _ => "",
        });
        self.show_subtitle();
        let mode = match standing {
            None => Mode::Editor,
            Some(now) if now.status.is_open() => Mode::Playing,
            Some(_) => Mode::Result,
        };
        if mode != self.mode() {
            self.set_mode(mode);
        }
    }

    fn take(&self, message: Message<FloodIt>) {
        match message {
            Message::Update(update) => self.take_update(update),
            Message::Reply(reply) => self.take_reply(&reply),
            Message::Refusal(refusal) => self.bridge().refuse(&wording::refusal(&refusal)),
            Message::Parted(Parting::PutAside, game) => {
                let text = match game.rules {
                    Some(_) => tr!("Unfinished game put aside"),
                    None => tr!("Painted board put aside"),
                };
                self.bridge()
                    .offer(&text, FloodIt::WORD, FloodIt::restore(game).into());
            }
            Message::Parted(..) | Message::Shared(_) => {}
        }
    }

    fn take_update(&self, update: Update) {
        let imp = self.imp();
        match update {
            Update::Game(event) => {
                self.position().apply(event.clone());
                if let Event::Stands(standing) = event {
                    self.take_standing(standing);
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
                imp.busy.set(wait.is_some());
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
            Update::Outlook(outlook) => self.show_outlook(Some(outlook)),
            Update::Review(review) => self.set_review(Reviewed(Some(review))),
            Update::Playback(solution) => {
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
        self.set_review(Reviewed(None));
        self.show_outlook(None);
        self.return_to_game();
        self.ask_for_analyses();
    }

    fn take_reply(&self, reply: &Reply) {
        let (bridge, words) = (self.bridge(), wording::reply(reply));
        match reply {
            Reply::Board => {}
            Reply::Legend(_) => bridge.ask_for_legend(),
            // The page shows these itself.
            Reply::Count(_) | Reply::Won | Reply::Lost => {
                bridge.announce(&words);
                if bridge.was_typed() {
                    bridge.say(Channel::Log, &words);
                }
            }
            Reply::Why(why) => bridge.say(Channel::Reply, &super::reasons::for_hint(why)),
            _ if bridge.was_typed() => bridge.say(Channel::Reply, &words),
            Reply::Hint(color) => bridge.announce(&tr!("Hint: {}", wording::color_name(*color))),
            Reply::Code(code) => {
                gtk::gdk::Display::default()
                    .inspect(|display| display.clipboard().set_text(&code.to_string()));
                bridge.tell(&tr!("Game code copied"));
            }
            Reply::Par(_) | Reply::Solution(_) => {}
        }
        match reply {
            Reply::Count(now) if now.status == Status::FloodedLate => {
                bridge.announce(&self.title())
            }
            Reply::Won => self.emit_by_name("won", &[]),
            Reply::Hint(color) => {
                self.return_to_game();
                self.position().hint(Some(*color));
            }
            _ => {}
        }
    }

    fn show_subtitle(&self) {
        let imp = self.imp();
        self.set_subtitle(wording::subtitle(
            &self.position(),
            imp.par.get(),
            imp.wait.get(),
        ));
    }

    /// Without an outlook, the footnote says which game this is.
    fn show_outlook(&self, outlook: Option<Outlook>) {
        let text = outlook.map_or_else(
            || wording::origin(&self.position(), self.origin()),
            wording::outlook,
        );
        if outlook == Some(Outlook::CannotWin) {
            self.bridge().announce(&text);
        }
        self.set_footnote(text);
        self.set_footnote_style(match outlook {
            Some(Outlook::CanWin) => "success",
            Some(Outlook::CannotWin) => "error",
            Some(Outlook::Unknown) => "",
            None => "dim-label",
        });
    }

    /// Has the solver work out, in the background, what the page is about to show.
    fn ask_for_analyses(&self) {
        if self.imp().par.get().is_none() {
            self.send(Command::Analyze(Analysis::Par));
        }
        let Some(now) = self.position().standing() else {
            return;
        };
        if !now.status.is_open() && now.moves <= MOST_MOVES_REVIEWED {
            self.send(Command::Analyze(Analysis::Review));
        }
        // Before the first move there is nothing to tell, and the game is not yet a helped one.
        let is_counted = now.status == Status::Playing && now.rules.limit.is_some();
        if is_counted && now.moves > 0 && self.settings().outlook() {
            self.send(Command::Analyze(Analysis::Outlook));
        }
    }
}
