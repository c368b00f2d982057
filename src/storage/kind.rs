//! The games that have a file.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    Flood,
    Concentration,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Flood, Self::Concentration];

    pub fn word(self) -> &'static str {
        ["flood", "concentration"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.word() == word)
    }
}
