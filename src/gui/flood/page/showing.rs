//! Keeps the labels and the panels in step with what the page knows.

use adw::prelude::*;
use adw::subclass::prelude::*;
use tr::tr;

use super::{FloodPage, wording};
use crate::controller::flood::Outlook;
use crate::gui::flood::review;
use crate::gui::widgets;
use crate::model::flood::Status;

impl FloodPage {
    pub(super) fn show_review(&self) {
        let imp = self.imp();
        let review = imp.known.borrow().position.review.clone();
        self.keep_focus(|| {
            imp.review_strip.set_child(
                review
                    .as_ref()
                    .map(|review| review::strip(review, self.look(), imp.panel.width()))
                    .as_ref(),
            );
        });
        // With no button inside it, GTK's scrolled window would swallow the Tab key.
        let has_buttons = review.as_ref().is_some_and(|it| !it.marks.is_empty());
        imp.review_strip.set_can_focus(has_buttons);
        imp.review_summary
            .set_label(&review.as_deref().map(review::summary).unwrap_or_default());
    }

    /// Brings the labels, the panels and the actions up to date.
    pub(super) fn refresh(&self) {
        let (imp, standing) = (self.imp(), self.standing());
        let Some(colors) = imp
            .board
            .picture()
            .board
            .as_ref()
            .map(|board| board.colors())
        else {
            return;
        };
        imp.stage.fit_to(imp.board.grid());
        let status = standing.map(|now| now.status);
        let over = status.is_some_and(|status| !status.is_open());

        let shows_solution = imp.known.borrow().shows_solution;
        let was_shown = over && shows_solution;
        imp.title.set_label(&match was_shown {
            true => tr!("Solved for You"),
            false => wording::title(standing.as_ref()),
        });
        widgets::set_class(
            &*imp.title,
            "success",
            status == Some(Status::Won) && !was_shown,
        );
        widgets::set_class(&*imp.title, "error", status == Some(Status::Lost));
        imp.subtitle
            .set_label(&wording::subtitle(&imp.known.borrow(), &imp.board));
        let outlook = imp
            .known
            .borrow()
            .position
            .outlook
            .filter(|_| self.settings().outlook());
        imp.footnote.set_label(&outlook.map_or_else(
            || wording::origin(&imp.known.borrow(), &imp.board),
            wording::outlook,
        ));
        for (class, shown) in [
            ("success", Some(Outlook::CanWin)),
            ("error", Some(Outlook::CannotWin)),
            ("dim-label", None),
        ] {
            widgets::set_class(&*imp.footnote, class, outlook == shown);
        }

        self.keep_focus(|| {
            let mode = if standing.is_some() { "game" } else { "editor" };
            // A phone has room for three buttons beside the title.
            imp.redo.set_visible(standing.is_some());
            imp.open.set_visible(standing.is_none());
            imp.save.set_visible(standing.is_none());
            imp.footer
                .set_visible_child_name(if shows_solution { "solution" } else { mode });
            imp.trailing
                .set_visible_child_name(if imp.watching.is_on() {
                    "watching"
                } else {
                    mode
                });
            imp.panel
                .set_visible_child_name(if over { "result" } else { "colors" });
            imp.play_on.set_visible(status == Some(Status::Lost));
            imp.own_game.set_visible(was_shown);
            imp.color_bar.set_colors(colors, self.look());
            self.enable_actions();
        });
        imp.color_bar
            .show_gains(imp.board.tally().as_ref().map(|(_, gains)| &gains[..]));
        self.show_preview();
    }

    /// Gives the focus to the board if `change` hides or disables the widget that has it.
    fn keep_focus(&self, change: impl FnOnce()) {
        let focus = self
            .root()
            .and_then(|root| root.focus())
            .filter(|focus| focus.is_ancestor(self));
        change();
        if focus.is_some_and(|focus| !focus.is_mapped() || !focus.is_sensitive()) {
            self.imp().board.grid().focus_cursor();
        }
    }
}
