//! What the page needs of a mode: of its state, and of its widgets.

use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use crate::gui::places::InnerLevel;
use crate::gui::review::{Analysis, ReviewPanel};
use crate::gui::widgets::add_action_with;
use crate::model::flood::Color;
use crate::model::grid::Coord;

/// Which of its panels a mode shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Result,
    Review,
    Playback,
}

/// A mode's state. It has no widgets, so it is tested without a window.
pub trait Mode {
    /// The state as an object. Its signal `changed` follows every change.
    fn object(&self) -> &glib::Object;

    /// They are in the group `flood` for as long as the mode is alive.
    fn actions(&self) -> gio::SimpleActionGroup;

    fn phase(&self) -> Phase {
        Phase::Playing
    }

    /// Which game this is, such as "Puzzle 12".
    fn name(&self) -> String;

    /// What a player may want to know of the board besides.
    fn details(&self) -> String;

    /// The level that Escape and the back button leave before they leave the game.
    fn inner_level(&self) -> Option<InnerLevel>;

    /// The illustrated rules, if they are not those of the game for one.
    fn rules(&self) -> Option<gtk::Widget> {
        None
    }

    /// How the game stands, in a few words.
    fn headline(&self) -> String;

    fn activate_cell(&self, at: Coord);

    /// Whether a finger's drag goes to [`Mode::drag_over_cell`], and so does not move a zoomed board.
    fn paints(&self) -> bool {
        false
    }

    fn drag_over_cell(&self, _at: Coord) {}

    /// Shows the review as soon as it is known.
    fn open_review(&self) {}
}

/// The way out of a review or a solution, by the mode's action `own-game`.
pub fn way_back(is_over: bool) -> InnerLevel {
    InnerLevel {
        label: Some(if is_over {
            tr!("Result")
        } else {
            tr!("My Game")
        }),
        action: "flood.own-game",
    }
}

/// Adds `color`, which the colour buttons and the digit keys activate with their number.
pub fn add_color_action<S: IsA<glib::Object>>(
    actions: &gio::SimpleActionGroup,
    state: &S,
    pick: fn(&S, Color),
) {
    add_action_with(actions, "color", state, move |state, number: i32| {
        if let Some(color) = Color::new(number) {
            pick(state, color);
        }
    });
}

/// The widgets of one phase of a mode. They are made when it begins, and dropped when it ends.
pub trait ModePanel {
    /// What goes above the board.
    fn heading(&self) -> gtk::Widget;

    /// What goes below it.
    fn body(&self) -> gtk::Widget;

    /// Called once the widgets are in the window, and after every change of the state.
    fn refresh(&self) {}

    /// Returns false if the board should have the focus instead.
    fn take_focus(&self) -> bool {
        false
    }
}

/// An analysis with the step to open it on.
pub type Opening = (Rc<dyn Analysis>, usize);

/// The review panel as a mode's panel.
pub struct ModeReview {
    panel: ReviewPanel,
    is_open: std::cell::Cell<bool>,
    analyze: Box<dyn Fn() -> Option<Opening>>,
}

impl ModeReview {
    /// `analyze` gives what is known so far.
    pub fn new(analyze: impl Fn() -> Option<Opening> + 'static) -> Self {
        Self {
            panel: ReviewPanel::default(),
            is_open: false.into(),
            analyze: Box::new(analyze),
        }
    }
}

impl ModePanel for ModeReview {
    fn heading(&self) -> gtk::Widget {
        self.panel.heading().upcast()
    }

    fn body(&self) -> gtk::Widget {
        self.panel.clone().upcast()
    }

    fn refresh(&self) {
        match (self.analyze)() {
            Some((analysis, _)) if self.is_open.replace(true) => self.panel.update(analysis),
            Some((analysis, step)) => self.panel.open(analysis, step),
            None => {}
        }
    }

    fn take_focus(&self) -> bool {
        self.panel.focus();
        true
    }
}
