//! The duel, which takes the place of the game for one in the Flood It page.
//!
//! [`state`] hears the controller. [`view`] lays out the [`scoreboard`], the [`board`], and below
//! it the [`color_bar`], the result or the [`review`].

mod actions;
mod board;
mod chart;
mod color_bar;
mod form;
mod painter;
mod refusal;
mod review;
mod scene;
mod scoreboard;
mod state;
mod view;
mod wording;

pub use form::ask;
pub use refusal::refusal;
pub use view::DuelView;
