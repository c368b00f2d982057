//! Everything that Flood reads from outside: scripts, game codes, files of cells and files of boards.
//!
//! Bytes become characters in `decode`, and words in the [`Lexer`]. Scripts take the words one by
//! one, and files take them a line at a time. What can go wrong is a [`Fault`], which `wording`
//! alone puts into words. `docs/reference/files.md` lists the forms that are read.

pub mod boards;
pub mod cells;
mod code;
#[cfg(feature = "history")]
pub mod deck;
mod decode;
mod lexer;
mod lines;
mod numbers;
pub mod share;
mod sized;
mod triples;
mod wording;

pub use code::Code;
pub use lexer::{Lexer, Token};
pub use triples::{Listed, Triples};
pub use wording::{AtLine, CodeError, Fault, FileError, FileNote, Note};
pub use wording::{in_file, io_cause, legible, printable};
