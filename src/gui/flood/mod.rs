//! The Flood It page.

mod board;
mod color_bar;
mod deal_form;
mod explain;
mod look;
mod marks;
mod page;
mod review;
mod swatch;

pub use board::BoardView;
pub use deal_form::level_name;
pub use page::FloodPage;
