//! What a player has seen, and how it fades.
//!
//! A card is clear for some flips after it was last seen. For as long again its face is remembered
//! but its place only roughly, and then it is forgotten. A card that is seen again lasts longer.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;

use super::Level;
use crate::model::chance::Draw;
use crate::model::concentration::{Card, Event, MatchRule};
use crate::model::grid::{Coord, Shape};

impl Level {
    /// For how many flips a card that was seen once stays clear, unless that is for ever.
    fn span(self) -> Option<RangeInclusive<u32>> {
        match self {
            Self::Novice => Some(1..=3),
            Self::Casual => Some(2..=10),
            Self::Sharp => Some(5..=30),
            Self::Master => None,
        }
    }
}

/// What is left in the mind of a face-down card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    Clear(Card),
    /// The card is here or beside here.
    Hazy(Card),
    /// Never seen, or forgotten.
    Blank,
}

impl Trace {
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Clear(card) | Self::Hazy(card) => Some(card),
            Self::Blank => None,
        }
    }

    pub fn is_clear(self) -> bool {
        matches!(self, Self::Clear(_))
    }
}

#[derive(Clone, Copy)]
struct Sighting {
    card: Card,
    flip: u32,
    times: u32,
    span: u32,
}

#[derive(Clone, Copy, Default)]
struct Place {
    up_or_gone: bool,
    sighting: Option<Sighting>,
}

pub struct Memory {
    pub shape: Shape,
    pub rule: MatchRule,
    pub players: usize,
    pub flips: u32,
    /// The first card of the turn, until the second is flipped.
    pub card_up: Option<Card>,
    level: Level,
    places: Vec<Place>,
    rng: ChaCha8Rng,
}

impl Memory {
    pub fn new(
        level: Level,
        shape: Shape,
        rule: MatchRule,
        players: usize,
        rng: ChaCha8Rng,
    ) -> Self {
        Self {
            shape,
            rule,
            players,
            flips: 0,
            card_up: None,
            level,
            places: vec![Place::default(); shape.area()],
            rng,
        }
    }

    pub fn witness(&mut self, event: &Event) {
        match *event {
            Event::Flipped { at, card, .. } => self.see(at, card),
            Event::Matched { .. } | Event::Mismatched { .. } => self.card_up = None,
            Event::TurnedBack { pair } => {
                for at in pair {
                    self.places[self.shape.index(at)].up_or_gone = false;
                }
            }
            _ => {}
        }
    }

    /// Every face-down card, in reading order.
    pub fn traces(&self) -> Vec<(Coord, Trace)> {
        let trace = |sighting: Sighting| match (self.flips - sighting.flip) / sighting.span {
            0 => Trace::Clear(sighting.card),
            1 => Trace::Hazy(sighting.card),
            _ => Trace::Blank,
        };
        let places = self.shape.coords().zip(&self.places);
        places
            .filter(|(_, place)| !place.up_or_gone)
            .map(|(at, place)| (at, place.sighting.map_or(Trace::Blank, trace)))
            .collect()
    }

    fn see(&mut self, at: Coord, card: Card) {
        /// From this many sightings on, practice helps no further.
        const PRACTICED: u32 = 3;
        self.flips += 1;
        self.card_up = Some(card);
        let place = &mut self.places[self.shape.index(at)];
        let times = place
            .sighting
            .map_or(1, |last| PRACTICED.min(last.times + 1));
        let span = self.level.span().map_or(u32::MAX, |span| {
            let (least, most) = span.into_inner();
            (least + self.rng.below(most - least + 1)) * (times + 3) / 4
        });
        *place = Place {
            up_or_gone: true,
            sighting: Some(Sighting {
                card,
                flip: self.flips,
                times,
                span,
            }),
        };
    }
}
