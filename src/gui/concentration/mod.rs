//! The Concentration page.

mod deal_form;
mod deck;
mod explain;
mod hand;
mod page;
mod portrayal;
mod result;
mod scoreboard;
mod settings;
mod state;
mod table;
mod wording;

pub use page::ConcentrationPage;
