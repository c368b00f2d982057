//! Concentration's commands.

use super::{Deal, Snapshot};
use crate::controller::OpenPurpose;
use crate::model::grid::{Coord, Direction};

#[derive(Clone, Debug)]
pub enum Command {
    Deal(Deal),
    Restart,
    /// Flips the card in that row and column, or the one under the cursor.
    Flip(Option<(usize, usize)>),
    Move(Direction),
    Legend,
    Show,
    // The rest cannot be typed: only the window sends them.
    /// A click on a card. If it cannot be flipped, nothing happens and nothing is refused.
    Pick(Coord),
    /// Puts the cursor on a card.
    Point(Coord),
    /// What a timer sends to take the step that is [`Due`](super::Due).
    Proceed,
    /// Stops the clock and the game, or lets them go on.
    Pause(bool),
    /// Shows the people all the cards, before the first flip, or hides them again.
    Look(bool),
    Open(Box<Snapshot>, OpenPurpose),
}
