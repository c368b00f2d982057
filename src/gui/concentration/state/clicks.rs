//! Turns a click on the table into commands.

use gtk::subclass::prelude::*;

use super::{CardsState, Phase};
use crate::controller::concentration::{Command, Seen};
use crate::model::grid::Coord;

impl CardsState {
    /// Handles a click or a key on the card `at`, or with `None` a click on the felt.
    pub fn pick(&self, at: Option<Coord>) {
        let is_face_down = at.is_some_and(|at| self.picture().at(at) == Some(Seen::FaceDown));
        // With a short time to see them, the cards may turn back between the halves of a double click.
        if at.is_some() && at == self.imp().last_flip.get() && self.timers().has_just_flipped() {
            return;
        }
        if !is_face_down || self.timers().holding() {
            self.timers().continue_on_click();
        }
        match at {
            Some(at) => self.send(Command::Point(at)),
            None if self.phase() == Phase::Looking => self.send(Command::Look(false)),
            None => {}
        }
        if let Some(at) = at.filter(|_| is_face_down) {
            self.send(Command::Pick(at));
        }
        let is_up = |&at: &Coord| matches!(self.picture().at(at), Some(Seen::FaceUp(_)));
        self.imp()
            .last_flip
            .set(at.filter(|_| is_face_down).filter(is_up));
    }
}
