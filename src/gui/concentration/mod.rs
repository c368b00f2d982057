//! The Concentration page.

mod actions;
mod chooser;
mod deal_form;
mod deck;
mod deck_state;
mod explain;
mod hand;
mod history_presenter;
mod pace;
mod page;
mod result;
mod review;
mod scoreboard;
mod settings;
mod starter;
mod state;
mod table;
mod wording;

pub use page::ConcentrationPage;
