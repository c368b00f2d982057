//! Which cards make a pair, and where they lie at the start.

use super::{Card, Suit};
use crate::model::chance::Draw;
use crate::model::grid::Shape;
use crate::model::seeded;

pub const MIN_CARDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MatchRule {
    /// Equal value and suit, from two decks.
    #[default]
    Identical,
    /// Equal value and colour, from one deck.
    Color,
}

impl MatchRule {
    pub const ALL: [Self; 2] = [Self::Identical, Self::Color];

    /// The rule's word in the command language.
    pub fn word(self) -> &'static str {
        ["identical", "color"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|rule| rule.word().eq_ignore_ascii_case(word))
    }

    pub fn max_cards(self) -> usize {
        [104, 52][self as usize]
    }

    /// The card that makes a pair with `card`.
    pub fn partner(self, card: Card) -> Card {
        let suit = match (self, card.suit()) {
            (Self::Identical, suit) => suit,
            (Self::Color, Suit::Clubs) => Suit::Spades,
            (Self::Color, Suit::Spades) => Suit::Clubs,
            (Self::Color, Suit::Diamonds) => Suit::Hearts,
            (Self::Color, Suit::Hearts) => Suit::Diamonds,
        };
        Card::new(card.value(), suit)
    }

    pub fn matches(self, one: Card, other: Card) -> bool {
        self.partner(one) == other
    }

    /// Whether a table of that shape can be filled with pairs.
    pub fn check(self, shape: Shape) -> Result<(), LayoutError> {
        match shape.area() {
            cards if !(MIN_CARDS..=self.max_cards()).contains(&cards) => {
                Err(LayoutError::CardCount {
                    cards,
                    most: self.max_cards(),
                })
            }
            cards if cards % 2 == 1 => Err(LayoutError::Odd { cards }),
            _ => Ok(()),
        }
    }

    /// Every pair that can be dealt.
    fn pairs(self) -> Vec<[Card; 2]> {
        let pairs = Card::deck().map(|card| [card, self.partner(card)]);
        pairs.filter(|[one, other]| one <= other).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutError {
    CardCount { cards: usize, most: usize },
    Odd { cards: usize },
    NotPairs,
}

/// A table filled with pairs, no two of them alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    shape: Shape,
    rule: MatchRule,
    cards: Vec<Card>,
}

impl Layout {
    /// Pairs drawn from the whole deck, and shuffled.
    pub fn deal(shape: Shape, rule: MatchRule, seed: u64) -> Result<Self, LayoutError> {
        rule.check(shape)?;
        let mut rng = seeded(seed);
        let mut pairs = rule.pairs();
        rng.shuffle(&mut pairs);
        let mut cards = pairs[..shape.area() / 2].concat();
        rng.shuffle(&mut cards);
        Self::new(shape, rule, cards)
    }

    /// These cards, in reading order.
    pub fn new(shape: Shape, rule: MatchRule, cards: Vec<Card>) -> Result<Self, LayoutError> {
        rule.check(shape)?;
        let mut sorted = cards.clone();
        sorted.sort();
        let mut whole_pairs = rule.pairs();
        whole_pairs.retain(|[one, _]| sorted.binary_search(one).is_ok());
        let mut expected = whole_pairs.concat();
        expected.sort();
        if sorted != expected || cards.len() != shape.area() {
            return Err(LayoutError::NotPairs);
        }
        Ok(Self { shape, rule, cards })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn rule(&self) -> MatchRule {
        self.rule
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }
}
