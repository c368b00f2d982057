//! The duel. [`state`] follows the controller, and [`mod@panel`] shows the scores with the colours or
//! the result.

mod actions;
mod card;
mod chart;
mod form;
mod panel;
mod review;
mod rules;
mod scene;
mod scoreboard;
mod settings;
mod state;
mod wording;

use gtk::prelude::*;
use gtk::{gio, glib};

pub use self::card::card;
pub use self::form::add_start_actions;
use self::panel::DuelPanel;
pub use self::settings::DuelSettings;
pub use self::state::DuelState;
use super::mode::{Mode, ModePanel, ModeReview, Phase, way_back};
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
        let is_over = self.position()?.outcome().is_some();
        self.shows_copy().then(|| way_back(is_over))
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
