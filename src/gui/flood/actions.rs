//! What the page's buttons, menu items and keys do.

use gtk::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::editor::Editor;
use super::state::{FloodState, Mode};
use super::{deal_form, wording};
use crate::controller::flood::{Command, Question};
use crate::controller::language;
use crate::gui::widgets::{self, add_action, add_action_with};
use crate::model::flood::{Color, Deal, Level};
use crate::model::grid::Shape;

pub fn add(
    actions: &gio::SimpleActionGroup,
    page: &gtk::Widget,
    state: &FloodState,
    editor: &Editor,
) {
    for (name, command, needs) in [
        ("restart", Command::Restart, "has-game"),
        ("play-on", Command::PlayOn, "lost"),
        ("hint", Command::Ask(Question::Why), "can-hint"),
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
    let back = add_action(actions, "own-game", state, FloodState::return_to_game);
    state
        .bind_property("mode", &back, "enabled")
        .transform_to(|_, mode: Mode| Some(matches!(mode, Mode::Review | Mode::Playback)))
        .sync_create()
        .build();
    add_action(actions, "describe", state, |state| {
        state.bridge().tell(&wording::state(&state.position()))
    });
    let review = add_action(actions, "review", state, |state| {
        state.set_mode(Mode::Review)
    });
    widgets::enable_while(&review, state, "can-review");
    add_action_with(actions, "size", state, |state, side: i32| {
        let (usual, shape) = (
            state.settings().usual_deal(),
            Shape::new(side as usize, side as usize),
        );
        state.send(Command::Deal(Deal {
            shape: shape.unwrap_or(usual.shape),
            ..usual
        }));
    });
    add_level(actions, state);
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
            (Some(_), Mode::Playback | Mode::Review) => {}
            (Some(color), _) => editor.game().play(color),
            (None, _) => {}
        }
    });
    let game = state.clone();
    add_action(actions, "new-duel", page, move |page| {
        super::duel::ask(page, game.bridge(), &game.settings())
    });
    add_action(actions, "next", state, |state| match state.next_puzzle() {
        Some(puzzle) => state.send(Command::Puzzle(puzzle)),
        None => state.send(Command::Deal(state.settings().usual_deal())),
    });
    editor.add_actions(actions);
    super::puzzles::add_actions(actions, page, state);
    super::practice::add_action_to(actions, page, state);
}

/// Its state is the usual level, which the menu ticks.
fn add_level(actions: &gio::SimpleActionGroup, state: &FloodState) {
    let usual = state.settings().flood_level().to_variant();
    let action = gio::SimpleAction::new_stateful("level", Some(glib::VariantTy::STRING), &usual);
    action.connect_activate(glib::clone!(
        #[weak]
        state,
        move |_, word| {
            if let Some(level) = word.and_then(|word| Level::from_word(word.str()?)) {
                state.send(Command::Deal(Deal {
                    level,
                    ..state.settings().usual_deal()
                }));
            }
        }
    ));
    actions.add_action(&action);
    state
        .settings()
        .connect_flood_level_notify(move |settings| {
            action.set_state(&settings.flood_level().to_variant())
        });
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
