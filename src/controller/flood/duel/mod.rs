//! The duel, as a mode of Flood It's controller.

mod controller;
mod dealer;
mod message;
mod referee;
mod setup;
mod sharing;
mod sitting;
pub(super) mod syntax;
#[cfg(test)]
mod tests;

pub(super) use controller::Duels;
pub use message::{Command, Refusal, Reply, Reviewed, Standing, Update};
pub(super) use referee::Referee;
pub use setup::{Request, Setup, Source};
