//! The state and its timers, on a clock that the test sets.

mod clicks;
mod dealing;
mod properties;
mod sentences;
mod timers;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;
use rand::{RngExt, SeedableRng};

use super::{CardsState, Phase};
use crate::controller::concentration::{
    Command, Concentration, ConcentrationController, Seen, Snapshot,
};
use crate::controller::{self, Frontend, OpenPurpose, Protocol, Session};
use crate::gui::bridge::Channel;
use crate::gui::concentration::deck::{DeckChoice, Faces};
use crate::gui::concentration::ending::Ending;
use crate::gui::concentration::history_presenter::ConcentrationPresenter;
use crate::gui::history;
use crate::gui::testing::{Rig, clock};
use crate::model::grid::Coord;
use crate::storage::Saved;

/// The settings' defaults, in milliseconds.
const MISMATCH: u64 = 1200;
const COMPUTER: u64 = 900;
const MINUTE: u64 = 60_000;

/// A game whose cards the test names by letter: `a` and `A` are the first pair.
struct Game<'a> {
    rig: &'a Rig,
    state: CardsState,
}

fn play(deal: &str, test: impl FnOnce(&Game)) {
    Rig::run(|rig| {
        let state: CardsState = glib::Object::new();
        let decks = tempfile::tempdir().unwrap();
        state.attach(&rig.bridge, decks.path().into());
        let receiver = state.clone();
        rig.connect(&state.scorecard(), move |message| receiver.take(message));
        rig.type_in(&format!("play concentration\ndeal seed=1 {deal}\n"));
        test(&Game { rig, state });
    });
}

impl Game<'_> {
    fn snapshot(&self) -> Snapshot {
        self.rig.bridge.snapshot::<Concentration>().unwrap()
    }

    fn letters(&self) -> BTreeMap<char, Coord> {
        let game = self.snapshot();
        let mut pairs = BTreeMap::<_, Vec<_>>::new();
        for (at, card) in game.deal.shape.coords().zip(game.cards) {
            pairs.entry(card).or_default().push(at);
        }
        ('a'..='z')
            .zip(pairs.into_values())
            .flat_map(|(letter, at)| [(letter, at[0]), (letter.to_ascii_uppercase(), at[1])])
            .collect()
    }

    /// Clicks the cards, with no time between the clicks.
    fn click(&self, cards: &str) {
        let letters = self.letters();
        for letter in cards.chars().filter(|&letter| letter != ' ') {
            self.state.pick(Some(letters[&letter]));
        }
    }

    fn type_flips(&self, cards: &str) {
        for at in cards.chars().map(|letter| self.letters()[&letter]) {
            self.rig.type_in(&format!("flip {} {}\n", at.y(), at.x()));
        }
    }

    /// The letters of the cards that lie face up.
    fn up(&self) -> String {
        let is_up = |at| matches!(self.state.picture().at(at), Some(Seen::FaceUp(_)));
        let letters = self.letters().into_iter();
        letters
            .filter_map(|(letter, at)| is_up(at).then_some(letter))
            .collect()
    }

    fn flips(&self) -> usize {
        self.snapshot().flips.len()
    }

    fn wait(&self, milliseconds: u64) {
        self.rig.advance(Duration::from_millis(milliseconds));
    }
}

/// Keeps a copy of a property up to date as a bound widget would, by notifications alone.
fn bound<T>(object: &impl ObjectType, property: &str) -> Box<dyn Fn() -> T>
where
    T: for<'v> glib::value::FromValue<'v> + Clone + 'static,
{
    let shown = Rc::new(RefCell::new(object.property::<T>(property)));
    let copy = shown.clone();
    object.connect_notify_local(Some(property), move |object, property| {
        copy.replace(object.property(property.name()));
    });
    Box::new(move || shown.borrow().clone())
}
