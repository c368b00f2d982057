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

    /// The seat's word in the command language.
    pub fn word(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(Level::Novice) => "novice",
            Self::Computer(Level::Casual) => "casual",
            Self::Computer(Level::Sharp) => "sharp",
            Self::Computer(Level::Master) => "master",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|seat| seat.word().eq_ignore_ascii_case(word))
    }
}
