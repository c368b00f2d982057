//! When each cell of a game was taken.

use crate::model::flood::{Board, Territory};
use crate::model::grid::Shaped;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// For each cell in reading order, the steps after which it was first held.
    pub taken_at: Vec<Option<usize>>,
    pub steps: usize,
}

impl Map {
    /// `boards` are those of each position, so there is at least one.
    pub fn of(boards: &[Board]) -> Self {
        let shape = boards[0].shape();
        let mut taken_at = vec![None; shape.area()];
        for (position, board) in boards.iter().enumerate() {
            let territory = Territory::of(board);
            for at in shape.coords().filter(|&at| territory.contains(board, at)) {
                taken_at[shape.index(at)].get_or_insert(position);
            }
        }
        Self {
            taken_at,
            steps: boards.len() - 1,
        }
    }
}
