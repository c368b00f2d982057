//! What the page offers the window.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::ConcentrationPage;
use crate::controller::concentration::{Command, Deal};
use crate::controller::{GameKind, language};
use crate::gui::concentration::{deal_form, explain, wording};
use crate::gui::keys::{self, Key};
use crate::gui::page::GamePage;
use crate::gui::widgets;

impl ConcentrationPage {
    pub(super) fn add_actions(&self) {
        let add = |name, activate: fn(&Self)| {
            widgets::add_action(&self.imp().actions, name, self, activate);
        };
        add("new", Self::deal);
        add("new-custom", Self::choose_deal);
        add("daily", Self::deal_daily);
        add("restart", |page| page.send(Command::Restart));
        add("pause", |page| {
            page.send(Command::Pause(!page.tempo().paused))
        });
        add("describe", Self::describe);
    }

    fn deal_daily(&self) {
        let today = language::today();
        let is_open = self.imp().table.picture().outcome.is_none();
        if is_open && self.imp().known.borrow().day == Some(today) {
            widgets::tell(self, &tr!("This is today’s deal"));
        } else {
            self.send(Command::Deal(Deal::daily(today)));
        }
    }

    fn choose_deal(&self) {
        let chosen = glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |deal| page.send(Command::Deal(deal))
        );
        deal_form::ask(self, &self.settings(), chosen);
    }

    fn describe(&self) {
        if let Some(state) = self.state() {
            let turns = wording::turns(self.imp().table.picture().turns);
            let time = wording::clock(self.tempo().clock.elapsed());
            widgets::tell(self, &tr!("{}. {} in {}", state, turns, time));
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
        self.upcast_ref()
    }

    fn deal(&self) {
        self.send(Command::Deal(deal_form::usual_deal(&self.settings())));
    }

    fn focus_board(&self) {
        self.imp().table.grid().focus_cursor();
    }

    fn headline(&self) -> String {
        self.imp().title.label().into()
    }

    fn actions(&self) -> &gio::SimpleActionGroup {
        &self.imp().actions
    }

    fn menu(&self) -> gio::MenuModel {
        gio::Menu::new().upcast()
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = vec![Key::explained("Return space", tr!("Flip the card"))];
        keys.extend(keys::of_every_game(self.kind()));
        keys.push(Key::new("<Control>p", tr!("Pause"), "concentration.pause"));
        keys
    }

    fn legend(&self) -> gtk::Widget {
        explain::legend(self.rule(), self.four_color())
    }

    fn rules(&self) -> gtk::Widget {
        explain::rules(self.rule(), self.four_color())
    }

    fn preferences(&self) -> adw::PreferencesGroup {
        explain::preferences(&self.settings())
    }
}
