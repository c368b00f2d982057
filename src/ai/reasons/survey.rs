//! What can be counted on a board without searching.

use std::collections::{HashSet, VecDeque};

use crate::model::flood::{Board, Color, Territory};
use crate::model::grid::{Coord, Shaped};

/// A board with its territory.
pub struct Survey {
    board: Board,
    territory: Territory,
}

impl Survey {
    pub fn of(board: Board) -> Self {
        let territory = Territory::of(&board);
        Self { board, territory }
    }

    pub fn after(&self, moves: &[Color]) -> Self {
        let mut board = self.board.clone();
        moves.iter().for_each(|&color| drop(board.flood(color)));
        Self::of(board)
    }

    /// The colours that would take something.
    pub fn moves(&self) -> impl Iterator<Item = Color> {
        Color::first(self.board.colors())
            .filter(|&color| !self.territory.border(&self.board, color).is_empty())
    }

    /// The cells that `color` would take.
    pub fn take(&self, color: Color) -> Vec<Coord> {
        self.territory.gain(&self.board, color)
    }

    pub fn largest_take(&self) -> usize {
        let takes = self.moves().map(|color| self.take(color).len());
        takes.max().unwrap_or(0)
    }

    /// Whether `color` would take the last cells of that colour.
    pub fn finishes(&self, color: Color) -> bool {
        let taken = self.take(color).len();
        taken > 0 && taken == self.board.cells().filter(|&cell| cell == color).count()
    }

    /// How many separate groups `color` would take.
    pub fn groups(&self, color: Color) -> usize {
        self.groups_of(&self.take(color))
    }

    /// The cells that one move can take now, but none could `earlier`.
    pub fn reached_since(&self, earlier: &Self) -> Vec<Coord> {
        let old: HashSet<_> = earlier.within_reach().collect();
        self.within_reach().filter(|at| !old.contains(at)).collect()
    }

    fn within_reach(&self) -> impl Iterator<Item = Coord> {
        self.moves().flat_map(|color| self.take(color))
    }

    /// How many groups of one colour these cells form.
    pub fn groups_of(&self, cells: &[Coord]) -> usize {
        let mut uncounted: HashSet<Coord> = cells.iter().copied().collect();
        let mut groups = 0;
        for &first in cells {
            groups += usize::from(uncounted.contains(&first));
            let mut todo = vec![first];
            while let Some(at) = todo.pop() {
                if self.board.color(at) == self.board.color(first) && uncounted.remove(&at) {
                    todo.extend(self.board.shape().neighbors(at));
                }
            }
        }
        groups
    }

    /// For each cell in reading order, the fewest moves that take it.
    pub fn distances(&self) -> Vec<(Coord, usize)> {
        let (board, shape) = (&self.board, self.board.shape());
        let held = shape
            .coords()
            .filter(|&at| self.territory.contains(board, at));
        let mut queue: VecDeque<_> = held.map(|at| (at, 0)).collect();
        let mut distances = vec![usize::MAX; shape.area()];
        while let Some((at, distance)) = queue.pop_front() {
            if distances[shape.index(at)] != usize::MAX {
                continue;
            }
            distances[shape.index(at)] = distance;
            for next in shape.neighbors(at) {
                if board.color(next) == board.color(at) {
                    queue.push_front((next, distance));
                } else {
                    queue.push_back((next, distance + 1));
                }
            }
        }
        shape.coords().zip(distances).collect()
    }
}
