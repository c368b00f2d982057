//! The streak above the week, for the result of a daily.

use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use tr::tr;

use super::week::Week;
use crate::gui::history::{HistoryPresenter, Scorecard, wording};

/// It keeps itself up to date.
pub fn streak_card(scorecard: &Scorecard, presenter: Rc<dyn HistoryPresenter>) -> gtk::Box {
    let label = gtk::Label::builder().css_classes(["heading"]).build();
    let show = glib::closure_local!(
        #[watch]
        label,
        move |scorecard: Scorecard| label.set_label(&match scorecard.streak() {
            0 => tr!("This week"),
            days => wording::streak(days),
        })
    );
    show.invoke::<()>(&[scorecard]);
    scorecard.connect_closure("changed", false, show);
    let card = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(4)
        .css_classes(["card", "streak-card"])
        .build();
    card.append(&label);
    card.append(&Week::new(scorecard, presenter));
    card
}
