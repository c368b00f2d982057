//! What a deck holds, and its JSON. Saved decks and deck files have the same.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::error::{DeckError, MAX_CHARACTERS, MAX_LIST_BYTES, MAX_PAIRS};

const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deck {
    pub name: String,
    pub pairs: Vec<Pair>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pair {
    pub first: Face,
    /// Without one, both cards show the first face.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second: Option<Face>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Face {
    Text(String),
    Photo(Photo),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Photo {
    /// What the picture is looked up by. It is never a path.
    pub file: String,
    /// What a screen reader says.
    pub name: String,
    #[serde(default)]
    pub frame: Frame,
}

/// The part of a photo that its card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Frame {
    /// In percent of the size at which the whole picture fits.
    pub zoom: u16,
    /// Of the width that does not fit, the thousandths that are cut off on the left.
    pub x: u16,
    /// Likewise, at the top.
    pub y: u16,
}

impl Frame {
    pub const WHOLE: Self = Self {
        zoom: 100,
        x: 500,
        y: 500,
    };
    pub const MAX_ZOOM: u16 = 800;

    fn is_valid(self) -> bool {
        (Self::WHOLE.zoom..=Self::MAX_ZOOM).contains(&self.zoom) && self.x.max(self.y) <= 1000
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self::WHOLE
    }
}

impl Face {
    /// The text, or the photo's name.
    pub fn label(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Photo(photo) => &photo.name,
        }
    }

    pub fn photo(&self) -> Option<&Photo> {
        match self {
            Self::Text(_) => None,
            Self::Photo(photo) => Some(photo),
        }
    }
}

impl Pair {
    /// Two texts. If the second is empty or the same, both cards show the first.
    pub fn of_texts(first: &str, second: &str) -> Self {
        let is_other = !second.is_empty() && second != first;
        Self {
            first: Face::Text(first.into()),
            second: is_other.then(|| Face::Text(second.into())),
        }
    }

    pub fn twice(face: Face) -> Self {
        Self {
            first: face,
            second: None,
        }
    }

    pub fn faces(&self) -> impl Iterator<Item = &Face> {
        std::iter::once(&self.first).chain(&self.second)
    }

    /// A picture is the same face whatever its name and its frame.
    pub fn shares_a_face(&self, other: &Self) -> bool {
        let is_same = |one: &Face, other: &Face| match (one, other) {
            (Face::Photo(one), Face::Photo(other)) => one.file == other.file,
            _ => one == other,
        };
        self.faces()
            .any(|own| other.faces().any(|face| is_same(own, face)))
    }

    pub fn faces_mut(&mut self) -> impl Iterator<Item = &mut Face> {
        std::iter::once(&mut self.first).chain(&mut self.second)
    }
}

impl Deck {
    pub fn photos(&self) -> impl Iterator<Item = &Photo> {
        self.pairs
            .iter()
            .flat_map(Pair::faces)
            .filter_map(Face::photo)
    }

    pub fn to_json(&self) -> String {
        let json = serde_json::json!({"version": VERSION, "name": self.name, "pairs": self.pairs});
        json.to_string()
    }

    /// Reads and checks a deck. Its texts come out [`tidy`].
    pub fn from_json(json: &[u8]) -> Result<Self, DeckError> {
        /// All that can be assumed of any version.
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }

        if json.len() as u64 > MAX_LIST_BYTES {
            return Err(DeckError::ListTooLarge);
        }
        match serde_json::from_slice(json) {
            Ok(Versioned { version: VERSION }) => {}
            Ok(Versioned { version }) if version > VERSION => return Err(DeckError::Later),
            _ => return Err(DeckError::Damaged),
        }
        let mut deck: Self = serde_json::from_slice(json).or(Err(DeckError::Damaged))?;
        if deck.pairs.len() > MAX_PAIRS {
            return Err(DeckError::TooManyPairs);
        }
        deck.name = tidy(&deck.name);
        if deck.name.chars().count() > MAX_CHARACTERS {
            return Err(DeckError::Damaged);
        }
        for face in deck.pairs.iter_mut().flat_map(Pair::faces_mut) {
            let label = match face {
                Face::Text(text) => text,
                Face::Photo(photo) if photo.frame.is_valid() => &mut photo.name,
                Face::Photo(_) => return Err(DeckError::Damaged),
            };
            *label = tidy(label);
            if label.chars().count() > MAX_CHARACTERS {
                return Err(DeckError::FaceTooLong);
            }
            if label.is_empty() {
                return Err(DeckError::Damaged);
            }
        }
        Ok(deck)
    }
}

/// The text with single spaces between its words, and no control character but its line breaks. Its
/// accents are composed, so that texts which look the same are equal.
pub fn tidy(text: &str) -> String {
    let line = |line: &str| {
        let words = line.split(|letter: char| letter.is_whitespace() || letter.is_control());
        words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let lines: Vec<_> = text
        .lines()
        .map(line)
        .filter(|line| !line.is_empty())
        .collect();
    lines.join("\n").nfc().collect()
}

/// As [`tidy`], but cut to what a face or a name may hold.
pub fn tidy_and_cut(text: &str) -> String {
    let cut: String = tidy(text).chars().take(MAX_CHARACTERS).collect();
    cut.trim_end().into()
}
