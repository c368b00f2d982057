//! What the page's buttons, menu items and keys do.

use gtk::gio;
use tr::tr;

use super::editor::Editor;
use super::state::{FloodState, Mode};
use super::{deal_form, wording};
use crate::controller::flood::{Command, EditorCommand, Question};
use crate::controller::language;
use crate::gui::widgets::{self, add_action, add_action_with};
use crate::model::flood::Color;

pub fn add(
    actions: &gio::SimpleActionGroup,
    page: &gtk::Widget,
    state: &FloodState,
    editor: &Editor,
) {
    for (name, command, needs) in [
        ("restart", Command::Restart, "has-game"),
        ("play-on", Command::PlayOn, "lost"),
        ("hint", Command::Ask(Question::Hint), "can-hint"),
        ("edit", Command::Editor(EditorCommand::Enter), "has-game"),
        ("watch", Command::Watch, "solvable"),
        ("copy", Command::Code, "solvable"),
    ] {
        let action = add_action(actions, name, state, move |state| {
            state.send(command.clone())
        });
        widgets::enable_while(&action, state, needs);
    }
    add_action(actions, "new", state, |state| {
        state.send(Command::Deal(state.settings().usual_deal()))
    });
    add_action(actions, "daily", state, |state| {
        state.send(Command::Daily(language::today()))
    });
    add_action(actions, "own-game", state, FloodState::return_to_game);
    add_action(actions, "describe", state, |state| {
        state.bridge().tell(&wording::state(&state.position()))
    });
    add_action_with(actions, "rewind", state, rewind);
    let game = state.clone();
    add_action(actions, "new-custom", page, move |page| {
        choose_deal(page, game.clone())
    });

    // These mean one thing in a game, and another in the editor.
    let undo = add_action(actions, "undo", editor, |editor| {
        match editor.game().mode() {
            Mode::Editor => editor.undo(),
            _ => editor.game().send(Command::Undo),
        }
    });
    let redo = add_action(actions, "redo", editor, |editor| {
        match editor.game().mode() {
            Mode::Editor => editor.redo(),
            _ => editor.game().send(Command::Redo),
        }
    });
    widgets::enable_while(&undo, state, "can-undo");
    widgets::enable_while(&redo, state, "can-redo");
    add_action_with(actions, "color", editor, |editor, number: i32| {
        match (Color::new(number), editor.game().mode()) {
            (Some(color), Mode::Editor) => editor.set_brush(color),
            (Some(_), Mode::Playback) => editor.game().return_to_game(),
            (Some(color), _) => editor.game().play(color),
            (None, _) => {}
        }
    });
    editor.add_actions(actions);
}

/// Goes back to a move that the review has marked, and shows the better one as a hint.
fn rewind(state: &FloodState, position: u32) {
    let (review, position) = (state.review().0, position as usize);
    state.send(Command::Rewind(position));
    let mark = review
        .iter()
        .flat_map(|review| &review.marks)
        .find(|mark| mark.position == position);
    state.position().hint(mark.map(|mark| mark.better));
}

fn choose_deal(page: &gtk::Widget, state: FloodState) {
    let usual = state.settings().usual_deal();
    deal_form::ask(
        page,
        &tr!("Custom Game"),
        &tr!("_Deal"),
        usual,
        move |deal| state.send(Command::Deal(deal)),
    );
}
