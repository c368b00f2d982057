//! Practice on the player's own mistakes, on a screen that leaves the game on the page alone.

mod round;
mod view;

pub use self::view::PracticeView;
