//! What the duel's buttons, menu items and keys do.

use gtk::gio;

use super::state::DuelState;
use crate::controller::flood::modes::duel;
use crate::controller::flood::{Command, Question};
use crate::gui::flood::modes::mode::add_color_action;
use crate::gui::widgets::{add_action, enable_while};

pub fn of(state: &DuelState) -> gio::SimpleActionGroup {
    let actions = gio::SimpleActionGroup::new();
    let add = |name, activate: fn(&DuelState)| add_action(&actions, name, state, activate);
    enable_while(
        &add("undo", |state| state.send(Command::Undo)),
        state,
        "can-undo",
    );
    enable_while(
        &add("redo", |state| state.send(Command::Redo)),
        state,
        "can-redo",
    );
    enable_while(
        &add("hint", |state| state.send(Command::Ask(Question::Hint))),
        state,
        "can-move",
    );
    add("restart", |state| state.send(Command::Restart));
    add("copy", |state| state.send(Command::Code));
    add("new", |state| state.send(duel::Command::Another));
    add("rematch", DuelState::rematch);
    enable_while(
        &add("own-game", DuelState::return_to_game),
        state,
        "shows-copy",
    );
    add("describe", DuelState::describe);
    add("review", DuelState::open_review);
    add_color_action(&actions, state, DuelState::play);
    actions
}
