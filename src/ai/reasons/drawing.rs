//! The picture of a fact, in cells of the board.

use std::collections::{HashSet, VecDeque};

use super::groups::{Group, Groups};
use super::survey::Survey;
use crate::model::flood::Color;
use crate::model::grid::{Coord, Shaped};

/// Every cell that is not named here fades, so the drawing of one fact is all that stands out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The cells through which the way leads. The move takes the first.
    pub way: Vec<Coord>,
    /// What the move aims at.
    pub outlined: Vec<Coord>,
    /// What is better left for now.
    pub hatched: Vec<Coord>,
    /// Each goes from cell to neighbouring cell.
    pub arrows: Vec<Vec<Coord>>,
    /// Cells, each with the move that takes it, counted from 1.
    pub numbers: Vec<(Coord, usize)>,
}

impl Drawing {
    pub fn is_empty(&self) -> bool {
        self.outlined.is_empty()
    }

    pub(super) fn outlining(groups: &Groups, aims: &[Group]) -> Self {
        Self {
            outlined: groups.cells(aims),
            ..Self::default()
        }
    }

    /// Outlines `aims`, with an arrow into each from one of the `taken` groups that touches it.
    pub(super) fn opening(groups: &Groups, taken: &[Group], aims: &[Group]) -> Self {
        let (mut arrows, mut doors) = (Vec::new(), Vec::new());
        let mut unopened: HashSet<_> = aims.iter().copied().collect();
        for from in groups.cells(taken) {
            for to in groups.board.shape().neighbors(from) {
                if unopened.remove(&groups.at(to)) {
                    arrows.push(vec![from, to]);
                    doors.push(groups.at(from));
                }
            }
        }
        doors.dedup();
        Self {
            way: groups.cells(&doors),
            arrows,
            ..Self::outlining(groups, aims)
        }
    }

    /// A way of the fewest moves to one of `aims` that begins with `color`. There must be one.
    pub(super) fn route(now: &Survey, color: Color, aims: &[Group]) -> Self {
        let (groups, shape) = (now.groups, now.groups.board.shape());
        let distances = now.distances();
        let distance = |at| distances[groups.at(at)];
        let leads_on = |from, to| match distance(to) {
            1 if groups.board.color(to) != color => false,
            _ => groups.at(to) == groups.at(from) || distance(to) == distance(from) + 1,
        };
        let mut came_from = vec![None; shape.area()];
        let mut queue: VecDeque<_> = shape.coords().filter(|&at| distance(at) == 0).collect();
        let mut path = Vec::new();
        while let Some(from) = queue.pop_front() {
            if aims.contains(&groups.at(from)) {
                path.extend(std::iter::successors(Some(from), |&at| {
                    came_from[shape.index(at)]
                }));
                break;
            }
            for to in shape.neighbors(from) {
                if distance(to) > 0 && came_from[shape.index(to)].is_none() && leads_on(from, to) {
                    came_from[shape.index(to)] = Some(from);
                    queue.push_back(to);
                }
            }
        }
        path.reverse();
        let entries = path
            .windows(2)
            .filter(|pair| distance(pair[0]) != distance(pair[1]));
        let numbers: Vec<_> = entries.map(|pair| (pair[1], distance(pair[1]))).collect();
        let mut way: Vec<_> = numbers.iter().map(|&(at, _)| groups.at(at)).collect();
        let end: Vec<_> = way.pop().into_iter().collect();
        Self {
            way: groups.cells(&way),
            arrows: vec![path],
            numbers,
            ..Self::outlining(groups, &end)
        }
    }

    pub(super) fn hatching(self, groups: &Groups, waiting: &[Group]) -> Self {
        Self {
            hatched: groups.cells(waiting),
            ..self
        }
    }

    /// Numbers the groups at which arrows begin as the first move, and those at which they end as
    /// the second.
    pub(super) fn numbered(mut self, groups: &Groups) -> Self {
        let mut seen = HashSet::new();
        let ends = self
            .arrows
            .iter()
            .flat_map(|arrow| arrow.iter().copied().zip(1..));
        self.numbers = ends.filter(|&(at, _)| seen.insert(groups.at(at))).collect();
        self
    }
}
