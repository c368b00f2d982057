//! Flood It and Concentration, in a window or as text.
//!
//! The library offers the parts from which Concentration is built, in [`model`], the Flood It
//! [`solver`], and the whole program, as [`run`]. The layers in between are private;
//! `docs/contributing/architecture.md` describes them.

// Much of the controller serves only the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod ai;
mod cli;
mod controller;
mod formats;
#[cfg(all(feature = "history", any(test, fuzzing)))]
pub mod fuzzing;
#[cfg(feature = "gui")]
mod gui;
pub mod model;
pub mod solver;
#[cfg(feature = "history")]
mod storage;
#[cfg(test)]
mod testing;
mod text;

#[doc(hidden)]
pub use cli::launch;
pub use cli::run;
