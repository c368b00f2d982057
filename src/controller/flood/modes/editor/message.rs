//! The editor's own commands and updates.

use std::path::PathBuf;

use crate::controller::flood::Par;
use crate::model::flood::{Color, Event, Level, Start};
use crate::model::grid::{Coord, Shape};

/// None of these can be typed: only the window sends them.
#[derive(Clone, Debug)]
pub enum Command {
    /// Leaves the live game, and edits its first board.
    Enter,
    /// Leaves the live game, even a classic one, for a blank board of that side.
    Blank(usize),
    Paint(Vec<(Coord, Color)>),
    /// To that shape, number of colours and start cell.
    Resize(Shape, u8, Start),
    /// Starts a new drawing from a file.
    Open(PathBuf),
    /// Starts a game on the drawing.
    Play(Level),
    /// Asks for [`Update::Par`], which comes unless the board changes first or is too large.
    FindPar,
    /// Brings back the game that the editor was entered from, if there is one.
    Leave,
}

impl Command {
    pub fn is_background(&self) -> bool {
        matches!(self, Self::FindPar)
    }
}

#[derive(Clone, Debug)]
pub enum Update {
    /// A new board is being edited. Its events follow.
    Began,
    /// Follows `Began` if [`Command::Leave`] has a game to bring back.
    HasWayBack,
    /// An event of the model, passed on.
    Board(Event),
    /// Par for the board as it stands.
    Par(Par),
}
