//! Watching the solution: a timer plays its moves, one command at a time.

use std::cell::Cell;
use std::time::Duration;

use adw::subclass::prelude::*;
use gtk::glib;

use super::FloodPage;
use crate::controller::flood::{Command, Show};
use crate::gui::widgets::Timer;
use crate::model::flood::Color;

const PACE: Duration = Duration::from_millis(600);
/// A long solution is played faster, down to this pace.
const FASTEST_PACE: Duration = Duration::from_millis(120);
const LONGEST_SHOW: Duration = Duration::from_secs(20);

/// Every change of position stops the watching. The timer's own move then starts it again.
#[derive(Default)]
pub struct Watching {
    timer: Timer,
    on: Cell<bool>,
}

impl Watching {
    pub fn is_on(&self) -> bool {
        self.on.get()
    }

    pub fn stop(&self) {
        self.on.set(false);
        self.timer.stop();
    }
}

impl FloodPage {
    pub(super) fn watch(&self, moves: &[Color]) {
        let pace = (LONGEST_SHOW / moves.len().max(1) as u32).clamp(FASTEST_PACE, PACE);
        self.play_later(moves.iter().rev().copied().collect(), pace);
    }

    pub(super) fn stop_watching(&self) {
        if self.imp().watching.is_on() {
            self.imp().watching.stop();
            self.refresh();
        }
    }

    /// Shows the last of `moves` as a hint, and then plays it.
    fn play_later(&self, mut moves: Vec<Color>, pace: Duration) {
        let Some(color) = moves.pop() else { return };
        let watching = &self.imp().watching;
        watching.on.set(true);
        self.show_hint(color);
        self.refresh();
        watching.timer.start(
            pace,
            glib::clone!(
                #[weak(rename_to = page)]
                self,
                move || {
                    page.send(Command::Solution(Show::Move(color)));
                    page.play_later(moves, pace);
                }
            ),
        );
    }
}
