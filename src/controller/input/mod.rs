//! From bytes to words: the encodings, line ends and comments that every input may use.

mod decode;
mod lexer;

pub use decode::{Decoded, decoded};
pub use lexer::{Lexer, MAX_WORD, Token, WordTooLong};
