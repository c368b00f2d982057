//! The face that each card of a deal has.
//!
//! The game knows only playing cards. Any other deck lends a pair of its own to each of the deal's.

use std::sync::Arc;

use gtk::glib;

use super::face::{CardFace, FacePair};
use super::photo::CardPixels;
use super::selection;
use crate::controller::concentration::InPlay;
use crate::formats::deck::Photo;
use crate::model::concentration::{Card, Suit, Value};
use crate::model::grid::Coord;

/// The cards that stand for a deck in a picture of it.
pub const EXAMPLES: [Card; 3] = [
    Card::new(Value::Queen, Suit::Hearts),
    Card::new(Value::Seven, Suit::Clubs),
    Card::new(Value::Ace, Suit::Diamonds),
];

/// The side of a card that is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The back, the same for every card.
    Back,
    /// The face of that card, or the first of its pair's two.
    Face(Card),
    /// The second face of that card's pair, or its only one.
    SecondFace(Card),
}

/// What is on the front of the cards.
#[derive(Clone, PartialEq, glib::Boxed)]
#[boxed_type(name = "FloodFaces")]
pub enum Faces {
    Playing {
        four_color: bool,
    },
    LargePrint {
        four_color: bool,
    },
    /// A card that the deck had no pair for stays a playing card.
    Lent(Lent),
}

impl Default for Faces {
    fn default() -> Self {
        Self::Playing { four_color: false }
    }
}

/// Cheap to copy and to compare.
#[derive(Clone)]
pub struct Lent {
    pairs: Arc<[(Card, FacePair)]>,
    second_faces: Arc<[Coord]>,
}

impl PartialEq for Lent {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pairs, &other.pairs)
    }
}

impl Faces {
    /// Lends the cards in play the pairs that the seed picks from a deck.
    pub fn lend(deck: &[FacePair], in_play: &InPlay, seed: u64) -> Self {
        let picked = selection::pick(deck, in_play.cards.len(), seed);
        Self::Lent(Lent {
            pairs: in_play.cards.iter().copied().zip(picked).collect(),
            second_faces: in_play.second_faces.as_slice().into(),
        })
    }

    /// Lends the first `count` of the [`EXAMPLES`] pairs of a deck, always the same.
    pub fn examples(deck: &[FacePair], count: usize) -> Self {
        Self::lend(
            deck,
            &InPlay {
                cards: EXAMPLES[..count].into(),
                ..InPlay::default()
            },
            1,
        )
    }

    /// The same faces with the pixels of their photos. One that has none shows its name.
    pub fn with_photos(&self, mut load: impl FnMut(&Photo) -> Option<CardPixels>) -> Self {
        let Self::Lent(lent) = self else {
            return self.clone();
        };
        let mut pairs = lent.pairs.to_vec();
        for (_, pair) in &mut pairs {
            for face in std::iter::once(&mut pair.first).chain(&mut pair.second) {
                if let CardFace::Photo(photo, pixels) = face {
                    *pixels = load(photo);
                    if pixels.is_none() {
                        *face = CardFace::text(&photo.name);
                    }
                }
            }
        }
        Self::Lent(Lent {
            pairs: pairs.into(),
            ..lent.clone()
        })
    }

    /// The side that shows when that card lies open there.
    pub fn side_at(&self, at: Coord, card: Card) -> Side {
        let is_second = matches!(self, Self::Lent(lent) if lent.second_faces.contains(&at));
        match is_second && self.pair(card).is_some_and(|pair| pair.second.is_some()) {
            true => Side::SecondFace(card),
            false => Side::Face(card),
        }
    }

    /// `None` for a back and for a playing card.
    pub fn face(&self, side: Side) -> Option<&CardFace> {
        match side {
            Side::Back => None,
            Side::Face(card) => Some(&self.pair(card)?.first),
            Side::SecondFace(card) => self.pair(card)?.faces().last(),
        }
    }

    pub fn pair(&self, card: Card) -> Option<&FacePair> {
        self.lent().iter().find(|it| it.0 == card).map(|it| &it.1)
    }

    pub fn pair_count(&self) -> usize {
        self.lent().len()
    }

    pub fn photo_count(&self) -> usize {
        let faces = self.lent().iter().flat_map(|it| it.1.faces());
        faces
            .filter(|face| matches!(face, CardFace::Photo(..)))
            .count()
    }

    pub fn has_two_faced_pairs(&self) -> bool {
        self.lent().iter().any(|it| it.1.second.is_some())
    }

    fn lent(&self) -> &[(Card, FacePair)] {
        match self {
            Self::Lent(lent) => &lent.pairs,
            _ => &[],
        }
    }
}
