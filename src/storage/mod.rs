//! What the window keeps between runs: every game, in SQLite, and the settings and decks, in JSON.
//!
//! `docs/reference/saved-data.md` describes the files. Only [`games`] and [`version1`] name a game.

mod calendar;
mod decks;
mod entry;
mod folder;
mod games;
mod history;
mod json_file;
mod notice;

mod settings;
mod side_files;
mod store;
#[cfg(test)]
mod tests;
mod version1;
mod writer;

pub use calendar::{Calendar, Day, date_of, number_of};
pub use decks::{DeckStore, SavedDeck};
pub use entry::{
    DAILY, Entry, EntryOutcome, HistoryRow, PageDetails, Person, Saved, SavedReview, Seat,
    Visibility,
};
#[cfg(feature = "gui")]
pub use folder::make_private_folder;
pub use games::{picture as board_picture, practice};
pub use history::{Best, Filter, FilterChoices, History};
pub use notice::Notice;
pub use settings::Settings;
pub use store::{Folders, Store};
#[cfg(any(test, fuzzing))]
pub use version1::read_bytes as read_version_1;
