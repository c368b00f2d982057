//! The controller of Flood It. What differs between its modes is in [`modes`].

mod board_copy;
mod command;
mod controller;
mod message;
pub mod modes;
mod observed_game;
mod protocol;
mod quilt_name;
mod refusal;
mod syntax;

pub use board_copy::BoardCopy;
pub use command::{Command, Question};
pub use controller::FloodController;
pub use message::{CommonReply, Par, Wait};
pub use modes::{Refusal, Reply, Snapshot, Update};
pub use protocol::FloodIt;
pub use quilt_name::quilt_name;
pub use refusal::CommonRefusal;
