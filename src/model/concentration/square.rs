//! A place on the table.

use super::Card;

/// A place that may hold a card, face up or face down. The default is empty.
///
/// ```
/// use flood::model::concentration::{Card, Square};
///
/// let mut square = Square::default();
/// square.set_card(Card::default());
/// square.flip();
/// assert!(square.is_face_up());
/// assert_eq!(square.remove_card(), Some(Card::default()));
/// assert!(!square.has_card());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    card: Option<Card>,
    face_up: bool,
}

impl Square {
    /// Lays a card here, face down, in place of any other.
    pub fn set_card(&mut self, card: Card) {
        *self = Self {
            card: Some(card),
            face_up: false,
        };
    }

    /// Turns the card over. An empty square stays as it is.
    pub fn flip(&mut self) {
        self.face_up = self.has_card() && !self.face_up;
    }

    /// Whether a card lies here face up.
    pub fn is_face_up(&self) -> bool {
        self.face_up
    }

    /// Whether a card lies here.
    pub fn has_card(&self) -> bool {
        self.card.is_some()
    }

    /// The card, whichever way up it lies.
    pub fn card(&self) -> Option<Card> {
        self.card
    }

    /// Takes the card away.
    pub fn remove_card(&mut self) -> Option<Card> {
        std::mem::take(self).card
    }
}
