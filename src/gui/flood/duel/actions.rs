//! What the duel's buttons, menu items and keys do.

use gtk::gio;
use gtk::prelude::*;

use super::state::DuelState;
use crate::controller::flood::duel::Command;
use crate::controller::flood::{self, Question};
use crate::gui::widgets::{add_action, add_action_with, enable_while};
use crate::model::flood::Color;

/// The actions that take the place of the page's own during a duel, so that its keys and menus
/// serve both games.
pub fn of_the_duel(state: &DuelState) -> gio::SimpleActionGroup {
    let actions = gio::SimpleActionGroup::new();
    for (name, command, needs) in [
        ("undo", flood::Command::Undo, "can-undo"),
        ("redo", flood::Command::Redo, "can-redo"),
        ("hint", flood::Command::Ask(Question::Hint), "can-move"),
        ("restart", flood::Command::Restart, "active"),
        ("copy", flood::Command::Code, "active"),
        ("new", flood::Command::Duel(Command::Another), "active"),
        ("rematch", flood::Command::Duel(Command::Rematch), "active"),
    ] {
        let send = move |state: &DuelState| state.bridge().send(command.clone());
        enable_while(&add_action(&actions, name, state, send), state, needs);
    }
    add_action(&actions, "describe", state, DuelState::describe);
    add_action(&actions, "review", state, DuelState::ask_for_review);
    add_action(&actions, "watch", state, |_| {}).set_enabled(false);
    add_action_with(&actions, "color", state, |state, number: i32| {
        Color::new(number).inspect(|&color| state.play(color));
    });
    actions
}

/// Exchanges the actions of `spare` for those of `page` that have one of these names.
pub fn exchange(page: &gio::SimpleActionGroup, spare: &gio::SimpleActionGroup, names: &[String]) {
    for name in names {
        let [of_page, of_spare] = [page, spare].map(|group| {
            let action = group.lookup_action(name);
            group.remove_action(name);
            action
        });
        of_spare.inspect(|action| page.add_action(action));
        of_page.inspect(|action| spare.add_action(action));
    }
}
