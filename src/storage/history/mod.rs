//! The database of games: its schema, and all the SQL.

mod columns;
mod file;
mod merge;
mod progress;
mod read;
mod salvage;
mod write;

pub use file::{DatabaseError, History, VERSION};
#[cfg(test)]
pub use file::{MIGRATIONS, migrate};
pub use progress::Best;
#[cfg(test)]
pub use read::QUERIES;
pub use read::{Filter, FilterChoices};
pub use write::{GameToSave, HistoryChange, Imported, RowTarget, digest};
