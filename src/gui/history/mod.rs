//! The list of all games, the calendar of the dailies, and what they share with the records.

mod calendar;
mod figure;
mod library;
mod page;
mod row;
mod scorecard;
mod verdict;
pub mod wording;

pub use calendar::CalendarPage;
pub use figure::{Figure, show_figures};
pub use library::{Library, Portrayal, Wish};
pub use page::HistoryPage;
pub use row::{GameRow, fill_list, open_on_activation};
pub use scorecard::Scorecard;
