//! Decks as they come and go: a list of two columns, and the `.flooddeck` file.

pub mod archive;
mod contents;
mod error;
pub mod list;
#[cfg(test)]
mod tests;

pub use contents::{Deck, Face, Frame, Pair, Photo, tidy_and_cut};
pub use error::{DeckError, MAX_CHARACTERS, MAX_LIST_BYTES, MAX_PAIRS};
