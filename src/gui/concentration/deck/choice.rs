//! The decks to choose from.

use std::fmt;

use tr::tr;

use super::drawings::{self, Drawing};
use super::face::{CardFace, FacePair};
use super::learning::{self, Language};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum DeckChoice {
    #[default]
    Playing,
    LargePrint,
    Animals,
    Food,
    Vehicles,
    Letters,
    Numbers,
    Sums,
    TimesTables,
    Words(Language),
    /// The player's deck with that id.
    Own(String),
}

impl DeckChoice {
    /// Those whose pairs are one face twice.
    pub const PLAIN: [Self; 5] = [
        Self::Playing,
        Self::LargePrint,
        Self::Animals,
        Self::Food,
        Self::Vehicles,
    ];

    pub const LEARNING: [Self; 6] = [
        Self::Letters,
        Self::Numbers,
        Self::Sums,
        Self::TimesTables,
        Self::Words(Language::English),
        Self::Words(Language::German),
    ];

    /// The deck that a setting names. An unknown word means the playing cards.
    pub fn from_word(word: &str) -> Self {
        match word.strip_prefix("photos:") {
            Some(id) => Self::Own(id.into()),
            None => {
                let mut built_in = Self::PLAIN.into_iter().chain(Self::LEARNING);
                built_in
                    .find(|it| it.to_string() == word)
                    .unwrap_or_default()
            }
        }
    }

    /// Whether its cards have a value and a suit. If not, only identical ones can be pairs.
    pub fn has_suits(&self) -> bool {
        matches!(self, Self::Playing | Self::LargePrint)
    }

    /// The name of a built-in deck. The library knows those of the player's.
    pub fn built_in_name(&self) -> String {
        match self {
            Self::Playing => tr!("Playing Cards"),
            Self::LargePrint => tr!("Large Print"),
            Self::Animals => tr!("Animals"),
            Self::Food => tr!("Food"),
            Self::Vehicles => tr!("Things That Go"),
            Self::Letters => tr!("Big and Small Letters"),
            Self::Numbers => tr!("Numbers and Dots"),
            Self::Sums => tr!("Sums"),
            Self::TimesTables => tr!("Times Tables"),
            Self::Words(Language::English) => tr!("English Words"),
            Self::Words(Language::German) => tr!("German Words"),
            Self::Own(_) => tr!("My Deck"),
        }
    }

    pub fn built_in_pairs(&self) -> Vec<FacePair> {
        let twice = |deck: &'static [Drawing]| {
            let pair = |drawing| FacePair {
                first: CardFace::Drawing(drawing),
                second: None,
            };
            deck.iter().map(pair).collect()
        };
        match self {
            Self::Playing | Self::LargePrint | Self::Own(_) => Vec::new(),
            Self::Animals => twice(drawings::ANIMALS),
            Self::Food => twice(drawings::FOOD),
            Self::Vehicles => twice(drawings::VEHICLES),
            Self::Letters => learning::letters(),
            Self::Numbers => learning::numbers(),
            Self::Sums => learning::sums(),
            Self::TimesTables => learning::times_tables(),
            Self::Words(language) => learning::words(*language),
        }
    }
}

/// The word in the settings.
impl fmt::Display for DeckChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Playing => "playing",
            Self::LargePrint => "large-print",
            Self::Animals => "animals",
            Self::Food => "food",
            Self::Vehicles => "vehicles",
            Self::Letters => "letters",
            Self::Numbers => "numbers",
            Self::Sums => "sums",
            Self::TimesTables => "times-tables",
            Self::Words(Language::English) => "english-words",
            Self::Words(Language::German) => "german-words",
            Self::Own(id) => return write!(f, "photos:{id}"),
        })
    }
}
