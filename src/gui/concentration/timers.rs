//! The page's timers: the clock, how long cards stay up, and the computer's delay.

use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::LazyLock;
use std::time::Duration;

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::settings::CardsSettings;
use crate::controller::concentration::{Due, Timing, Update};
use crate::gui::history::wording;
use crate::gui::widgets::Timer;
use crate::model::concentration::Event;

/// A click within this time of a flip is taken for the second half of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::GameTimers)]
    pub struct GameTimers {
        #[property(get)]
        settings: CardsSettings,
        /// The time played, as text.
        #[property(get = |timers: &Self| wording::clock(timers.timing.get().clock.elapsed().as_secs() as i64))]
        clock: PhantomData<String>,
        /// Whether the last matched pair is still shown on the table.
        #[property(get)]
        pub(super) holding: Cell<bool>,
        /// Whether the game waits for a click before it continues.
        #[property(get = |timers: &Self| timers.timing.get().due.is_some() && timers.obj().delay().is_none() && timers.settings.wait_for_click())]
        waiting: PhantomData<bool>,
        pub(super) timing: Cell<Timing>,
        /// Runs for [`DOUBLE_CLICK`] after each flip.
        pub(super) double_click: Timer,
        pub(super) next_step: Timer,
        pub(super) next_second: Timer,
        pub(super) end_of_hold: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameTimers {
        const NAME: &str = "FloodCardsTimers";
        type Type = super::GameTimers;
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameTimers {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("due").build()]);
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            let timers = self.obj();
            self.settings.connect_wait_for_click_notify(glib::clone!(
                #[weak]
                timers,
                move |_| {
                    timers.set_holding(false);
                    timers.schedule();
                }
            ));
        }
    }
}

glib::wrapper! {
    pub struct GameTimers(ObjectSubclass<imp::GameTimers>);
}

impl Default for GameTimers {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl GameTimers {
    /// Called when it is time to turn a mismatch back, or for the computer's next flip.
    pub fn connect_due(&self, handler: impl Fn() + 'static) {
        self.connect_closure("due", false, glib::closure_local!(move |_: Self| handler()));
    }

    pub fn take(&self, update: &Update) {
        match update {
            Update::Timing(timing) => {
                self.imp().timing.set(*timing);
                self.tick();
                self.schedule();
            }
            Update::Game(Event::Matched { .. }) => self.hold(),
            Update::Game(Event::Flipped { .. }) => {
                self.imp().double_click.start(DOUBLE_CLICK, || {});
                self.release();
            }
            Update::Game(Event::Ended(_)) | Update::Began(_) | Update::Restored => self.release(),
            _ => {}
        }
    }

    /// Whether a click now could be the second half of the one that made the last flip.
    pub fn has_just_flipped(&self) -> bool {
        self.imp().double_click.is_running()
    }

    /// Continues the game, if the setting makes it wait for a click.
    pub fn continue_on_click(&self) {
        if !self.has_just_flipped() && self.settings().wait_for_click() {
            self.release();
            if self.imp().timing.get().due == Some(Due::TurnBack) {
                self.emit_due();
            }
        }
    }

    fn emit_due(&self) {
        self.emit_by_name("due", &[])
    }

    fn hold(&self) {
        self.set_holding(true);
        if !self.settings().wait_for_click() {
            let stay = Duration::from_millis(self.settings().mismatch_ms().into());
            self.imp().end_of_hold.start_on(self, stay, Self::release);
        }
    }

    fn release(&self) {
        self.imp().end_of_hold.stop();
        if self.holding() {
            self.set_holding(false);
            self.schedule();
        }
    }

    fn set_holding(&self, holding: bool) {
        self.imp().holding.set(holding);
        self.notify_holding();
    }

    /// How long until the next automatic step. `None` if there is none, or it waits for something.
    fn delay(&self) -> Option<Duration> {
        let settings = self.settings();
        let milliseconds = match self.imp().timing.get().due? {
            Due::TurnBack if settings.wait_for_click() => return None,
            Due::TurnBack => settings.mismatch_ms(),
            Due::FirstCard | Due::SecondCard if self.holding() => return None,
            Due::FirstCard | Due::SecondCard => settings.computer_ms(),
        };
        Some(Duration::from_millis(milliseconds.into()))
    }

    fn schedule(&self) {
        self.notify_waiting();
        match self.delay() {
            Some(delay) => self.imp().next_step.start_on(self, delay, Self::emit_due),
            None => self.imp().next_step.stop(),
        }
    }

    fn tick(&self) {
        let timer = &self.imp().next_second;
        let clock = self.imp().timing.get().clock;
        let elapsed = clock.elapsed();
        self.notify_clock();
        timer.stop();
        if clock.is_running() {
            let delay = Duration::from_millis((1000 - elapsed.subsec_millis()).into());
            timer.start_on(self, delay, Self::tick);
        }
    }
}
