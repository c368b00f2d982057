//! How time passes on the page: the clock, and how long cards stay and computers wait.

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use glib::subclass::Signal;
use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::settings::CardsSettings;
use super::wording;
use crate::controller::concentration::{Due, Tempo, Update};
use crate::gui::widgets::Timer;
use crate::model::concentration::Event;

/// A click any sooner after the second card is the rest of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Pace)]
    pub struct Pace {
        #[property(get)]
        settings: CardsSettings,
        #[property(get, set)]
        clock: RefCell<String>,
        /// Whether the last match still lies on the table.
        #[property(get, set)]
        holding: Cell<bool>,
        /// Whether the game stands until a click.
        #[property(get, set)]
        waiting: Cell<bool>,
        pub(super) tempo: Cell<Tempo>,
        pub(super) last_flip: Cell<Option<Instant>>,
        pub(super) next_step: Timer,
        pub(super) next_second: Timer,
        pub(super) end_of_hold: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Pace {
        const NAME: &str = "FloodCardsPace";
        type Type = super::Pace;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Pace {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("due").build()]);
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            let pace = self.obj();
            self.settings.connect_wait_for_click_notify(glib::clone!(
                #[weak]
                pace,
                move |_| {
                    pace.set_holding(false);
                    pace.schedule();
                }
            ));
        }
    }
}

glib::wrapper! {
    pub struct Pace(ObjectSubclass<imp::Pace>);
}

impl Default for Pace {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Pace {
    /// It is time for the step that needs no person.
    pub fn connect_due(&self, handler: impl Fn() + 'static) {
        self.connect_closure("due", false, glib::closure_local!(move |_: Self| handler()));
    }

    pub fn follow(&self, update: &Update) {
        match update {
            Update::Tempo(tempo) => {
                self.imp().tempo.set(*tempo);
                self.show_clock();
                self.schedule();
            }
            Update::Game(Event::Matched { .. }) => self.hold(),
            Update::Game(Event::Flipped { .. }) => {
                self.imp().last_flip.set(Some(Instant::now()));
                self.release();
            }
            Update::Game(Event::Ended(_)) | Update::Began(_) | Update::Restored => self.release(),
            _ => {}
        }
    }

    /// Takes a click as the word to go on, if the cards wait for one.
    pub fn go_on(&self) {
        let is_new_click = self
            .imp()
            .last_flip
            .get()
            .is_none_or(|it| it.elapsed() >= DOUBLE_CLICK);
        if is_new_click && self.settings().wait_for_click() {
            self.release();
            if self.imp().tempo.get().due == Some(Due::TurnBack) {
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

    fn schedule(&self) {
        let (imp, settings, due) = (self.imp(), self.settings(), self.imp().tempo.get().due);
        let milliseconds = due.and_then(|due| match due {
            Due::TurnBack => (!settings.wait_for_click()).then(|| settings.mismatch_ms()),
            Due::FirstCard | Due::SecondCard => (!self.holding()).then(|| settings.computer_ms()),
        });
        self.set_waiting(due.is_some() && milliseconds.is_none() && settings.wait_for_click());
        match milliseconds.map(|it| Duration::from_millis(it.into())) {
            Some(delay) => imp.next_step.start_on(self, delay, Self::emit_due),
            None => imp.next_step.stop(),
        }
    }

    fn show_clock(&self) {
        let (timer, clock) = (&self.imp().next_second, self.imp().tempo.get().clock);
        let elapsed = clock.elapsed();
        self.set_clock(wording::clock(elapsed));
        timer.stop();
        if clock.is_running() {
            let delay = Duration::from_millis((1000 - elapsed.subsec_millis()).into());
            timer.start_on(self, delay, Self::show_clock);
        }
    }
}
