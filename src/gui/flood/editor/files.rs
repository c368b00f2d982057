//! Opening and saving the editor's board.

use gtk::gio;
use gtk::prelude::*;
use tr::tr;

use crate::controller::flood::{Command, EditorCommand};
use crate::formats::printable;
use crate::gui::flood::state::FloodState;

pub async fn open(parent: gtk::Widget, state: FloodState) {
    let chooser = chooser(&parent, &tr!("Open Board"), gtk::FileChooserAction::Open);
    match chosen_file(chooser).await.map(|file| file.path()) {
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
    let chooser = chooser(&parent, &tr!("Save Board"), gtk::FileChooserAction::Save);
    chooser.set_current_name(&tr!("board.txt"));
    let Some((file, text)) = chosen_file(chooser).await.zip(text) else {
        return;
    };
    let name = printable(&file.basename().unwrap_or_default().to_string_lossy());
    let saved = file.replace_contents_future(text, None, false, gio::FileCreateFlags::NONE);
    state.bridge().tell(&match saved.await {
        Ok(_) => tr!("Saved as {}", name),
        Err((_, error)) => tr!("Cannot save {}: {}", name, printable(error.message())),
    });
}

/// In a Flatpak, this chooser is the portal's.
fn chooser(
    parent: &gtk::Widget,
    title: &str,
    action: gtk::FileChooserAction,
) -> gtk::FileChooserNative {
    let window = parent.root().and_downcast::<gtk::Window>();
    let chooser = gtk::FileChooserNative::new(Some(title), window.as_ref(), action, None, None);
    chooser.set_modal(true);
    chooser
}

async fn chosen_file(chooser: gtk::FileChooserNative) -> Option<gio::File> {
    let accepted = chooser.run_future().await == gtk::ResponseType::Accept;
    let file = chooser.file().filter(|_| accepted);
    chooser.destroy();
    file
}
