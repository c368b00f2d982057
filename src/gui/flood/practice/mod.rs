//! Practice on the player's own mistakes, in a dialog that leaves the game on the page alone.

mod sitting;
mod view;

use gtk::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use self::sitting::Sitting;
use self::view::PracticeView;
use super::state::FloodState;
use crate::gui::keys::{self, Key};
use crate::gui::widgets::{self, Dialog, add_action};

pub fn add_action_to(actions: &gio::SimpleActionGroup, page: &gtk::Widget, state: &FloodState) {
    let state = state.clone();
    add_action(actions, "practice", page, move |page| {
        glib::spawn_future_local(open(page.clone(), state.clone()));
    });
}

async fn open(page: gtk::Widget, state: FloodState) {
    let sitting = Sitting::begin(state.scorecard().store().clone()).await;
    let view = PracticeView::new(sitting, state.position().look());
    let dialog = Dialog::new(&tr!("Practice"), &view);
    // The board and the colours are the game's widgets, but here their action is an answer.
    dialog.insert_action_group("flood", Some(&view.actions()));
    keys::add(&dialog, &[Key::digits(String::new(), "flood.color")]);
    dialog.set_default_size(720, 720);
    widgets::present_over(&page, &dialog);
}
