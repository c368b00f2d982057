//! The command language: what each word means, for text and for the window's entry alike.

pub(super) mod arguments;
mod daily;
mod mistake;
mod parser;
mod syntax;
mod vocabulary;

pub use daily::{day, today};
pub use mistake::{Flaw, Mistake};
pub use parser::{Parser, Prompt};
pub use syntax::{Listener, Parsed, Syntax, Takes};
pub use vocabulary::Language;
