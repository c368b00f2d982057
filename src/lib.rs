//! Flood It and Concentration, in a window or as text.

pub mod model;
#[cfg(test)]
mod testing;
