//! What the window keeps between runs: both games, the records and the settings.
//!
//! `docs/saved-data.md` describes the files. Nothing here names GTK.

mod disk;
mod format;
mod games;
mod kind;
mod notice;
pub mod records;
mod slot;
mod store;
#[cfg(test)]
mod tests;

pub use format::Settings;
#[cfg(any(test, fuzzing))]
pub use format::{Document, decode, encode};
pub use games::Saved;
pub use kind::GameKind;
pub use notice::Notice;
pub use store::{Folders, Report, Request, Store};
