//! The Concentration page.

mod deal_form;
mod deck;
mod explain;
mod hand;
mod page;
mod result;
mod scoreboard;
mod table;
mod wording;

pub use page::ConcentrationPage;
pub use table::TableView;
pub use wording::seat as seat_name;
