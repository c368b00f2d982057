//! The dailies a month at a time, with the streak.

use std::cell::Cell;
use std::rc::Rc;

use gtk::glib;
use gtk::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;
use tr::tr;

use super::day_grid::DayGrid;
use super::section::{column, label};
use crate::gui::history::{HistoryPresenter, Scorecard, wording};
use crate::gui::widgets;
use crate::storage::Calendar;

/// In a lower window, scrolling to today would push the headings out of sight.
const HEIGHT_FOR_ALL_DAYS: i32 = 500;

pub struct MonthCard {
    pub widget: gtk::Box,
    days: DayGrid,
    title: gtk::Label,
    streak: gtk::Label,
    earlier: gtk::Button,
    later: gtk::Button,
    /// The first day of the month that is showing.
    first: Cell<Date>,
    /// The first day of the month that it was at the last refresh.
    present: Cell<Date>,
    scorecard: Scorecard,
    presenter: Rc<dyn HistoryPresenter>,
}

impl MonthCard {
    pub fn new(scorecard: &Scorecard, presenter: &Rc<dyn HistoryPresenter>) -> Rc<Self> {
        let card = Rc::new(Self {
            widget: column(8, &["card", "progress-card"]),
            days: DayGrid::default(),
            title: label("", &["title-3"]),
            streak: label("", &["dim-label"]),
            earlier: arrow("go-previous-symbolic", &tr!("Previous Month")),
            later: arrow("go-next-symbolic", &tr!("Next Month")),
            first: Cell::new(scorecard.today().first_of_month()),
            present: Cell::new(scorecard.today().first_of_month()),
            scorecard: scorecard.clone(),
            presenter: presenter.clone(),
        });
        let words = column(0, &[]);
        words.set_hexpand(true);
        words.append(&card.title);
        words.append(&card.streak);
        let heading = gtk::Box::default();
        heading.append(&words);
        for (button, step) in [(&card.earlier, -1), (&card.later, 1)] {
            heading.append(button);
            button.connect_clicked(glib::clone!(
                #[weak]
                card,
                move |_| card.turn_to(card.first.get().saturating_add(step.months()))
            ));
        }
        card.widget.append(&heading);
        card.widget.append(&card.days);
        card.show(&scorecard.calendar());
        card
    }

    /// Reads the month that is showing again, or turns to one that has begun meanwhile.
    pub fn refresh(self: &Rc<Self>) {
        let present = self.scorecard.today().first_of_month();
        if self.present.replace(present) != present {
            self.first.set(present);
        }
        let first = self.first.get();
        let game = self.presenter.word();
        let calendar = self
            .scorecard
            .store()
            .ask(move |history| history.calendar(game, first..=first.last_of_month()));
        let card = self.clone();
        glib::spawn_future_local(async move {
            let calendar = calendar.await;
            if card.first.get() == first {
                card.show(&calendar);
            }
        });
    }

    pub fn take_focus(&self) {
        if self
            .widget
            .root()
            .is_some_and(|window| window.height() < HEIGHT_FOR_ALL_DAYS)
        {
            widgets::focus_in_sight(&self.earlier);
        } else {
            self.days.take_focus();
        }
    }

    fn turn_to(self: &Rc<Self>, first: Date) {
        self.first
            .set(first.min(self.scorecard.today().first_of_month()));
        self.refresh();
    }

    fn show(&self, calendar: &Calendar) {
        let first = self.first.get();
        let today = self.scorecard.today();
        let format = if first.year() == today.year() {
            "%OB"
        } else {
            "%OB %Y"
        };
        self.title.set_label(&wording::day(first, format));
        self.streak.set_label(&match self.scorecard.streak() {
            0 => tr!("Choose a day to play its daily"),
            days => wording::streak(days),
        });
        let is_past = first.last_of_month() < today;
        if !is_past && self.later.is_focus() {
            self.earlier.grab_focus();
        }
        self.later.set_sensitive(is_past);
        self.days.show_days(
            &self.presenter,
            first..=first.last_of_month(),
            calendar,
            today,
        );
    }
}

fn arrow(icon: &str, name: &str) -> gtk::Button {
    let button = gtk::Button::from_icon_name(icon);
    button.add_css_class("flat");
    button.add_css_class("month-arrow");
    button.set_valign(gtk::Align::Center);
    button.set_tooltip_text(Some(name));
    widgets::set_name(&button, name);
    button
}
