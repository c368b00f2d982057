//! A board as the window knows it, and what is being pointed out on it. The game has one, and
//! playback and the rules make their own.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::look::Look;
use crate::ai::reasons::Reason;
use crate::controller::flood::Picture;
use crate::model::flood::{Board, Color, Event, Rules, Standing, Status, Territory};
use crate::model::grid::{Coord, Shaped};

/// A larger board would hold the main thread up, so it has no outline, preview or counts.
const MOST_CELLS_SURVEYED: usize = 500_000;

/// A colour or none, as a property holds it.
#[derive(Clone, Copy, Default, PartialEq, glib::Boxed)]
#[boxed_type(name = "FloodPick")]
pub struct Pick(pub Option<Color>);

#[derive(Clone, Default, glib::Boxed)]
#[boxed_type(name = "FloodPlaces")]
pub struct Places(pub Rc<[Coord]>);

#[derive(Clone, glib::Boxed)]
#[boxed_type(name = "FloodChange")]
pub struct Change(pub Event);

/// What follows from the board while a game is played on it.
pub struct Prospects {
    pub territory: Territory,
    /// The cells that each colour would take.
    pub gains: Vec<Vec<Coord>>,
    /// How many cells of each colour are not yet held.
    pub left: Vec<usize>,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Position)]
    pub struct Position {
        pub(super) picture: RefCell<Picture>,
        /// Worked out when first needed after a change.
        pub(super) prospects: RefCell<Option<Rc<Prospects>>>,
        #[property(get, set)]
        look: Cell<Look>,
        /// The colour that wears a ring: a hint, or the editor's brush.
        #[property(get, set)]
        chosen: Cell<Pick>,
        /// The colour under the pointer or the keyboard's focus.
        #[property(get, set)]
        pointed: Cell<Pick>,
        /// The cells that the reason for the chosen colour speaks of.
        #[property(get, set)]
        marked: RefCell<Places>,
        /// The cells that a worse move took.
        #[property(get, set)]
        crossed: RefCell<Places>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Position {
        const NAME: &str = "FloodPosition";
        type Type = super::Position;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Position {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> = LazyLock::new(|| {
                [Signal::builder("changed")
                    .param_types([Change::static_type()])
                    .build()]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct Position(ObjectSubclass<imp::Position>);
}

impl Default for Position {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Position {
    /// Shows a board as if a game without a limit began on it.
    pub fn lay(&self, board: Board) {
        self.apply(Event::Replaced(Arc::new(board)));
        self.apply(Event::Stands(Some(Standing {
            rules: Rules {
                limit: None,
                classic: false,
            },
            status: Status::Playing,
            moves: 0,
            can_undo: false,
            can_redo: false,
        })));
    }

    /// Makes a move on this copy alone.
    pub fn flood(&self, color: Color) {
        let board = self.board().map(|board| board.clone());
        if let Some(mut board) = board {
            self.apply(Event::Flooded(Arc::new(board.flood(color))));
            self.apply(Event::Stands(self.standing()));
        }
    }

    pub fn apply(&self, event: Event) {
        self.imp().picture.borrow_mut().apply(&event);
        self.imp().prospects.take();
        if let Event::Stands(Some(_)) = event {
            self.hint(None);
        }
        self.emit_by_name::<()>("changed", &[&Change(event)]);
    }

    /// Rings a colour, and previews it until the pointer moves on.
    pub fn hint(&self, color: Option<Color>) {
        self.set_pointed(Pick(None));
        self.set_chosen(Pick(color));
        self.set_marked(Places::default());
        self.set_crossed(Places::default());
    }

    /// Hints at a move, and marks the cells that its reason speaks of.
    pub fn explain(&self, reason: &Reason) {
        self.hint(Some(reason.color()));
        self.set_marked(Places(reason.marked.as_slice().into()));
    }

    /// The cells that a colour would take.
    pub fn gain(&self, color: Option<Color>) -> Vec<Coord> {
        let gain = || self.prospects()?.gains.get(color?.index()).cloned();
        gain().unwrap_or_default()
    }

    pub fn board(&self) -> Option<Ref<'_, Board>> {
        Ref::filter_map(self.imp().picture.borrow(), |picture| {
            picture.board.as_ref()
        })
        .ok()
    }

    /// How the game stands. There is none in the editor.
    pub fn standing(&self) -> Option<Standing> {
        self.imp().picture.borrow().standing
    }

    pub fn colors(&self) -> u8 {
        self.board().map_or(0, |board| board.colors())
    }

    pub fn color_at(&self, at: Coord) -> Option<Color> {
        self.board().map(|board| board.color(at))
    }

    pub fn flood_color(&self) -> Option<Color> {
        self.board().map(|board| board.origin_color())
    }

    /// The colour whose gain is pointed out.
    pub fn previewed(&self) -> Option<Color> {
        let pointed = self
            .pointed()
            .0
            .filter(|&color| Some(color) != self.flood_color());
        self.standing().and(pointed.or(self.chosen().0))
    }

    pub fn prospects(&self) -> Option<Rc<Prospects>> {
        let board = self.standing().and(self.board());
        let board = board.filter(|board| board.shape().area() <= MOST_CELLS_SURVEYED)?;
        let mut known = self.imp().prospects.borrow_mut();
        let prospects = known.get_or_insert_with(|| {
            let territory = Territory::of(&board);
            let gains = Color::first(board.colors())
                .map(|color| territory.gain(&board, color))
                .collect();
            let mut left = vec![0; board.colors().into()];
            board.cells().for_each(|color| left[color.index()] += 1);
            left[board.origin_color().index()] -= territory.size();
            Rc::new(Prospects {
                territory,
                gains,
                left,
            })
        });
        Some(prospects.clone())
    }
}

/// The signals of whichever position is made their target: `changed` calls `on_change`, and a new
/// value of a property calls `on_notify`.
pub fn signals<W: IsA<glib::Object>>(
    widget: &W,
    on_change: fn(&W, &Event),
    on_notify: fn(&W, &str),
) -> glib::SignalGroup {
    let group = glib::SignalGroup::new::<Position>();
    let (changed, notified) = (widget.downgrade(), widget.downgrade());
    let closure = glib::closure_local!(move |_: Position, change: &Change| {
        changed
            .upgrade()
            .inspect(|widget| on_change(widget, &change.0));
    });
    group.connect_closure("changed", false, closure);
    group.connect_notify_local(None, move |_, property| {
        notified
            .upgrade()
            .inspect(|widget| on_notify(widget, property.name()));
    });
    group
}
