//! The page's two timers. Each runs only while the controller's tempo calls for it.

use std::time::Duration;

use adw::subclass::prelude::*;
use gtk::glib;

use super::ConcentrationPage;
use crate::controller::concentration::{Command, Step};
use crate::gui::concentration::wording;

impl ConcentrationPage {
    pub(super) fn keep_time(&self) {
        self.show_clock();
        let (timer, page) = (&self.imp().next_step, self);
        let milliseconds = match self.tempo().due {
            None => return timer.stop(),
            Some(Step::TurnBack) => self.settings().mismatch_ms(),
            Some(Step::FirstCard | Step::SecondCard) => self.settings().computer_ms(),
        };
        timer.start(
            Duration::from_millis(milliseconds.into()),
            glib::clone!(
                #[weak]
                page,
                move || page.send(Command::Proceed)
            ),
        );
    }

    fn show_clock(&self) {
        let (imp, clock, page) = (self.imp(), self.tempo().clock, self);
        let elapsed = clock.elapsed();
        imp.clock.set_label(&wording::clock(elapsed));
        if !clock.is_running() {
            return imp.next_second.stop();
        }
        imp.next_second.start(
            Duration::from_millis((1000 - elapsed.subsec_millis()).into()),
            glib::clone!(
                #[weak]
                page,
                move || page.show_clock()
            ),
        );
    }
}
