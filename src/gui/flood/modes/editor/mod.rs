//! The editor: a board on which no game is played.

mod actions;
mod files;
mod panel;
mod state;
mod strokes;

use gtk::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use self::panel::EditorPanel;
pub use self::state::EditorState;
use super::mode::{Mode, ModePanel};
use crate::gui::flood::wording;
use crate::gui::places::InnerLevel;
use crate::model::grid::Coord;

pub fn panel(state: &EditorState) -> Box<dyn ModePanel> {
    Box::new(EditorPanel::new(state))
}

impl Mode for EditorState {
    fn object(&self) -> &glib::Object {
        self.upcast_ref()
    }

    fn actions(&self) -> gio::SimpleActionGroup {
        actions::of(self)
    }

    fn name(&self) -> String {
        tr!("Your Own Board")
    }

    fn details(&self) -> String {
        self.context()
            .scene
            .scene()
            .map(|scene| wording::board(&scene.board))
            .unwrap_or_default()
    }

    fn inner_level(&self) -> Option<InnerLevel> {
        self.has_way_back().then(|| InnerLevel {
            label: Some(tr!("My Game")),
            action: "flood.leave-editor",
        })
    }

    fn headline(&self) -> String {
        tr!("Editor")
    }

    fn activate_cell(&self, at: Coord) {
        self.begin_stroke(at);
    }

    fn paints(&self) -> bool {
        true
    }

    fn drag_over_cell(&self, at: Coord) {
        self.paint(at);
    }
}
