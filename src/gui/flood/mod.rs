//! The Flood It page.
//!
//! The [`page`] has one [`board`], which draws the [`scene`] that the current one of the [`modes`]
//! has made. Beside it stands that mode's panel.

mod actions;
mod board;
mod busy_state;
mod color_bar;
mod color_slot;
mod context;
mod deal_form;
mod explain;
mod history_presenter;
mod home;
mod keys;
mod lesson;
mod look;
mod marks;
mod modes;
mod page;
mod picture;
mod practice;
mod puzzles;
mod reasons;
mod scene;
mod scene_model;
mod settings;
mod swatch;
mod tools;
mod wording;

pub use page::FloodPage;
