//! Watching the solution: a timer plays its moves, one command at a time.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use adw::subclass::prelude::*;
use gtk::glib;

use super::FloodPage;
use crate::controller::flood::{Command, Question, Snapshot};
use crate::gui::widgets::Timer;
use crate::model::flood::{Color, Status};

const PACE: Duration = Duration::from_millis(600);
/// A long solution is played faster, down to this pace.
const FASTEST_PACE: Duration = Duration::from_millis(120);
const LONGEST_SHOW: Duration = Duration::from_secs(20);

/// Every change of position stops the watching. The timer's own move then starts it again.
#[derive(Default)]
pub struct Watching {
    timer: Timer,
    on: Cell<bool>,
    /// Whether the timer's move is being made just now.
    moving: Cell<bool>,
    /// The game as the player left it, until the player takes a step of their own.
    own_game: RefCell<Option<Snapshot>>,
}

impl Watching {
    pub fn is_on(&self) -> bool {
        self.on.get()
    }

    /// Whether the solution has been asked for, and the player has taken no step since.
    pub fn has_taken_over(&self) -> bool {
        self.own_game.borrow().is_some()
    }

    pub fn position_changed(&self) {
        self.stop();
        self.own_game.borrow_mut().take_if(|_| !self.moving.get());
    }

    fn stop(&self) {
        self.on.set(false);
        self.timer.stop();
    }
}

impl FloodPage {
    /// Asks for the solution from here, or from the start if the game is over.
    pub(super) fn ask_to_watch(&self) {
        let own_game = &self.imp().watching.own_game;
        let left = own_game
            .take()
            .or_else(|| self.bridge().session().flood().snapshot());
        if self.standing().is_some_and(|now| !now.status.is_open()) {
            self.send(Command::Restart);
        }
        own_game.replace(left);
        self.send(Command::Ask(Question::Solution));
    }

    pub(super) fn return_to_own_game(&self) {
        if let Some(game) = self.imp().watching.own_game.take() {
            self.send(Command::Restore(Box::new(Snapshot {
                helped: true,
                ..game
            })));
        }
    }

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
                    page.imp().watching.moving.set(true);
                    page.send(Command::Switch(color));
                    // The player may have left too few moves for any solution.
                    if page
                        .standing()
                        .is_some_and(|now| now.status == Status::Lost)
                    {
                        page.send(Command::PlayOn);
                    }
                    page.imp().watching.moving.set(false);
                    page.play_later(moves, pace);
                }
            ),
        );
    }
}
