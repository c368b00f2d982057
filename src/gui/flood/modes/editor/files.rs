//! Opening and saving the editor's board.

use gtk::gio;
use gtk::prelude::*;
use tr::tr;

use crate::controller::flood::modes::editor::Command;
use crate::formats::printable;
use crate::gui::flood::context::Context;
use crate::gui::widgets::choose_files;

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
    let text = context.scene.scene().map(|scene| scene.board.to_string());
    let to_save = |chooser: &gtk::FileChooserNative| {
        chooser.set_action(gtk::FileChooserAction::Save);
        chooser.set_current_name(&tr!("board.txt"));
    };
    let mut files = choose_files(&parent, &tr!("Save Board"), to_save).await;
    let Some((file, text)) = files.pop().zip(text) else {
        return;
    };
    let name = printable(&file.basename().unwrap_or_default().to_string_lossy());
    let saved = file.replace_contents_future(text, None, false, gio::FileCreateFlags::NONE);
    context.bridge.tell(&match saved.await {
        Ok(_) => tr!("Saved as {}", name),
        Err((_, error)) => tr!("Cannot save {}: {}", name, printable(error.message())),
    });
}
