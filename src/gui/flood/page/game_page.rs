//! What the page offers the window.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::gio;
use tr::tr;

use super::FloodPage;
use crate::controller::GameKind;
use crate::controller::flood::Command;
use crate::gui::flood::{deal_form, explain};
use crate::gui::keys::{self, Key};
use crate::gui::page::GamePage;
use crate::model::flood::Color;

impl GamePage for FloodPage {
    fn kind(&self) -> GameKind {
        GameKind::Flood
    }

    fn title(&self) -> String {
        tr!("Flood It")
    }

    fn widget(&self) -> &gtk::Widget {
        self.upcast_ref()
    }

    fn deal(&self) {
        self.send(Command::Deal(deal_form::usual_deal(&self.settings())));
    }

    fn focus_board(&self) {
        self.imp().board.grid().focus_cursor();
    }

    fn headline(&self) -> String {
        self.imp().title.label().into()
    }

    fn actions(&self) -> &gio::SimpleActionGroup {
        &self.imp().actions
    }

    fn menu(&self) -> gio::MenuModel {
        self.imp().menu.get()
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![
            Key::digits(tr!("Play that colour"), "flood.color"),
            Key::explained("Return space", tr!("Play the cell's colour")),
        ];
        keys.extend(keys::of_every_game(self.kind()));
        keys.extend([
            Key::new("<Control>z", tr!("Undo"), "flood.undo"),
            Key::new("<Control><Shift>z", tr!("Redo"), "flood.redo"),
            Key::new("<Control>h", tr!("Hint"), "flood.hint"),
            Key::new("<Control>c", tr!("Copy game code"), "flood.copy"),
            Key::new("<Control>v", tr!("Paste game code"), "flood.paste"),
        ]);
        keys
    }

    fn legend(&self) -> gtk::Widget {
        let colors = self
            .imp()
            .board
            .picture()
            .board
            .as_ref()
            .map_or(0, |board| board.colors());
        explain::legend(colors.max(Color::CLASSIC), self.look())
    }

    fn rules(&self) -> gtk::Widget {
        explain::rules(self.look())
    }

    fn preferences(&self) -> adw::PreferencesGroup {
        explain::preferences(&self.settings())
    }
}
