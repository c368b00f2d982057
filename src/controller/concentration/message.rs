//! What the Concentration controller tells its views.

use super::Deal;
use crate::model::concentration::Event;
use crate::model::grid::Coord;

#[derive(Clone, Debug)]
pub enum Update {
    /// The game's own report, passed on. Text narrates the game from these.
    Game(Event),
    /// Another game takes the place of the old. Its events follow.
    Began(Deal),
    /// The events since `Began` replayed a saved game, and need no animation.
    Restored,
}

#[derive(Clone, Debug)]
pub enum Reply {
    /// The view's picture of the table.
    Board,
    Cursor(Coord),
    Legend,
}
