//! The game for one. [`state`] follows the controller, and each phase has a panel.

mod actions;
mod caption;
mod game;
mod gauge;
mod lessons;
mod moves;
mod next_steps;
mod placement;
mod playback;
mod playing;
mod replies;
mod result;
mod review;
mod state;
mod timeline;
mod verdict;
mod wording;

use gtk::prelude::*;
use gtk::{gio, glib};

use self::playback::Playback;
use self::playing::Playing;
use self::result::ResultPanel;
pub use self::state::SoloState;
use super::mode::{Mode, ModePanel, ModeReview, Phase, way_back};
use crate::gui::places::InnerLevel;
use crate::model::grid::Coord;

pub fn panel(state: &SoloState) -> Box<dyn ModePanel> {
    fn make<P: IsA<glib::Object> + glib::object::IsClass>(state: &SoloState) -> Box<P> {
        Box::new(glib::Object::builder().property("state", state).build())
    }
    match state.phase() {
        Phase::Playing => make::<Playing>(state),
        Phase::Result => make::<ResultPanel>(state),
        Phase::Playback => make::<Playback>(state),
        Phase::Review => {
            let state = state.clone();
            Box::new(ModeReview::new(move || review::opening(&state)))
        }
    }
}

impl Mode for SoloState {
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
        self.game().describe(wording::name)
    }

    fn details(&self) -> String {
        self.game().describe(wording::details)
    }

    fn inner_level(&self) -> Option<InnerLevel> {
        let is_over = !self.standing()?.status.is_open();
        self.shows_copy().then(|| way_back(is_over))
    }

    fn headline(&self) -> String {
        self.title()
    }

    fn activate_cell(&self, at: Coord) {
        if self.game().lacks_ring() {
            self.place_ring(at);
        } else if let Some(color) = self.context().scene.color_at(at) {
            self.play(color);
        }
    }

    fn open_review(&self) {
        self.open_review();
    }
}
