//! What can be counted in a position without searching.

use std::collections::VecDeque;

use super::groups::{Group, Groups};
use crate::model::flood::{Color, Territory};

/// A position. Its lists of groups are sorted.
#[derive(Clone)]
pub struct Survey<'a> {
    pub groups: &'a Groups<'a>,
    held: Vec<bool>,
    /// The groups that touch the flood.
    front: Vec<Group>,
}

impl<'a> Survey<'a> {
    pub fn of(groups: &'a Groups<'a>) -> Self {
        let territory = Territory::of(groups.board);
        let is_held = |&group: &Group| territory.contains(groups.board, groups.first_cell(group));
        let nothing = Self {
            groups,
            held: vec![false; groups.all().len()],
            front: Vec::new(),
        };
        nothing.grown(&groups.all().filter(is_held).collect::<Vec<_>>())
    }

    pub fn after(&self, color: Color) -> Self {
        self.clone().grown(&self.take(color))
    }

    fn grown(mut self, taken: &[Group]) -> Self {
        for &group in taken {
            self.held[group] = true;
            self.front.extend(self.groups.neighbors(group));
        }
        self.front.retain(|&group| !self.held[group]);
        self.front.sort_unstable();
        self.front.dedup();
        self
    }

    pub fn front(&self) -> &[Group] {
        &self.front
    }

    /// The colours that would take something.
    pub fn moves(&self) -> impl Iterator<Item = Color> {
        Color::first(self.groups.board.colors()).filter(|&color| !self.take(color).is_empty())
    }

    /// The groups that `color` would take.
    pub fn take(&self, color: Color) -> Vec<Group> {
        let front = self.front.iter().copied();
        front
            .filter(|&group| self.groups.color(group) == color)
            .collect()
    }

    pub fn cells_taken(&self, color: Color) -> usize {
        self.groups.size(&self.take(color))
    }

    pub fn largest_take(&self) -> usize {
        let takes = self.moves().map(|color| self.cells_taken(color));
        takes.max().unwrap_or(0)
    }

    /// Whether `color` would take the last cells of that colour.
    pub fn finishes(&self, color: Color) -> bool {
        let is_left = |&group: &Group| !self.held[group] && self.groups.color(group) == color;
        let left = self.groups.all().filter(is_left).count();
        left > 0 && left == self.take(color).len()
    }

    /// The groups that touch the flood now, and did not `earlier`.
    pub fn reached_since(&self, earlier: &Self) -> Vec<Group> {
        let front = self.front.iter().copied();
        front
            .filter(|group| earlier.front.binary_search(group).is_err())
            .collect()
    }

    /// For each group, the fewest moves that take it.
    pub fn distances(&self) -> Vec<usize> {
        let unknown = |&is_held: &bool| if is_held { 0 } else { usize::MAX };
        let mut distances: Vec<_> = self.held.iter().map(unknown).collect();
        let mut queue: VecDeque<_> = self.front.iter().map(|&group| (group, 1)).collect();
        while let Some((group, distance)) = queue.pop_front() {
            if distances[group] == usize::MAX {
                distances[group] = distance;
                let around = self.groups.neighbors(group).iter();
                queue.extend(around.map(|&next| (next, distance + 1)));
            }
        }
        distances
    }
}
