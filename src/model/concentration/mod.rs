//! Concentration: cards lie face down, and players take turns to find pairs.

mod board;
mod card;
mod game;
mod layout;
mod square;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use card::{Card, ParseSuitError, Suit, Value};
pub(crate) use game::{Event, Game, MAX_PLAYERS, Outcome, RuleError, Turn};
pub(crate) use layout::{Layout, LayoutError, MIN_CARDS, MatchRule};
pub use square::Square;
