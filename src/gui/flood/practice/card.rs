//! The card in Progress: the share of best moves, and the ideas that are missed most.

use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use tr::tr;

use super::accuracy::Accuracy;
use crate::ai::reasons::Idea;
use crate::ai::solver::Cancel;
use crate::gui::flood::look::Look;
use crate::gui::flood::{puzzles, reasons};
use crate::gui::widgets;
use crate::storage::Store;

const MOST_IDEAS: usize = 3;
const PICTURE_SIDE: i32 = 76;

/// It counts old games for as long as it is in the window.
pub fn progress_card(store: &Rc<Store>, look: Look) -> gtk::Widget {
    let (headline, note) = (label("", "title-2"), label("", "dim-label"));
    let ideas = gtk::Box::new(gtk::Orientation::Vertical, 6);
    let card = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["card", "progress-card", "accuracy"])
        .build();
    card.append(&headline);
    card.append(&note);
    card.append(&ideas);
    let cancel = Cancel::default();
    let stop = cancel.clone();
    card.connect_unrealize(move |_| stop.cancel());
    glib::spawn_future_local(Accuracy::count(store.clone(), cancel, move |accuracy| {
        headline.set_label(&match accuracy.percent() {
            Some(percent) => tr!("{}% best moves", percent),
            None => tr!("Best moves"),
        });
        note.set_label(&match (accuracy.uncounted.len(), accuracy.moves) {
            (0, 0) => tr!("Finish a daily or Free Play without help to see which ideas you miss"),
            (0, moves) => tr!(
                "{} of {} in your last first tries",
                accuracy.best_moves,
                moves
            ),
            (left, _) => tr!("Counting {n} more game…" | "Counting {n} more games…" % left),
        });
        // The rows wait for the whole count, so that none changes under the pointer.
        if accuracy.uncounted.is_empty() {
            widgets::clear(&ideas);
            for &(idea, count) in accuracy.missed.iter().take(MOST_IDEAS) {
                ideas.append(&row(idea, count, look));
            }
        }
    }));
    card.upcast()
}

fn row(idea: Idea, count: usize, look: Look) -> gtk::Box {
    let name = reasons::idea_name(idea);
    let missed = tr!("{}: missed once" | "{}: missed {n} times" % count, name);
    let buttons = gtk::Box::builder().spacing(6).build();
    for (text, spoken, action) in [
        (tr!("Puzzles"), tr!("Puzzles on {}", name), "flood.chapter"),
        (
            tr!("Practise"),
            tr!("Practise {}", name),
            "flood.practice-idea",
        ),
    ] {
        let text = gtk::Label::builder()
            .label(text)
            .ellipsize(gtk::pango::EllipsizeMode::End)
            .accessible_role(gtk::AccessibleRole::Presentation);
        let button = gtk::Button::builder().child(&text.build()).build();
        button.set_action_target_value(Some(&<&str>::from(idea).to_variant()));
        button.set_action_name(Some(action));
        widgets::set_name(&button, &spoken);
        button.update_property(&[gtk::accessible::Property::Description(&missed)]);
        buttons.append(&button);
    }
    let words = gtk::Box::new(gtk::Orientation::Vertical, 4);
    words.set_valign(gtk::Align::Center);
    words.set_hexpand(true);
    words.append(&label(&missed, "heading"));
    words.append(&buttons);
    let picture = puzzles::picture(idea.chapter(), look);
    picture.set_size_request(PICTURE_SIDE, PICTURE_SIDE);
    picture.set_hexpand(false);
    picture.set_vexpand(false);
    let row = gtk::Box::builder()
        .spacing(10)
        .css_classes(["missed"])
        .build();
    row.append(&picture);
    row.append(&words);
    row
}

fn label(text: &str, class: &str) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .xalign(0.0)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .css_classes([class])
        .build()
}
