//! Concentration's rules as advice to the player.

use tr::tr;

use crate::controller::Refusal;
use crate::model::concentration::{LayoutError, MIN_CARDS, RuleError};

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self(match error {
            RuleError::Over => tr!("the game is over: type `deal` or `restart`"),
            RuleError::Outside => {
                tr!("that is off the board: `show` prints it, and places count from 0")
            }
            RuleError::FaceUp => tr!("that card is face up already: flip another"),
            RuleError::Gone => tr!("that card is gone: flip another"),
            RuleError::MismatchShowing => tr!("two cards are showing: wait until they turn back"),
        })
    }
}

impl From<LayoutError> for Refusal {
    fn from(error: LayoutError) -> Self {
        Self(match error {
            LayoutError::CardCount { cards, most } => {
                tr!(
                    "a game has {} to {} cards, not {}: choose another size",
                    MIN_CARDS,
                    most,
                    cards
                )
            }
            LayoutError::Odd { cards } => {
                tr!("{n} card cannot be paired: make one side even"
                    | "{n} cards cannot all be paired: make one side even" % cards)
            }
            LayoutError::NotPairs => tr!("the cards are not different pairs that fill the table"),
        })
    }
}
