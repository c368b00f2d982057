//! Who plays.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
}

impl Seat {
    pub const ALL: [Self; 1] = [Self::Human];

    /// The seat's word in the command language.
    pub fn word(self) -> &'static str {
        match self {
            Self::Human => "human",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|seat| seat.word().eq_ignore_ascii_case(word))
    }
}
