//! The window's side of saving.

mod autosave;
mod notice_bar;
mod properties;
mod saver;

pub use notice_bar::NoticeBar;
pub use saver::Saver;
