//! What the buttons, menu items and keys of the game for one do.

use gtk::gio;

use super::state::SoloState;
use super::wording;
use crate::controller::flood::Command;
use crate::controller::flood::modes::solo;
use crate::gui::flood::modes::mode::add_color_action;
use crate::gui::widgets::{add_action, enable_while};

pub fn of(state: &SoloState) -> gio::SimpleActionGroup {
    let actions = gio::SimpleActionGroup::new();
    let add = |name, needs, activate: fn(&SoloState)| {
        enable_while(&add_action(&actions, name, state, activate), state, needs);
    };
    add("undo", "can-undo", |state| send(state, Command::Undo));
    add("redo", "can-redo", |state| send(state, Command::Redo));
    add("restart", "has-game", |state| send(state, Command::Restart));
    add("hint", "can-hint", SoloState::next_hint);
    add("copy", "solvable", |state| send(state, Command::Code));
    add("watch", "solvable", |state| {
        send(state, solo::Command::Watch)
    });
    add("play-on", "lost", |state| {
        send(state, solo::Command::PlayOn)
    });
    add("review", "can-review", SoloState::open_review);
    add("own-game", "shows-copy", SoloState::return_to_game);
    add("describe", "has-game", describe);
    add_action(&actions, "new", state, |state| state.context().deal());
    add_color_action(&actions, state, SoloState::play);
    actions
}

fn send(state: &SoloState, command: impl Into<crate::controller::Command>) {
    state.context().bridge.send(command);
}

fn describe(state: &SoloState) {
    let context = state.context();
    let text = context
        .scene
        .scene()
        .map(|scene| wording::glance(state.title(), &scene, context.look()));
    context.bridge.tell(&text.unwrap_or_default());
}
