//! The database of games: its schema, and all the SQL.

mod columns;
mod file;
mod merge;
mod read;
mod salvage;
mod write;

pub use file::{Failure, History, VERSION};
#[cfg(test)]
pub use file::{MIGRATIONS, migrate};
pub use read::{Choices, Filter};
pub use write::{Draft, HistoryChange, Imported, Target, digest};
