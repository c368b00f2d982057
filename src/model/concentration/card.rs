//! Playing cards. A card knows nothing of any game.

use std::fmt;

use rand::seq::IndexedRandom;
use strum::{Display, EnumString};
use thiserror::Error;

/// One of the four French suits.
///
/// ```
/// use flood::model::concentration::Suit;
///
/// assert_eq!("hEaRtS".parse(), Ok(Suit::Hearts));
/// assert_eq!(Suit::Hearts.to_string(), "Hearts");
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString,
)]
#[strum(ascii_case_insensitive, parse_err_ty = ParseSuitError, parse_err_fn = no_suit)]
pub enum Suit {
    /// ♣
    #[default]
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// Every suit, in alphabetical order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// The suit's letter on a printed board, one of `CDHS`.
    pub(crate) fn letter(self) -> char {
        char::from(b"CDHS"[self as usize])
    }
}

/// The text names no [`Suit`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("a suit is Clubs, Diamonds, Hearts or Spades")]
#[non_exhaustive]
pub struct ParseSuitError;

fn no_suit(_: &str) -> ParseSuitError {
    ParseSuitError
}

/// The value of a card, from Ace to King.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Value {
    #[default]
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Value {
    /// Every value, from Ace to King.
    pub const ALL: [Self; 13] = {
        use Value::*;
        [
            Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King,
        ]
    };

    /// 1 for the Ace, up to 13 for the King.
    pub fn number(self) -> u8 {
        self as u8
    }

    /// The value's letter on a printed board, one of `A23456789TJQK`.
    pub(crate) fn letter(self) -> char {
        char::from(b"A23456789TJQK"[self as usize - 1])
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ace => f.pad("Ace"),
            Self::Jack => f.pad("Jack"),
            Self::Queen => f.pad("Queen"),
            Self::King => f.pad("King"),
            _ => self.number().fmt(f),
        }
    }
}

/// A value and a suit. The default is the Ace of Clubs.
///
/// ```
/// use flood::model::concentration::{Card, Suit, Value};
///
/// assert_eq!(Card::default(), Card::new(Value::Ace, Suit::Clubs));
/// assert_eq!(Card::new(Value::Ten, Suit::Hearts).to_string(), "10 of Hearts");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    value: Value,
    suit: Suit,
}

impl Card {
    /// The card of that value and suit.
    pub const fn new(value: Value, suit: Suit) -> Self {
        Self { value, suit }
    }

    /// Any of the 52 cards, each as likely as the others.
    pub fn random() -> Self {
        let deck: Vec<Self> = Self::deck().collect();
        *deck.choose(&mut rand::rng()).expect("a deck has cards")
    }

    /// The card's value.
    pub fn value(self) -> Value {
        self.value
    }

    /// The card's suit.
    pub fn suit(self) -> Suit {
        self.suit
    }

    /// The value's letter and the suit's, such as `QH`.
    pub(crate) fn letters(self) -> String {
        String::from_iter([self.value.letter(), self.suit.letter()])
    }

    /// All 52 cards, suit by suit.
    pub(crate) fn deck() -> impl Iterator<Item = Self> {
        Suit::ALL
            .into_iter()
            .flat_map(|suit| Value::ALL.map(|value| Self::new(value, suit)))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.value, self.suit)
    }
}
