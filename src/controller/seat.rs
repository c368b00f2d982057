//! Who plays.

use crate::ai::opponent::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Computer(Level),
}

impl Seat {
    pub const ALL: [Self; 5] = [
        Self::Human,
        Self::Computer(Level::Novice),
        Self::Computer(Level::Casual),
        Self::Computer(Level::Sharp),
        Self::Computer(Level::Master),
    ];
    /// The seats' words in the command language, in the order of [`Seat::ALL`].
    pub const WORDS: [&str; 5] = ["human", "novice", "casual", "sharp", "master"];

    pub fn word(self) -> &'static str {
        match self {
            Self::Human => Self::WORDS[0],
            Self::Computer(level) => Self::WORDS[1 + level as usize],
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|seat| seat.word().eq_ignore_ascii_case(word))
    }
}
