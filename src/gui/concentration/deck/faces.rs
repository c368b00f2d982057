//! The decks to choose from, and the face that each card of a deal has in the chosen one.
//!
//! The game knows only playing cards. A deck of pictures lends each of the deal's cards a picture.

use std::fmt;
use std::sync::Arc;

use gtk::glib;
use image::DynamicImage;

use super::canvas::ASPECT;
use super::drawings::{self, Drawing};
use super::photos::PhotoDeck;
use crate::model::chance::Draw;
use crate::model::concentration::Card;
use crate::model::seeded;

/// The pixels that a deal's photos may take up together. The more cards, the smaller each is shown.
const PHOTO_PIXELS: f64 = 5e6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum DeckChoice {
    #[default]
    Playing,
    LargePrint,
    Animals,
    Food,
    Vehicles,
    /// The player's deck of that name.
    Photos(String),
}

impl DeckChoice {
    pub const BUILT_IN: [Self; 5] = [
        Self::Playing,
        Self::LargePrint,
        Self::Animals,
        Self::Food,
        Self::Vehicles,
    ];

    /// The deck that a setting names. An unknown word means the playing cards.
    pub fn from_word(word: &str) -> Self {
        let own = word.strip_prefix("photos:");
        let built_in = || Self::BUILT_IN.into_iter().find(|it| it.to_string() == word);
        (own.map(|name| Self::Photos(name.into())).or_else(built_in)).unwrap_or_default()
    }

    /// Whether its cards have no value or suit, so that only identical ones can be pairs.
    pub fn has_pictures(&self) -> bool {
        !matches!(self, Self::Playing | Self::LargePrint)
    }

    /// The faces for the different `cards` of a deal, which the seed picks from a deck of pictures.
    /// For photos this reads files, so it belongs on a worker.
    pub fn faces(
        &self,
        cards: &[Card],
        seed: u64,
        four_color: bool,
    ) -> Result<Faces, TooFewPictures> {
        let drawn = |deck: &'static [Drawing]| {
            lend(cards, deck.iter().collect(), seed, |it| {
                Some(Picture::Drawn(it))
            })
        };
        match self {
            Self::Playing => Ok(Faces::Playing { four_color }),
            Self::LargePrint => Ok(Faces::LargePrint { four_color }),
            Self::Animals => drawn(drawings::ANIMALS),
            Self::Food => drawn(drawings::FOOD),
            Self::Vehicles => drawn(drawings::VEHICLES),
            Self::Photos(name) => {
                let album = PhotoDeck::new(&PhotoDeck::shelf(), name);
                let width = (PHOTO_PIXELS * ASPECT / cards.len() as f64).sqrt() as u32;
                lend(cards, album.photos(), seed, |name| {
                    let photo = album.load(&name, width).ok()?;
                    Some(Picture::Photo(name, photo))
                })
            }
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
            Self::Photos(name) => return write!(f, "photos:{name}"),
        })
    }
}

/// The number of pictures in a deck that has fewer than the table has pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooFewPictures(pub usize);

fn lend<T>(
    cards: &[Card],
    mut stock: Vec<T>,
    seed: u64,
    fetch: impl Fn(T) -> Option<Picture>,
) -> Result<Faces, TooFewPictures> {
    if stock.len() < cards.len() {
        return Err(TooFewPictures(stock.len()));
    }
    // Reusing the deal's random numbers would tie each picture to a place.
    seeded(!seed).shuffle(&mut stock);
    let pictures = stock.into_iter().filter_map(fetch);
    let lent: Vec<_> = cards.iter().copied().zip(pictures).collect();
    match lent.len() {
        count if count < cards.len() => Err(TooFewPictures(count)),
        _ => Ok(Faces::Pictures(Pictures(lent.into()))),
    }
}

/// What is on the front of the cards.
#[derive(Clone, PartialEq, glib::Boxed)]
#[boxed_type(name = "FloodFaces")]
pub enum Faces {
    Playing { four_color: bool },
    LargePrint { four_color: bool },
    Pictures(Pictures),
}

impl Default for Faces {
    fn default() -> Self {
        Self::Playing { four_color: false }
    }
}

impl Faces {
    /// The picture that stands for the card, in a deck of pictures.
    pub fn picture(&self, card: Card) -> Option<&Picture> {
        let Self::Pictures(Pictures(lent)) = self else {
            return None;
        };
        lent.iter().find(|it| it.0 == card).map(|it| &it.1)
    }
}

/// Cheap to copy. The default has none, and leaves the cards blank while photos load.
#[derive(Clone, Default)]
pub struct Pictures(Arc<[(Card, Picture)]>);

impl PartialEq for Pictures {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

pub enum Picture {
    Drawn(&'static Drawing),
    Photo(String, DynamicImage),
}

impl Picture {
    pub fn name(&self) -> String {
        match self {
            Self::Drawn(drawing) => (drawing.name)(),
            Self::Photo(name, _) => name.clone(),
        }
    }
}
