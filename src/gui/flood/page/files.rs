//! Opening and saving the editor's board.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::FloodPage;
use crate::controller::flood::EditorCommand;
use crate::controller::printable;
use crate::gui::widgets;

impl FloodPage {
    pub(super) fn open_board(&self) {
        let (page, chooser) = (
            self.clone(),
            self.chooser(&tr!("Open Board"), gtk::FileChooserAction::Open),
        );
        glib::spawn_future_local(async move {
            match chosen_file(chooser).await.map(|file| file.path()) {
                Some(Some(path)) => page.edit(EditorCommand::Open(path)),
                Some(None) => widgets::tell(
                    &page,
                    &tr!("That file is not on this computer: copy it here first"),
                ),
                None => {}
            }
        });
    }

    /// Saves the board as it is printed.
    pub(super) fn save_board(&self) {
        let Some(text) = self
            .imp()
            .board
            .picture()
            .board
            .as_ref()
            .map(ToString::to_string)
        else {
            return;
        };
        let (page, chooser) = (
            self.clone(),
            self.chooser(&tr!("Save Board"), gtk::FileChooserAction::Save),
        );
        chooser.set_current_name(&tr!("board.txt"));
        glib::spawn_future_local(async move {
            let Some(file) = chosen_file(chooser).await else {
                return;
            };
            let name = printable(&file.basename().unwrap_or_default().to_string_lossy());
            let message = match file
                .replace_contents_future(text, None, false, gio::FileCreateFlags::NONE)
                .await
            {
                Ok(_) => tr!("Saved as {}", name),
                Err((_, error)) => tr!("Cannot save {}: {}", name, printable(error.message())),
            };
            widgets::tell(&page, &message);
        });
    }

    /// In a Flatpak, this chooser is the portal's.
    fn chooser(&self, title: &str, action: gtk::FileChooserAction) -> gtk::FileChooserNative {
        let window = self.root().and_downcast::<gtk::Window>();
        let chooser = gtk::FileChooserNative::new(Some(title), window.as_ref(), action, None, None);
        chooser.set_modal(true);
        chooser
    }
}

async fn chosen_file(chooser: gtk::FileChooserNative) -> Option<gio::File> {
    let accepted = chooser.run_future().await == gtk::ResponseType::Accept;
    let file = chooser.file().filter(|_| accepted);
    chooser.destroy();
    file
}
