//! The list of all games, the calendar of the dailies, and what they share with the records.

mod assessment;
mod calendar;
mod figure;
mod library;
mod page;
mod row;
mod scorecard;
pub mod wording;

pub use calendar::CalendarPage;
pub use figure::{Figure, show_figures};
pub use library::{HistoryAction, HistoryPresenter, Library};
pub use page::HistoryPage;
pub use row::{GameRow, fill_list, open_on_activation};
pub use scorecard::Scorecard;
