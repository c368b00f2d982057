//! What the editor's buttons and keys do.

use gtk::{gio, glib};
use tr::tr;

use super::files;
use super::state::EditorState;
use crate::controller::flood::modes::editor::Command;
use crate::gui::flood::deal_form;
use crate::gui::flood::modes::mode::add_color_action;
use crate::gui::widgets::{add_action, enable_while};
use crate::model::flood::Deal;
use crate::model::grid::Shaped;

pub fn of(state: &EditorState) -> gio::SimpleActionGroup {
    let actions = gio::SimpleActionGroup::new();
    let add = |name, activate: fn(&EditorState)| add_action(&actions, name, state, activate);
    enable_while(&add("undo", EditorState::undo), state, "can-undo");
    enable_while(&add("redo", EditorState::redo), state, "can-redo");
    add("new", |state| state.context().deal());
    add("describe", |state| {
        state.context().bridge.tell(&tr!("Editor"))
    });
    add("clear", EditorState::clear);
    add("resize", choose_board);
    add("leave-editor", |state| state.send(Command::Leave));
    add("play-board", |state| {
        state.send(Command::Play(usual_deal(state).level))
    });
    add("open", |state| {
        glib::spawn_future_local(files::open(state.context().clone()));
    });
    add("save", |state| {
        glib::spawn_future_local(files::save(state.context().clone()));
    });
    add_color_action(&actions, state, EditorState::set_brush);
    actions
}

fn usual_deal(state: &EditorState) -> Deal {
    state.context().settings.usual_deal()
}

fn choose_board(state: &EditorState) {
    let context = state.context().clone();
    let board = context
        .scene
        .scene()
        .map(|it| (it.board.shape(), it.board.colors(), it.board.start()));
    let Some((page, (shape, colors, start))) = context.page.upgrade().zip(board) else {
        return;
    };
    let present = Deal {
        shape,
        colors,
        start,
        ..usual_deal(state)
    };
    deal_form::ask(
        &page,
        &tr!("Board"),
        &tr!("_Apply"),
        present,
        move |chosen| {
            context.settings.set_flood_level(chosen.level.word());
            if (chosen.shape, chosen.colors, chosen.start) != (shape, colors, start) {
                context
                    .bridge
                    .send(Command::Resize(chosen.shape, chosen.colors, chosen.start));
            }
        },
    );
}
