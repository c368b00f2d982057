//! The list of all games, the calendar of the dailies, and what they share with the records.

mod assessment;
mod calendar;
mod context;
mod figure;
mod game_list;
mod model;
mod page;
mod presenter;
mod row;
mod scorecard;
#[cfg(test)]
mod tests;
mod thumbnail;
pub mod wording;

pub use calendar::CalendarPage;
pub use context::{HistoryAction, HistoryContext};
pub use figure::{Figure, show_figures};
pub use game_list::bind_game_list;
pub use model::HistoryModel;
pub use page::HistoryPage;
pub use presenter::HistoryPresenter;
pub use scorecard::Scorecard;
