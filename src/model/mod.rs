//! The rules of both games: no GTK, no input or output, no clock.

pub mod concentration;
