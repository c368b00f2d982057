//! The rules of both games: no GTK, no input or output, no clock.

pub(crate) mod chance;
pub mod concentration;
pub(crate) mod duel;
pub(crate) mod flood;
pub mod grid;
pub(crate) mod history;
pub(crate) mod observer;

pub(crate) use chance::seeded;
