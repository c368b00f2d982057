//! The Concentration page.

mod deck;
mod page;
mod table;

pub use page::ConcentrationPage;
pub use table::TableView;
