//! The command language: what each word means, for text and for the window's entry alike.

pub(super) mod arguments;
mod daily;
mod error;
mod parser;
mod syntax;
mod vocabulary;

pub use daily::{day, today};
pub use error::{ParseError, WordError};
pub use parser::{Parser, Prompt};
pub use syntax::{ArgumentRule, ListReader, Parsed, Syntax};
pub use vocabulary::Language;
