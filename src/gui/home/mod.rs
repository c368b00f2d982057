//! A page's home, for any game: the unfinished game, the daily, the ways to play, and Progress.

mod choice;
mod daily_card;
mod offer;
mod screen;
mod way_card;

pub use choice::Choice;
pub use screen::Home;
pub use way_card::WayCard;
