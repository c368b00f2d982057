//! The cells that the player holds, and what a move would add to them.

use super::{Board, Color};
use crate::model::grid::{Coord, Shaped};

/// The cells joined to the board's origin through its colour.
#[derive(Clone, Debug)]
pub struct Territory {
    held: Vec<bool>,
    size: usize,
    /// The cells outside that touch it. One that touches it twice is listed twice.
    border: Vec<Coord>,
}

impl Territory {
    /// It is empty until the ring is placed.
    pub fn of(board: &Board) -> Self {
        match board.origin() {
            Some(origin) => Self::at(board, origin),
            None => Self {
                held: vec![false; board.shape().area()],
                size: 0,
                border: Vec::new(),
            },
        }
    }

    /// What a ring on that cell would hold: the cell's group.
    pub fn at(board: &Board, origin: Coord) -> Self {
        let mut held = vec![false; board.shape().area()];
        let (mut size, mut border) = (0, Vec::new());
        spread(
            board,
            board.color(origin),
            vec![origin],
            &mut held,
            |at, taken| {
                if taken {
                    size += 1;
                } else {
                    border.push(at);
                }
            },
        );
        Self { held, size, border }
    }

    /// The number of cells held.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn contains(&self, board: &Board, at: Coord) -> bool {
        self.held[board.shape().index(at)]
    }

    /// The cells of that colour that touch the territory.
    pub fn border(&self, board: &Board, color: Color) -> Vec<Coord> {
        self.border
            .iter()
            .copied()
            .filter(|&at| board.color(at) == color)
            .collect()
    }

    /// The cells that playing `color` would take.
    pub fn gain(&self, board: &Board, color: Color) -> Vec<Coord> {
        let mut gain = Vec::new();
        let mut seen = vec![false; self.held.len()];
        spread(
            board,
            color,
            self.border(board, color),
            &mut seen,
            |at, taken| {
                gain.extend(taken.then_some(at));
            },
        );
        gain
    }
}

/// Marks the cells of `color` that are joined to those in `todo`. `visit` hears of each of them
/// once, with `true`, and of each touch of another colour, with `false`.
fn spread(
    board: &Board,
    color: Color,
    mut todo: Vec<Coord>,
    marked: &mut [bool],
    mut visit: impl FnMut(Coord, bool),
) {
    let shape = board.shape();
    todo.retain(|&at| !std::mem::replace(&mut marked[shape.index(at)], true));
    while let Some(at) = todo.pop() {
        visit(at, true);
        for next in shape.neighbors(at) {
            if board.color(next) != color {
                visit(next, false);
            } else if !std::mem::replace(&mut marked[shape.index(next)], true) {
                todo.push(next);
            }
        }
    }
}
