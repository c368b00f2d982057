//! The front end that plays on standard input and output.

mod concentration;
mod flood;
mod games;
mod output;
mod script;
pub mod solve;

pub use output::tell;
pub use script::play;
