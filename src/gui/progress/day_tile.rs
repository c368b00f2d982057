//! One day's daily as a button: its picture and its stars, or a hole that can be filled.

use std::rc::Rc;

use gtk::prelude::*;
use jiff::civil::Date;
use tr::tr;

use crate::gui::history::{self, HistoryPresenter, wording};
use crate::gui::widgets::{self, Rect};
use crate::storage::{Day, number_of};

pub struct DayTile {
    pub button: gtk::Button,
    pub date: Date,
    picture: gtk::DrawingArea,
    number: gtk::Label,
    mark: gtk::Label,
}

impl DayTile {
    pub fn new(date: Date) -> Self {
        let role = gtk::AccessibleRole::Presentation;
        let picture = gtk::DrawingArea::builder().accessible_role(role).build();
        let label = |class| {
            gtk::Label::builder()
                .accessible_role(role)
                .css_classes([class])
        };
        let number = label("number").label(date.day().to_string()).build();
        let mark = label("mark")
            .halign(gtk::Align::Center)
            .valign(gtk::Align::End)
            .build();
        let layers = gtk::Overlay::builder().child(&picture).build();
        layers.add_overlay(&number);
        layers.add_overlay(&mark);
        let button = gtk::Button::builder()
            .child(&layers)
            .css_classes(["day"])
            .build();
        button.connect_clicked(move |button| {
            button
                .activate_action("win.daily", Some(&number_of(date).into()))
                .ok();
        });
        Self {
            button,
            date,
            picture,
            number,
            mark,
        }
    }

    /// A day ahead can be opened only if it has a game, such as one that a friend has shared.
    pub fn show(&self, presenter: &Rc<dyn HistoryPresenter>, day: Option<&Day>, today: Date) {
        let done = day.filter(|day| day.outcome.is_over());
        let picture = done.and_then(|day| presenter.tile_picture(&day.picture));
        self.button
            .set_sensitive(self.date <= today || day.is_some());
        widgets::set_class(&self.button, "today", self.date == today);
        widgets::set_class(&self.button, "played", day.is_some());
        widgets::set_class(&self.button, "done", done.is_some());
        widgets::set_class(&self.button, "pictured", picture.is_some());
        self.number.set_visible(picture.is_none());
        self.mark.set_visible(day.is_some());
        self.mark.set_label(&day.map(mark).unwrap_or_default());

        let result = day.map_or_else(|| tr!("Not played"), result);
        let name = format!("{}: {result}", wording::day_and_month(self.date));
        widgets::set_name(&self.button, &name);
        self.button.set_tooltip_text(day.and(Some(&name)));

        let presenter = presenter.clone();
        widgets::set_painter(&self.picture, move |_, cairo, width, height| {
            let frame = Rect {
                x: 0.0,
                y: 0.0,
                width,
                height,
            };
            match &picture {
                Some(picture) => history::paint_picture(&*presenter, picture, cairo, frame),
                None => Ok(()),
            }
        });
    }
}

fn mark(day: &Day) -> String {
    match day.stars {
        _ if !day.outcome.is_over() => "…".into(),
        0 => "✓".into(),
        stars => "★".repeat(stars.into()),
    }
}

fn result(day: &Day) -> String {
    let mut parts = vec![wording::outcome(day.outcome)];
    if day.outcome.is_over() {
        parts.push(wording::score(day.score, &day.unit));
    }
    parts.extend(wording::spoken_stars(day.stars));
    parts.join(", ")
}
