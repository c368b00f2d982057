//! Opening and saving the editor's board.

use gtk::gio;
use gtk::prelude::*;
use tr::tr;

use crate::controller::flood::{Command, EditorCommand};
use crate::formats::printable;
use crate::gui::flood::state::FloodState;
use crate::gui::widgets::choose_files;

pub async fn open(parent: gtk::Widget, state: FloodState) {
    let files = choose_files(&parent, &tr!("Open Board"), |_| {}).await;
    match files.first().map(|file| file.path()) {
        Some(Some(path)) => state.send(Command::Editor(EditorCommand::Open(path))),
        Some(None) => state.bridge().tell(&tr!(
            "That file is not on this computer: copy it here first"
        )),
        None => {}
    }
}

/// Saves the board as it is printed.
pub async fn save(parent: gtk::Widget, state: FloodState) {
    let text = state.position().board().map(|board| board.to_string());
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
    state.bridge().tell(&match saved.await {
        Ok(_) => tr!("Saved as {}", name),
        Err((_, error)) => tr!("Cannot save {}: {}", name, printable(error.message())),
    });
}
