//! The puzzles in the window: their map, and the ideas that they teach.

mod idea;
mod map;
mod progress;
mod tile;
pub mod wording;

use gtk::prelude::*;
use gtk::{gio, glib};
use tr::tr;

pub use self::idea::with_strategy;
use self::map::PuzzleMap;
use self::progress::Progress;
use super::state::FloodState;
use crate::ai::puzzles::PuzzleNumber;
use crate::controller::flood::{Command, Origin};
use crate::gui::widgets::{self, Dialog, add_action, add_action_with};

pub fn add_actions(actions: &gio::SimpleActionGroup, page: &gtk::Widget, state: &FloodState) {
    let game = state.clone();
    add_action(actions, "puzzles", page, move |page| {
        glib::spawn_future_local(open_map(page.clone(), game.clone()));
    });
    add_action_with(actions, "puzzle", state, |state, number: u32| {
        if let Some(puzzle) = PuzzleNumber::new(number) {
            state.send(Command::Puzzle(puzzle));
        }
    });
}

async fn open_map(page: gtk::Widget, state: FloodState) {
    let progress = state.scorecard().store().ask(Progress::read).await;
    let look = state.position().look();
    let map = PuzzleMap::new(&progress, look, page.width(), move |puzzle| {
        let is_open = state
            .position()
            .standing()
            .is_some_and(|now| now.status.is_open());
        let is_under_way =
            is_open && matches!(state.origin(), Origin::Puzzle(own) if own == puzzle);
        match is_under_way {
            true => state.return_to_game(),
            false => state.send(Command::Puzzle(puzzle)),
        }
    });
    let dialog = Dialog::new(&tr!("Puzzles"), &map);
    dialog.set_default_size(560, 720);
    GtkWindowExt::set_focus(&dialog, Some(&map.next_button()));
    widgets::present_over(&page, &dialog);
}
