//! What the history says about the game on a page, and about that page's dailies.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;

use super::assessment::GameAssessment;
use crate::controller::GameId;
use crate::gui::clock;
use crate::gui::widgets::Timer;
use crate::storage::{Calendar, DAILY, HistoryRow, Store};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Scorecard)]
    pub struct Scorecard {
        /// The store, and the word of the page's game.
        pub(super) store: OnceCell<(Rc<Store>, &'static str)>,
        pub(super) row: RefCell<Option<HistoryRow>>,
        pub(super) calendar: RefCell<Calendar>,
        pub(super) streak: Cell<u32>,
        /// The date for which the dailies were last read.
        pub(super) read_on: Cell<Option<Date>>,
        pub(super) midnight: Timer,
        /// The score to beat. It may be empty.
        #[property(get)]
        pub(super) note: RefCell<String>,
        /// “First try”, the new best and the average of a game that has ended, in a line.
        #[property(get)]
        pub(super) praise: RefCell<String>,
        /// Whether today's daily is neither finished nor on the page.
        #[property(get)]
        pub(super) daily_waiting: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Scorecard {
        const NAME: &str = "FloodScorecard";
        type Type = super::Scorecard;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Scorecard {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// Its signal `changed` follows a change of the row, and each reading of the dailies.
    pub struct Scorecard(ObjectSubclass<imp::Scorecard>);
}

impl Default for Scorecard {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Scorecard {
    /// Gives it the store and its game's word. Call this before anything that queries.
    pub fn follow(&self, game: &'static str, store: &Rc<Store>) {
        self.imp().store.get_or_init(|| (store.clone(), game));
    }

    /// The store, for the page's own queries and saves.
    pub fn store(&self) -> &Rc<Store> {
        &self.imp().store.get().expect("`follow` sets it").0
    }

    /// The page's game, as it was last saved.
    pub fn row(&self) -> Option<HistoryRow> {
        self.imp().row.borrow().clone()
    }

    /// The dailies within a week of today.
    pub fn calendar(&self) -> Calendar {
        self.imp().calendar.borrow().clone()
    }

    pub fn streak(&self) -> u32 {
        self.imp().streak.get()
    }

    pub fn today(&self) -> Date {
        clock::now().date()
    }

    /// Updates the properties from the saved game of that id.
    pub fn refresh(&self, id: GameId) {
        let card = self.clone();
        let assessment = self.store().ask_about(id, GameAssessment::of);
        glib::spawn_future_local(async move { card.show(assessment.await) });
    }

    /// Reads the dailies now, and again at midnight.
    pub fn refresh_dailies(&self) {
        let game = self.game();
        let today = self.today();
        self.imp().read_on.set(Some(today));
        let dailies = self.store().ask(move |history| {
            let dates = today.saturating_sub(7.days())..=today.saturating_add(7.days());
            Ok((history.calendar(game, dates)?, history.streak(game, today)?))
        });
        let card = self.clone();
        glib::spawn_future_local(async move {
            let (calendar, streak) = dailies.await;
            let imp = card.imp();
            let is_on_page = card.row().and_then(|row| row.entry.daily_date()) == Some(today);
            let is_waiting = !calendar.is_done(today) && !is_on_page;
            imp.calendar.replace(calendar);
            imp.streak.set(streak);
            if imp.daily_waiting.replace(is_waiting) != is_waiting {
                card.notify_daily_waiting();
            }
            card.emit_by_name::<()>("changed", &[]);
            card.show_today();
        });
    }

    /// Reads the dailies if the date has changed, and otherwise waits for midnight.
    pub fn show_today(&self) {
        let now = clock::now();
        if self.imp().read_on.get() != Some(now.date()) {
            self.refresh_dailies();
        } else if let Ok(midnight) = now.tomorrow().and_then(|day| day.start_of_day()) {
            let wait = now.duration_until(&midnight).unsigned_abs() + Duration::from_secs(1);
            self.imp().midnight.start_on(self, wait, Self::show_today);
        }
    }

    fn game(&self) -> &'static str {
        self.imp().store.get().map_or("", |(_, game)| game)
    }

    /// Notifies only of a change, so that a screen reader does not repeat itself at each move.
    fn show(&self, assessment: GameAssessment) {
        let imp = self.imp();
        let old = imp.row.replace(assessment.row.clone());
        let together = self.freeze_notify();
        let note = assessment.note().unwrap_or_default();
        if imp.note.replace(note.clone()) != note {
            self.notify_note();
        }
        let praise = assessment.praise();
        if imp.praise.replace(praise.clone()) != praise {
            self.notify_praise();
        }
        drop(together);
        if daily_result(&old) != daily_result(&assessment.row) {
            self.refresh_dailies();
        }
        if old != assessment.row {
            self.emit_by_name::<()>("changed", &[]);
        }
    }
}

/// The part of a row that can change the calendar.
fn daily_result(row: &Option<HistoryRow>) -> Option<impl PartialEq> {
    let row = row.as_ref().filter(|row| row.entry.mode == DAILY)?;
    Some((row.id, row.entry.outcome, row.entry.stars))
}
