//! The editor, which is the page while no game is played on the board.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::FloodPage;
use crate::controller::flood::{Command, EditorCommand, phrases};
use crate::controller::printable;
use crate::gui::flood::deal_form;
use crate::gui::widgets;
use crate::model::flood::{Color, Deal};
use crate::model::grid::{Coord, Shaped};

#[derive(Default)]
pub struct Editor {
    brush: Cell<Option<Color>>,
}

impl FloodPage {
    /// The colour that paints. Until the player picks one, it is not the colour of a blank board.
    pub(super) fn brush(&self) -> Color {
        let picked = self.imp().editor.brush.get().or(Color::new(2));
        picked
            .filter(|&color| self.allows(color))
            .unwrap_or_default()
    }

    pub(super) fn set_brush(&self, color: Color) {
        if self.allows(color) {
            self.imp().editor.brush.set(Some(color));
            self.bridge()
                .announce(&tr!("Painting with {}", phrases::color_name(color)));
            self.show_preview();
        }
    }

    pub(super) fn paint(&self, at: Coord) {
        if self.standing().is_none() {
            self.edit(EditorCommand::Paint(at, self.brush()));
        }
    }

    pub(super) fn play_board(&self) {
        self.edit(EditorCommand::Play(
            deal_form::usual_deal(&self.settings()).level,
        ));
    }

    pub(super) fn choose_board(&self) {
        let picture = self.imp().board.picture();
        let Some(board) = &picture.board else { return };
        let start = Deal {
            shape: board.shape(),
            colors: board.colors(),
            ..deal_form::usual_deal(&self.settings())
        };
        deal_form::ask(
            self,
            &tr!("Board"),
            &tr!("_Apply"),
            start,
            glib::clone!(
                #[weak(rename_to = page)]
                self,
                move |chosen| {
                    page.settings().set_flood_level(chosen.level.word());
                    page.edit(EditorCommand::Resize(chosen.shape, chosen.colors));
                }
            ),
        );
    }

    pub(super) fn open_board(&self) {
        let (page, chooser) = (
            self.clone(),
            self.chooser(&tr!("Open Board"), gtk::FileChooserAction::Open),
        );
        glib::spawn_future_local(async move {
            match chosen_file(chooser).await.map(|file| file.path()) {
                Some(Some(path)) => page.edit(EditorCommand::Open(path)),
                Some(None) => widgets::toast(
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
            widgets::toast(&page, &message);
        });
    }

    fn edit(&self, command: EditorCommand) {
        self.send(Command::Editor(command));
    }

    fn allows(&self, color: Color) -> bool {
        self.imp()
            .board
            .picture()
            .board
            .as_ref()
            .is_some_and(|board| board.allows(color))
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
