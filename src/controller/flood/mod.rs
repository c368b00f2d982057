//! The controller of Flood It.

mod command;
mod consulting;
mod controller;
pub mod duel;
mod editing;
mod message;
mod picture;
mod play;
mod refusal;
mod sharing;
mod snapshot;
mod solo;
mod starting;
mod syntax;

pub use command::{Analysis, Command, EditorCommand, Question};
pub use controller::FloodController;
pub use message::{FloodIt, Outlook, Par, Reply, Update, Wait};
pub use picture::Picture;
pub use refusal::Refusal;
pub use snapshot::{Origin, Snapshot, stars};
