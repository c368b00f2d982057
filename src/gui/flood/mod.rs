//! The Flood It page.
//!
//! [`state`] hears the controller, and everything else follows its properties. The page shows one
//! board, and beside it the panel of the present mode: [`playing`], [`editor`], [`result`],
//! [`review`] or [`playback`].

mod actions;
mod board;
mod color_bar;
mod color_slot;
mod deal_form;
mod duel;
mod editor;
mod explain;
mod gauge;
mod history_presenter;
mod look;
mod marks;
mod menus;
mod mistakes;
mod page;
mod part;
mod playback;
mod playing;
mod position;
mod practice;
mod puzzles;
mod reasons;
mod replies;
mod result;
mod review;
mod settings;
mod state;
mod swatch;
mod wording;

pub use page::FloodPage;
