//! The two simulated players that a quilt must be too hard for.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use crate::model::flood::{Board, Color};
use crate::model::grid::Shaped;

/// The most positions of one move that ties may lead the greedy player to.
const MOST_TIES: usize = 256;

/// A board as groups that touch. The first group is the top-left one.
pub struct Groups(Vec<Group>);

struct Group {
    color: Color,
    cells: usize,
    neighbors: Vec<usize>,
}

/// A position: how many moves each group is from the flood, which holds those at 0.
type Distances = Vec<u8>;

impl Groups {
    pub fn of(board: &Board) -> Self {
        let shape = board.shape();
        let mut group_of = vec![None; shape.area()];
        let mut groups: Vec<Group> = Vec::new();
        for first in shape.coords() {
            if group_of[shape.index(first)].is_some() {
                continue;
            }
            let (index, color) = (groups.len(), board.color(first));
            let mut group = Group {
                color,
                cells: 0,
                neighbors: Vec::new(),
            };
            let mut todo = vec![first];
            while let Some(at) = todo.pop() {
                match group_of[shape.index(at)] {
                    None if board.color(at) == color => {
                        group_of[shape.index(at)] = Some(index);
                        group.cells += 1;
                        todo.extend(shape.neighbors(at));
                    }
                    Some(other) if other != index && !group.neighbors.contains(&other) => {
                        group.neighbors.push(other);
                        groups[other].neighbors.push(index);
                    }
                    _ => {}
                }
            }
            groups.push(group);
        }
        Self(groups)
    }

    /// Whether the pattern is neither lost in specks nor in one large group.
    pub fn is_balanced(&self) -> bool {
        let sizes = self.0.iter().map(|group| group.cells);
        let area: usize = sizes.clone().sum();
        4 * sizes.clone().filter(|&cells| cells == 1).count() <= area
            && sizes.max() <= Some(area / 3)
    }

    /// The fewest moves of a player who always takes the most cells, however ties are broken.
    /// `None` if there are too many ties to follow.
    pub fn greedy_moves(&self) -> Option<usize> {
        let mut positions = BTreeSet::from([self.start()]);
        let mut moves = 0;
        while positions.iter().all(|now| now.contains(&1)) {
            let mut next = BTreeSet::new();
            for now in &positions {
                let most = self.choices(now).map(|color| self.gain(now, color)).max();
                let best = self
                    .choices(now)
                    .filter(|&color| Some(self.gain(now, color)) == most);
                next.extend(best.map(|color| self.play(now, color)));
            }
            positions = Some(next).filter(|next| next.len() <= MOST_TIES)?;
            moves += 1;
        }
        Some(moves)
    }

    /// The moves of the player of three rules: finish a colour, bring the most of the farthest cells
    /// nearer, and bring the most new groups within reach. Ties go to the most cells, then to the lower colour.
    pub fn three_rules(&self) -> Vec<Color> {
        let mut now = self.start();
        let mut moves = Vec::new();
        while let Some(color) = self
            .choices(&now)
            .max_by_key(|&color| self.merit(&now, color))
        {
            now = self.play(&now, color);
            moves.push(color);
        }
        moves
    }

    fn merit(&self, now: &Distances, color: Color) -> impl Ord + use<> {
        let next = self.play(now, color);
        let farthest = now.iter().copied().max();
        let mut finishes = true;
        let (mut nearer, mut reached) = (0, 0);
        for (group, (&before, &after)) in self.0.iter().zip(now.iter().zip(&next)) {
            finishes &= group.color != color || after == 0;
            if Some(before) == farthest && after < before {
                nearer += group.cells;
            }
            reached += usize::from(after == 1 && before > 1);
        }
        (
            finishes,
            nearer,
            reached,
            self.gain(now, color),
            Reverse(color),
        )
    }

    fn start(&self) -> Distances {
        self.distances(|group| group == 0)
    }

    fn play(&self, now: &Distances, color: Color) -> Distances {
        self.distances(|group| now[group] == 0 || now[group] == 1 && self.0[group].color == color)
    }

    /// The colours that take something.
    fn choices(&self, now: &Distances) -> impl Iterator<Item = Color> + use<> {
        let colors: BTreeSet<_> = self.front(now).map(|group| group.color).collect();
        colors.into_iter()
    }

    fn gain(&self, now: &Distances, color: Color) -> usize {
        let taken = self.front(now).filter(|group| group.color == color);
        taken.map(|group| group.cells).sum()
    }

    fn front(&self, now: &Distances) -> impl Iterator<Item = &Group> {
        let groups = self.0.iter().zip(now);
        groups.filter_map(|(group, &distance)| (distance == 1).then_some(group))
    }

    fn distances(&self, is_held: impl Fn(usize) -> bool) -> Distances {
        let mut distances = vec![u8::MAX; self.0.len()];
        let mut todo: VecDeque<_> = (0..self.0.len()).filter(|&group| is_held(group)).collect();
        for &group in &todo {
            distances[group] = 0;
        }
        while let Some(group) = todo.pop_front() {
            for &next in &self.0[group].neighbors {
                if distances[next] == u8::MAX {
                    distances[next] = distances[group] + 1;
                    todo.push_back(next);
                }
            }
        }
        distances
    }
}
