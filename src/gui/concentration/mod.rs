//! The Concentration page.

mod actions;
mod analysis;
mod card_group;
mod choices;
mod chooser;
mod confetti;
mod deal_form;
mod deck;
mod deck_state;
mod ending;
mod explain;
mod game_view;
mod history_presenter;
mod library;
mod news;
mod next_steps;
mod page;
mod result;
mod review;
mod sample;
mod scoreboard;
mod settings;
mod setup;
mod state;
mod table;
mod timers;
mod wording;

pub use page::ConcentrationPage;
