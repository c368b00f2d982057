//! The player's own decks: keeping them, and bringing photos, lists and deck files in and out.

mod decks;
mod decode;
mod disk;
mod edit;
mod export;
mod gather;
mod importer;
mod likeness;
mod pictures;
#[cfg(test)]
mod tests;

pub use decks::{Library, OwnDeck};
pub use edit::Undone;
pub use gather::{Source, is_deck_file};
pub use importer::Importer;
pub use likeness::Likeness;
