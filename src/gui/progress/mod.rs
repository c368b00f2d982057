//! How the player is doing at one page's game: Progress, and the parts of it that home shows too.

mod bests;
mod chart;
mod day_grid;
mod day_tile;
mod glance;
mod month;
mod screen;
mod section;
mod skill;
mod skill_card;
mod streak_card;
mod week;

pub use glance::Glance;
pub use screen::Progress;
pub use streak_card::streak_card;
pub use week::Week;
