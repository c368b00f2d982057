//! Which cards make a pair, and where they lie at the start.

use super::{Card, Suit, Value};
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
    /// Equal value, from one deck. A value may lie on the table four times.
    Rank,
}

impl MatchRule {
    pub const ALL: [Self; 3] = [Self::Identical, Self::Color, Self::Rank];

    /// The rule's word in the command language.
    pub fn word(self) -> &'static str {
        ["identical", "color", "rank"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|rule| rule.word().eq_ignore_ascii_case(word))
    }

    pub fn max_cards(self) -> usize {
        [104, 52, 52][self as usize]
    }

    /// The one card that stands for all that match `card`.
    pub fn kind(self, card: Card) -> Card {
        let suit = match (self, card.suit()) {
            (Self::Rank, _) | (Self::Color, Suit::Spades) => Suit::Clubs,
            (Self::Color, Suit::Hearts) => Suit::Diamonds,
            (_, suit) => suit,
        };
        Card::new(card.value(), suit)
    }

    /// Whether two cards from different places are a pair.
    pub fn matches(self, one: Card, other: Card) -> bool {
        self.kind(one) == self.kind(other)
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

    /// All the cards that there are, paired off. By rank, chance decides which suits go together.
    fn pairs(self, rng: &mut impl Draw) -> Vec<[Card; 2]> {
        let of_value = |value| Suit::ALL.map(|suit| Card::new(value, suit));
        let of_suits =
            |suits: [Suit; 2]| Value::ALL.map(|it| suits.map(|suit| Card::new(it, suit)));
        match self {
            Self::Identical => Card::deck().map(|card| [card; 2]).collect(),
            Self::Color => [[Suit::Clubs, Suit::Spades], [Suit::Diamonds, Suit::Hearts]]
                .map(of_suits)
                .concat(),
            Self::Rank => {
                let mut values = Value::ALL.map(of_value);
                values.iter_mut().for_each(|cards| rng.shuffle(cards));
                values.as_flattened().as_chunks().0.to_vec()
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutError {
    CardCount { cards: usize, most: usize },
    Odd { cards: usize },
    NotPairs,
}

/// A table filled with pairs, of no more cards than the rule's decks hold.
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
        let mut pairs = rule.pairs(&mut rng);
        rng.shuffle(&mut pairs);
        let mut cards = pairs[..shape.area() / 2].concat();
        rng.shuffle(&mut cards);
        Self::new(shape, rule, cards)
    }

    /// These cards, in reading order.
    pub fn new(shape: Shape, rule: MatchRule, cards: Vec<Card>) -> Result<Self, LayoutError> {
        rule.check(shape)?;
        let decks = rule.max_cards() / Card::deck().count();
        let is_sound = |&card: &Card| {
            let alike = cards.iter().filter(|&&other| rule.matches(card, other));
            alike.clone().count() % 2 == 0 && alike.filter(|&&it| it == card).count() <= decks
        };
        if cards.len() != shape.area() || !cards.iter().all(is_sound) {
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

    /// Each different card once, sorted, which tells nothing of where any lies.
    pub fn different_cards(&self) -> Vec<Card> {
        let mut cards = self.cards.clone();
        cards.sort();
        cards.dedup();
        cards
    }
}
