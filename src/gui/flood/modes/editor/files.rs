//! Opening and saving the editor's board.

use gtk::prelude::*;
use tr::tr;

use crate::controller::flood::modes::editor::Command;
use crate::gui::flood::context::Context;
use crate::gui::widgets::{choose_files, save_file};

pub async fn open(context: Context) {
    let Some(parent) = context.page.upgrade() else {
        return;
    };
    let files = choose_files(&parent, &tr!("Open Board"), |_| {}).await;
    match files.first().map(|file| file.path()) {
        Some(Some(path)) => context.bridge.send(Command::Open(path)),
        Some(None) => context.bridge.tell(&tr!(
            "That file is not on this computer: copy it here first"
        )),
        None => {}
    }
}

/// Saves the board as it is printed.
pub async fn save(context: Context) {
    let Some(parent) = context.page.upgrade() else {
        return;
    };
    let Some(text) = context.scene.scene().map(|scene| scene.board.to_string()) else {
        return;
    };
    if let Some(outcome) = save_file(&parent, &tr!("Save Board"), &tr!("board.txt"), || text).await
    {
        context.bridge.tell(&outcome);
    }
}
