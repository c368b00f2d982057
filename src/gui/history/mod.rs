//! The saved games in words and pictures, their list, and what they say about the present game.

mod assessment;
mod context;
mod game_list;
mod model;
mod page;
mod picture;
mod presenter;
mod row;
mod scorecard;
#[cfg(test)]
mod tests;
mod trend;
pub mod wording;

pub use context::{HistoryAction, HistoryContext};
pub use game_list::bind_game_list;
pub use model::HistoryModel;
pub use page::HistoryPage;
pub use picture::{paint_picture, thumbnail};
pub use presenter::HistoryPresenter;
pub use scorecard::Scorecard;
pub use trend::Trend;
