//! The window's side of saving. Only [`window`] and [`notice_bar`] use widgets.

mod autosave;
mod challenge;
mod game_saver;
mod notice_bar;
mod opener;
mod properties;
mod saver;
mod settings_saver;
mod sharing;
mod stall;
#[cfg(test)]
mod tests;
mod window;

pub use autosave::PageHooks;
pub use notice_bar::NoticeBar;
pub use saver::Saver;
pub use settings_saver::SettingsSaver;
pub use window::{add_actions, offer_shared, show_notices};
