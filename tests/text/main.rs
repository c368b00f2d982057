//! The real program, played as text.

mod classic;
mod computer;
mod concentration;
mod dealt;
mod files;
mod program;
mod starting;
