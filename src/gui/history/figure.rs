//! Headline numbers, each on a card.

use gtk::prelude::*;

use crate::gui::widgets;

pub struct Figure {
    name: String,
    value: String,
    detail: String,
}

impl Figure {
    pub fn new(name: String, value: impl ToString, detail: String) -> Self {
        Self {
            name,
            value: value.to_string(),
            detail,
        }
    }

    fn card(&self) -> gtk::Box {
        let card = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .accessible_role(gtk::AccessibleRole::Group)
            .css_classes(["card", "figure-card"])
            .build();
        widgets::set_name(&card, &format!("{}: {}", self.name, self.value));
        for (text, classes) in [
            (&self.name, &["caption-heading"][..]),
            (&self.value, &["value", "numeric"]),
            (&self.detail, &["caption", "dim-label"]),
        ] {
            let label = gtk::Label::builder().label(text).xalign(0.0).wrap(true);
            let label = label.wrap_mode(gtk::pango::WrapMode::WordChar);
            card.append(&label.css_classes(classes).build());
        }
        card
    }
}

/// Replaces the grid's children with the figures' cards, two to a row.
pub fn show_figures(grid: &gtk::Grid, figures: &[Figure]) {
    widgets::clear(grid);
    for (place, figure) in (0..).zip(figures) {
        grid.attach(&figure.card(), place % 2, place / 2, 1, 1);
    }
}
