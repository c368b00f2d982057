//! A view's own copy of the table.

use crate::model::concentration::{Card, Event, Outcome};
use crate::model::grid::{Coord, Shape};

/// A square as a person at the table sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    FaceDown,
    FaceUp(Card),
    Gone,
}

/// What a view has been told of the game, which never includes a face-down card.
#[derive(Clone, Debug, Default)]
pub struct TableCopy {
    pub shape: Option<Shape>,
    /// In reading order.
    pub squares: Vec<Seen>,
    pub scores: Vec<u32>,
    pub player: usize,
    /// The turns that are finished.
    pub turns: u32,
    pub outcome: Option<Outcome>,
}

impl TableCopy {
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Dealt { shape, players, .. } => {
                let squares = vec![Seen::FaceDown; shape.area()];
                let scores = vec![0; players];
                *self = Self {
                    shape: Some(shape),
                    squares,
                    scores,
                    ..Self::default()
                };
            }
            Event::TurnBegan { player } => self.player = player,
            Event::Flipped { at, card, .. } => self.show(&[at], Seen::FaceUp(card)),
            Event::Matched { player, pair } => {
                self.show(&pair, Seen::Gone);
                self.scores[player] += 1;
                self.turns += 1;
            }
            Event::Mismatched { .. } => self.turns += 1,
            Event::TurnedBack { pair } => self.show(&pair, Seen::FaceDown),
            Event::CursorMoved(_) => {}
            Event::Ended(outcome) => self.outcome = Some(outcome),
        }
    }

    pub fn at(&self, at: Coord) -> Option<Seen> {
        self.squares.get(self.shape?.index(at)).copied()
    }

    fn show(&mut self, places: &[Coord], seen: Seen) {
        if let Some(shape) = self.shape {
            places
                .iter()
                .for_each(|&at| self.squares[shape.index(at)] = seen);
        }
    }
}
