//! What can be on the front of a card that is no playing card.

use tr::tr;

use super::drawings::Drawing;
use super::photo::CardPixels;
use crate::formats::deck::{Face, Pair, Photo};

#[derive(Clone)]
pub enum CardFace {
    Text {
        text: String,
        spoken: String,
    },
    Dots(u8),
    Drawing(&'static Drawing),
    /// Its card is blank until the pixels are loaded.
    Photo(Photo, Option<CardPixels>),
}

/// Equal for faces that a player could not tell apart.
#[derive(PartialEq, Eq, Hash)]
pub enum Identity {
    Text(String),
    Dots(u8),
    Picture(String),
}

impl CardFace {
    pub fn text(text: impl ToString) -> Self {
        Self::Text {
            text: text.to_string(),
            spoken: text.to_string().replace('\n', " "),
        }
    }

    pub fn identity(&self) -> Identity {
        match self {
            // In many fonts a small L is a capital i.
            Self::Text { text, .. } if text == "l" => Identity::Text("I".into()),
            Self::Text { text, .. } => Identity::Text(text.clone()),
            Self::Dots(count) => Identity::Dots(*count),
            Self::Drawing(drawing) => Identity::Picture(drawing.emoji.into()),
            Self::Photo(photo, _) => Identity::Picture(photo.file.clone()),
        }
    }

    /// What a screen reader says. Beside words, a picture says that it is one.
    pub fn spoken(&self, is_beside_words: bool) -> String {
        let name = match self {
            Self::Text { spoken, .. } => return spoken.clone(),
            Self::Dots(count) => return tr!("{n} dot" | "{n} dots" % *count),
            Self::Drawing(drawing) => (drawing.name)(),
            Self::Photo(photo, _) => photo.name.clone(),
        };
        match is_beside_words {
            true => tr!("Picture: {}", name),
            false => name,
        }
    }
}

impl From<&Face> for CardFace {
    fn from(face: &Face) -> Self {
        match face {
            Face::Text(text) => Self::text(text),
            Face::Photo(photo) => Self::Photo(photo.clone(), None),
        }
    }
}

#[derive(Clone)]
pub struct FacePair {
    pub first: CardFace,
    /// Without one, both cards show the first face.
    pub second: Option<CardFace>,
}

impl FacePair {
    pub fn faces(&self) -> impl Iterator<Item = &CardFace> {
        std::iter::once(&self.first).chain(&self.second)
    }
}

impl From<&Pair> for FacePair {
    fn from(pair: &Pair) -> Self {
        Self {
            first: (&pair.first).into(),
            second: pair.second.as_ref().map(CardFace::from),
        }
    }
}
