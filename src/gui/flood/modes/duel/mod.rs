//! The duel. [`state`] follows the controller, and [`mod@panel`] shows the scores with the colours or
//! the result.

mod actions;
mod card;
mod chart;
mod form;
mod panel;
mod refusal;
mod review;
mod rules;
mod scene;
mod scoreboard;
mod settings;
mod state;
mod wording;

use gtk::prelude::*;
use gtk::{gio, glib};
use tr::tr;

pub use self::card::card;
pub use self::form::add_start_actions;
use self::panel::DuelPanel;
pub use self::refusal::refusal;
pub use self::settings::DuelSettings;
pub use self::state::DuelState;
use super::mode::{Mode, ModePanel, ModeReview, Phase};
use crate::gui::places::InnerLevel;
use crate::model::grid::Coord;

pub fn panel(state: &DuelState) -> Box<dyn ModePanel> {
    if state.phase() == Phase::Review {
        let state = state.clone();
        Box::new(ModeReview::new(move || review::opening(&state)))
    } else {
        Box::new(DuelPanel::new(state))
    }
}

impl Mode for DuelState {
    fn object(&self) -> &glib::Object {
        self.upcast_ref()
    }

    fn actions(&self) -> gio::SimpleActionGroup {
        actions::of(self)
    }

    fn phase(&self) -> Phase {
        self.phase()
    }

    fn name(&self) -> String {
        self.position()
            .map(|position| wording::name(&position))
            .unwrap_or_default()
    }

    fn details(&self) -> String {
        self.position()
            .map(|position| wording::details(&position, self.is_fair()))
            .unwrap_or_default()
    }

    fn inner_level(&self) -> Option<InnerLevel> {
        let label = match self.position()?.outcome() {
            None => tr!("My Game"),
            Some(_) => tr!("Result"),
        };
        self.shows_copy().then_some(InnerLevel {
            label: Some(label),
            action: "flood.own-game",
        })
    }

    fn rules(&self) -> Option<gtk::Widget> {
        Some(rules::page(self.context().look()))
    }

    fn headline(&self) -> String {
        self.title()
    }

    fn activate_cell(&self, at: Coord) {
        if let Some(color) = self.context().scene.color_at(at) {
            self.play(color);
        }
    }

    fn open_review(&self) {
        self.open_review();
    }
}
