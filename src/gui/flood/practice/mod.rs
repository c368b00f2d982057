//! Practice on the player's own mistakes, and the card in Progress that counts them.

mod accuracy;
mod card;
mod round;
#[cfg(test)]
mod tests;
mod view;

pub use self::card::progress_card;
pub use self::view::PracticeView;
