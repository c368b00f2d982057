//! The Concentration page.

mod actions;
mod analysis;
mod card_group;
mod chooser;
mod deal_form;
mod deck;
mod deck_state;
mod explain;
mod history_presenter;
mod page;
mod result;
mod review;
mod scoreboard;
mod settings;
mod starter;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod timers;
mod wording;

pub use page::ConcentrationPage;
