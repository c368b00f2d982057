//! What the page's buttons, menu items and keys do.

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

use super::{FloodPage, wording};
use crate::ai::advisor;
use crate::controller;
use crate::controller::flood::{Command, EditorCommand, Origin, Question, Show, Wait};
use crate::controller::language::{self, Prompt};
use crate::gui::flood::deal_form;
use crate::gui::page::GamePage;
use crate::gui::widgets;
use crate::model::flood::{Color, Status};
use crate::model::grid::Coord;

impl FloodPage {
    pub(super) fn add_actions(&self) {
        let actions = &self.imp().actions;
        for (name, command) in [
            ("restart", Command::Restart),
            ("play-on", Command::PlayOn),
            ("hint", Command::Ask(Question::Hint)),
            ("edit", Command::Editor(EditorCommand::Enter)),
            ("watch", Command::Solution(Show::Begin)),
            ("own-game", Command::Solution(Show::End)),
        ] {
            widgets::add_action(actions, name, self, move |page| page.send(command.clone()));
        }
        let add = |name, activate: fn(&Self)| widgets::add_action(actions, name, self, activate);
        add("undo", |page| match page.standing() {
            Some(_) => page.send(Command::Undo),
            None => page.undo_stroke(),
        });
        add("redo", |page| match page.standing() {
            Some(_) => page.send(Command::Redo),
            None => page.redo_stroke(),
        });
        add("new", Self::deal);
        add("new-custom", Self::choose_deal);
        add("daily", Self::deal_daily);
        add("describe", |page| {
            widgets::tell(page, &wording::state(&page.imp().board))
        });

        add("stop-watching", Self::stop_watching);
        add("clear", Self::clear_board);
        add("copy", Self::copy_code);
        add("paste", Self::paste_code);
        add("open", Self::open_board);
        add("save", Self::save_board);
        add("resize", Self::choose_board);
        add("play-board", Self::play_board);
        self.add_action_with("color", |page, number: i32| {
            Color::new(number)
                .into_iter()
                .for_each(|color| page.pick(color))
        });
        self.add_action_with("rewind", |page, position: u32| {
            page.rewind(position as usize)
        });
        // The window has the group too, for its menus; but only once the page is in it.
        self.insert_action_group("flood", Some(actions));
    }

    fn add_action_with<T: FromVariant>(&self, name: &str, activate: impl Fn(&Self, T) + 'static) {
        let action = gio::SimpleAction::new(name, Some(&T::static_variant_type()));
        action.connect_activate(glib::clone!(
            #[weak(rename_to = page)]
            self,
            move |_, value| value
                .and_then(T::from_variant)
                .into_iter()
                .for_each(|value| activate(&page, value))
        ));
        self.imp().actions.add_action(&action);
    }

    pub(super) fn enable_actions(&self) {
        let (standing, editor) = (self.standing(), &self.imp().editor);
        let status = standing.map(|now| now.status);
        let solvable = self
            .imp()
            .board
            .picture()
            .board
            .as_ref()
            .is_some_and(advisor::can_solve);
        for (names, enabled) in [
            (
                &["undo"][..],
                standing.map_or(editor.can_undo(), |now| now.can_undo),
            ),
            (
                &["redo"],
                standing.map_or(editor.can_redo(), |now| now.can_redo),
            ),
            (&["restart", "edit"], standing.is_some()),
            (&["hint"], solvable && status.is_some_and(Status::is_open)),
            (&["watch", "copy"], solvable && standing.is_some()),
            (
                &["open", "save", "resize", "clear", "play-board"],
                standing.is_none(),
            ),
        ] {
            names
                .iter()
                .for_each(|name| widgets::enable_action(&self.imp().actions, name, enabled));
        }
    }

    /// A colour's button or key.
    fn pick(&self, color: Color) {
        match self.standing() {
            // The player can see that this board is on its way out, and has not seen the next.
            _ if self.imp().known.borrow().wait == Some(Wait::Deal) => {}
            // One key too many deserves no rebuke, but without sight it must not pass in silence.
            Some(now) if !now.status.is_open() && !self.bridge().session().is_waiting() => {
                self.bridge().announce(&wording::title(Some(&now)));
            }
            Some(_) => self.send(Command::Switch(color)),
            None => self.set_brush(color),
        }
    }

    /// A cell plays its colour.
    pub(super) fn activate_cell(&self, at: Coord) {
        let board = &self.imp().board;
        if self.bridge().prompt() == Prompt::Cells {
            return self.bridge().send(controller::Command::Interrupt);
        }
        let Some((standing, color)) = self.standing().zip(board.color_at(at)) else {
            return self.begin_stroke(at);
        };
        // The second half of a double click lands on the flood's own colour.
        if board.color_at(Coord::ORIGIN) == Some(color)
            && standing.status.is_open()
            && !standing.rules.classic
        {
            self.bridge()
                .announce(&tr!("The flood has that colour already"));
        } else {
            self.pick(color);
        }
    }

    /// Goes back to a move that the review has marked, and shows the better one as a hint.
    fn rewind(&self, position: usize) {
        let review = self.imp().known.borrow().position.review.clone();
        self.send(Command::Rewind(position));
        if let Some(mark) = review
            .iter()
            .flat_map(|review| &review.marks)
            .find(|mark| mark.position == position)
        {
            self.show_hint(mark.better);
        }
    }

    fn deal_daily(&self) {
        let today = language::today();
        let is_open = self.standing().is_some_and(|now| now.status.is_open());
        if is_open && self.imp().known.borrow().origin == Origin::Daily(today) {
            widgets::tell(self, &tr!("This is today’s deal"));
        } else {
            self.send(Command::Daily(today));
        }
    }

    fn choose_deal(&self) {
        let bridge = self.bridge();
        let usual = deal_form::usual_deal(&self.settings());
        deal_form::ask(
            self,
            &tr!("Custom Game"),
            &tr!("_Deal"),
            usual,
            move |deal| bridge.send(Command::Deal(deal)),
        );
    }
}
