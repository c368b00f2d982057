//! The page around the table.

use adw::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::TableView;
use crate::controller::concentration::{Command, Deal};
use crate::controller::{GameKind, Update};
use crate::gui::bridge::Bridge;
use crate::gui::keys::{self, Key};
use crate::gui::page::GamePage;
use crate::gui::settings::Settings;
use crate::gui::widgets;

pub struct ConcentrationPage {
    table: TableView,
    bridge: Bridge,
    actions: gio::SimpleActionGroup,
}

impl ConcentrationPage {
    pub fn new(bridge: &Bridge, _: &Settings) -> Self {
        let table = TableView::plain();
        bridge
            .bind_property("typing", table.grid(), "rulers")
            .build();
        bridge.connect_update(glib::clone!(
            #[weak]
            table,
            move |update| {
                if let Update::Concentration(update) = update {
                    table.show(update);
                }
            }
        ));
        table.grid().connect_activated(glib::clone!(
            #[weak]
            bridge,
            move |at| bridge.send(Command::Pick(at))
        ));
        let actions = gio::SimpleActionGroup::new();
        widgets::add_action(&actions, "new", bridge, |bridge| {
            bridge.send(Command::Deal(Deal::standard(rand::random())))
        });
        widgets::add_action(&actions, "restart", bridge, |bridge| {
            bridge.send(Command::Restart)
        });
        Self {
            table,
            bridge: bridge.clone(),
            actions,
        }
    }
}

impl GamePage for ConcentrationPage {
    fn kind(&self) -> GameKind {
        GameKind::Concentration
    }

    fn title(&self) -> String {
        tr!("Concentration")
    }

    fn widget(&self) -> &gtk::Widget {
        self.table.upcast_ref()
    }

    fn deal(&self) {
        self.bridge
            .send(Command::Deal(Deal::standard(rand::random())));
    }

    fn focus_board(&self) {
        self.table.grid().focus_cursor();
    }

    fn actions(&self) -> &gio::SimpleActionGroup {
        &self.actions
    }

    fn menu(&self) -> gio::MenuModel {
        gio::Menu::new().upcast()
    }

    fn keys(&self) -> Vec<Key> {
        keys::of_every_game(self.kind())
    }

    fn legend(&self) -> gtk::Widget {
        gtk::Label::new(Some(&tr!("Flip two cards that match."))).upcast()
    }

    fn rules(&self) -> gtk::Widget {
        widgets::rules_page([])
    }

    fn preferences(&self) -> adw::PreferencesGroup {
        adw::PreferencesGroup::builder().title(self.title()).build()
    }
}
