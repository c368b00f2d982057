//! The real program, played as text.

mod classic;
mod concentration;
mod dealt;
mod program;
mod starting;
