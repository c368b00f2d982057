//! A view's own copy of the board.

use crate::model::flood::{Board, Event, Standing};

/// The board and the standing, rebuilt from the events. Changing it changes nothing in the game.
#[derive(Default)]
pub struct BoardCopy {
    pub board: Option<Board>,
    pub standing: Option<Standing>,
}

impl BoardCopy {
    pub fn apply(&mut self, event: &Event) {
        match (event, &mut self.board) {
            (Event::Replaced(board), _) => self.board = Some(Board::clone(board)),
            (Event::Flooded(ripple), Some(board)) => {
                ripple
                    .cells
                    .iter()
                    .for_each(|&(at, _)| board.set(at, ripple.color));
            }
            (Event::Painted(at, color), Some(board)) => board.set(*at, *color),
            (Event::Stands(standing), _) => self.standing = *standing,
            (Event::Flooded(_) | Event::Painted(..), None) => {}
        }
    }
}
