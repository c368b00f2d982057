//! The window's side of saving.

mod notice_bar;
mod properties;
mod saver;
mod shelf;

pub use notice_bar::NoticeBar;
pub use saver::Saver;
