//! What the history says about the game on a page, as properties that the page can bind to.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::assessment::GameAssessment;
use crate::controller::GameId;
use crate::gui::clock;
use crate::gui::widgets::Timer;
use crate::storage::{Calendar, DAILY, Store};

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Scorecard)]
    pub struct Scorecard {
        /// The store, and the word of the page's game.
        pub(super) store: OnceCell<(Rc<Store>, &'static str)>,
        pub(super) calendar: RefCell<Calendar>,

        pub(super) midnight: Timer,
        /// The score to beat. It may be empty.
        #[property(get)]
        pub(super) note: RefCell<String>,
        /// “First try”, the new best and the average of a game that has ended, in a line.
        #[property(get)]
        pub(super) praise: RefCell<String>,
        /// Whether today's daily has not been finished.
        #[property(get)]
        pub(super) daily_waiting: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Scorecard {
        const NAME: &str = "FloodScorecard";
        type Type = super::Scorecard;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Scorecard {}
}

glib::wrapper! {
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

    /// Updates the properties from the saved game of that id.
    pub fn refresh(&self, id: GameId) {
        let card = self.clone();
        let assessment = self.store().ask_about(id, GameAssessment::of);
        glib::spawn_future_local(async move {
            let assessment = assessment.await;
            card.show(&assessment);
            let entry = assessment.row.map(|row| row.entry);
            if entry.is_some_and(|entry| entry.mode == DAILY && entry.outcome.is_over()) {
                card.refresh_dailies();
            }
        });
    }

    pub fn refresh_dailies(&self) {
        let card = self.clone();
        let game = self.game();
        let calendar = self.store().ask(move |history| history.calendar(game));
        glib::spawn_future_local(async move {
            let calendar = calendar.await;
            card.imp().calendar.replace(calendar);
            card.show_today();
        });
    }

    /// Updates the properties for today's date, and again at midnight.
    pub fn show_today(&self) {
        let imp = self.imp();
        let now = clock::now();
        let is_waiting = !imp.calendar.borrow().is_done(now.date());
        if imp.daily_waiting.replace(is_waiting) != is_waiting {
            self.notify_daily_waiting();
        }
        let midnight = now.tomorrow().and_then(|day| day.start_of_day());
        if let Ok(midnight) = midnight {
            let wait = now.duration_until(&midnight).unsigned_abs();
            imp.midnight
                .start_on(self, wait + Duration::from_secs(1), Self::show_today);
        }
    }

    fn game(&self) -> &'static str {
        self.imp().store.get().map_or("", |(_, game)| game)
    }

    /// Notifies only of a change, so that a screen reader does not repeat itself at each move.
    fn show(&self, assessment: &GameAssessment) {
        let _together = self.freeze_notify();
        let note = assessment.note().unwrap_or_default();
        if self.imp().note.replace(note.clone()) != note {
            self.notify_note();
        }
        let praise = assessment.praise();
        if self.imp().praise.replace(praise.clone()) != praise {
            self.notify_praise();
        }
    }
}
