//! A drawing as plain data.

use crate::controller::GameId;
use crate::model::flood::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub id: GameId,
    pub board: Board,
    /// Whether the player has set cells of the board.
    pub drawn: bool,
}

impl Snapshot {
    /// A new drawing, in which the player has set no cell yet.
    pub fn unpainted(board: Board) -> Self {
        Self {
            id: GameId::fresh(),
            board,
            drawn: false,
        }
    }

    pub fn afresh(self) -> Self {
        Self::unpainted(self.board)
    }
}
