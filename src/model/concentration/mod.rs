//! Concentration: cards lie face down, and players take turns to find pairs.

mod card;

pub use card::{Card, ParseSuitError, Suit, Value};
