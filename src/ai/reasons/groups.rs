//! A board as groups: cells of one colour that are joined side by side.

use crate::model::flood::{Board, Color};
use crate::model::grid::{Coord, Shaped};

/// A group's number. They go in the reading order of their first cells.
pub type Group = usize;

pub struct Groups<'a> {
    pub board: &'a Board,
    /// For each cell, in reading order.
    group_of: Vec<Group>,
    cells: Vec<Vec<Coord>>,
    neighbors: Vec<Vec<Group>>,
}

impl<'a> Groups<'a> {
    pub fn of(board: &'a Board) -> Self {
        let shape = board.shape();
        let mut group_of = vec![Group::MAX; shape.area()];
        let mut cells: Vec<Vec<Coord>> = Vec::new();
        for first in shape.coords() {
            let (mut todo, mut members) = (vec![first], Vec::new());
            while let Some(at) = todo.pop() {
                if board.color(at) == board.color(first) && group_of[shape.index(at)] == Group::MAX
                {
                    group_of[shape.index(at)] = cells.len();
                    members.push(at);
                    todo.extend(shape.neighbors(at));
                }
            }
            if !members.is_empty() {
                cells.push(members);
            }
        }
        let touched = |(group, members): (Group, &Vec<Coord>)| {
            let around = members.iter().flat_map(|&at| shape.neighbors(at));
            let mut others: Vec<_> = around.map(|at| group_of[shape.index(at)]).collect();
            others.retain(|&other| other != group);
            others.sort_unstable();
            others.dedup();
            others
        };
        Self {
            board,
            neighbors: cells.iter().enumerate().map(touched).collect(),
            group_of,
            cells,
        }
    }

    pub fn all(&self) -> std::ops::Range<Group> {
        0..self.cells.len()
    }

    pub fn at(&self, at: Coord) -> Group {
        self.group_of[self.board.shape().index(at)]
    }

    pub fn first_cell(&self, group: Group) -> Coord {
        self.cells[group][0]
    }

    pub fn color(&self, group: Group) -> Color {
        self.board.color(self.first_cell(group))
    }

    pub fn neighbors(&self, group: Group) -> &[Group] {
        &self.neighbors[group]
    }

    pub fn cells(&self, groups: &[Group]) -> Vec<Coord> {
        let members = groups.iter().flat_map(|&group| &self.cells[group]);
        members.copied().collect()
    }

    /// The number of their cells.
    pub fn size(&self, groups: &[Group]) -> usize {
        groups.iter().map(|&group| self.cells[group].len()).sum()
    }
}
