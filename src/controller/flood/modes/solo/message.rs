//! The commands and updates that only the game for one has.

use std::sync::Arc;

use super::Origin;
use crate::ai::review::{Map, Review};
use crate::controller::GameId;
use crate::controller::flood::Par;
use crate::model::flood::{Board, Color, Event};

/// None of these can be typed: only the window sends them.
#[derive(Clone, Debug)]
pub enum Command {
    /// Lets the player finish a lost game.
    PlayOn,
    /// Asks for the solution, to play it on a copy of the board.
    Watch,
    Analyze(Analysis),
}

impl Command {
    pub fn is_background(&self) -> bool {
        matches!(self, Self::Analyze(_))
    }
}

/// What a view can have worked out in the background. The answer comes as an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Analysis {
    Par,
    Outlook,
    /// Of the steps taken so far. Before the game's end it counts as help.
    Review,
}

#[derive(Clone, Debug)]
pub enum Update {
    /// A new or restored game. Its par, if that is known, and its events follow.
    Began(Origin),
    /// An event of the model, passed on. `Stands` always has a standing.
    Game(Event),
    /// Par for the game's first board.
    Par(Par),
    /// Follows the events of a win, and comes again if par is found afterwards.
    Stars(u8),
    /// A board, and the moves that solve it.
    Playback(Arc<(Board, Vec<Color>)>),
    Outlook(Outlook),
    Map(Arc<Map>),
    /// Comes again as more of it is worked out.
    Review(GameId, Arc<Review>),
}

/// Whether the game can still be won within its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    CanWin,
    CannotWin,
    /// No win was found, and none was ruled out.
    Unknown,
}
