//! The controller of Flood It. What differs between its modes is in [`modes`].

mod command;
mod controller;
mod message;
pub mod modes;
mod observed_game;
mod picture;
mod protocol;
mod refusal;
mod syntax;

pub use command::{Command, Question};
pub use controller::FloodController;
pub use message::{CommonReply, Par, Wait};
pub use modes::{Refusal, Reply, Snapshot, Update};
pub use picture::Picture;
pub use protocol::FloodIt;
pub use refusal::CommonRefusal;
