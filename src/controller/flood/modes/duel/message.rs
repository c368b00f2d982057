//! What the duel adds to the commands and the messages of Flood It.

use std::sync::Arc;

use super::{Request, Setup};
use crate::ai::duel::{Hint, Review, Verdict};
use crate::model::duel::{Event, Player, Position};
use crate::model::flood::Color;

#[derive(Clone, Debug)]
pub enum Command {
    Start(Request),
    // The rest cannot be typed: only the window sends them.
    /// Another duel of the same kind.
    Another,
    /// The same, with the seats swapped.
    Rematch,
    /// Deals a board ahead of time.
    Prepare(Request),
    /// What a timer sends to let the computer move.
    Proceed,
    /// Of the moves made so far. Before the end it counts as help.
    Review,
}

impl Command {
    pub fn is_background(&self) -> bool {
        matches!(self, Self::Prepare(_) | Self::Proceed | Self::Review)
    }
}

#[derive(Clone, Debug)]
pub enum Update {
    /// A new or restored duel. Its position and its standing follow.
    Began(Setup),
    /// An event of the model, passed on.
    Game(Event),
    /// Follows every change.
    Stands(Standing),
    Review(Arc<ReviewedDuel>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the game waits for [`Command::Proceed`].
    pub computers_turn: bool,
}

/// The moves that were made, the positions before, between and after them, and their review.
#[derive(Debug)]
pub struct ReviewedDuel {
    pub moves: Vec<Color>,
    pub positions: Vec<Arc<Position>>,
    pub review: Review,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Played(Player, Color),
    /// The board, the score, and the turn or the result.
    Position(Arc<Position>),
    /// The board alone.
    Board(Arc<Position>),
    Par(Verdict),
    Hint(Hint),
}
