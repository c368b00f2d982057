//! One game, played move by move: to check a sequence, to spell out a search's result, or to win when no
//! search has.

use std::mem;
use std::ops::Range;

use super::graph::{Graph, Region};
use super::puzzle::MAX_COLORS;

/// How many greedy moves rely on one survey of the board. A survey for each would be slower and hardly better.
const MOVES_PER_SURVEY: usize = 8;

/// A start, and colours to play from it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path {
    pub start: Region,
    pub colors: Vec<u8>,
}

impl Path {
    pub fn new(start: Region, colors: &[u8]) -> Self {
        Self {
            start,
            colors: colors.into(),
        }
    }
}

pub struct Playout<'a> {
    graph: &'a Graph,
    /// Whether each region is flooded or touches the flood.
    reached: Vec<bool>,
    /// The reached regions. Each colour has a stretch of its own, with one place to spare.
    queue: Vec<Region>,
    /// By colour, the part of `queue` that playing it would flood.
    border: [Range<usize>; MAX_COLORS],
    /// By colour, where its border will end once all of it is reached.
    full: [usize; MAX_COLORS],
    start: Region,
    moves: Vec<u8>,
}

impl<'a> Playout<'a> {
    fn new(graph: &'a Graph, start: Region) -> Self {
        let mut playout = Self {
            graph,
            reached: vec![false; graph.len()],
            queue: vec![0; graph.len() + graph.groups().len()],
            border: [const { 0..0 }; _],
            full: [0; _],
            start,
            moves: Vec::with_capacity(graph.len()),
        };
        // Place 0 is the spare one of the origin's colour, should that have no other region.
        let mut place = 1;
        for group in graph.groups() {
            playout.border[usize::from(group.color)] = place..place;
            playout.full[usize::from(group.color)] = place + group.size;
            place += group.size + 1;
        }
        // A chosen start counts among the regions of its colour, but never joins the queue.
        playout.full[graph.color(start)] -= usize::from(start != 0);
        playout.reached[0] = true;
        playout.reached[usize::from(start)] = true;
        playout.flood(start);
        playout
    }

    /// Those moves of `path` that take something, if they win.
    pub fn winning(graph: &'a Graph, path: &Path) -> Option<Path> {
        let mut playout = Self::new(graph, path.start);
        path.colors.iter().for_each(|&color| playout.play(color));
        playout.is_won().then(|| playout.into_path())
    }

    /// Plays a search's `path`, with each finishing move as soon as there is one.
    pub fn along(graph: &'a Graph, path: &Path) -> Self {
        let mut playout = Self::new(graph, path.start);
        playout.play_finishing_moves();
        for &color in &path.colors {
            playout.play(color);
            playout.play_finishing_moves();
        }
        playout
    }

    /// Plays `color`, unless that would take nothing.
    fn play(&mut self, color: u8) {
        let index = usize::from(color);
        if self.border.get(index).is_none_or(Range::is_empty) {
            return;
        }
        self.moves.push(color);
        while let Some(place) = self.border[index].next() {
            self.flood(self.queue[place]);
        }
    }

    fn flood(&mut self, region: Region) {
        let region = usize::from(region);
        for link in self.graph.links(region..region + 1) {
            // Written always and counted if it is new: no branch to miss.
            for neighbor in link.neighbors {
                let end = &mut self.border[self.graph.color(neighbor)].end;
                self.queue[*end] = neighbor;
                *end += usize::from(!mem::replace(
                    &mut self.reached[usize::from(neighbor)],
                    true,
                ));
            }
        }
    }

    fn border(&self, color: u8) -> &[Region] {
        &self.queue[self.border[usize::from(color)].clone()]
    }

    fn play_finishing_moves(&mut self) {
        while let Some(color) = self.finishing_move() {
            self.play(color);
        }
    }

    /// A move that would take all that is left of its colour.
    fn finishing_move(&self) -> Option<u8> {
        self.playable().find(|&color| {
            let color = usize::from(color);
            self.border[color].end == self.full[color]
        })
    }

    fn playable(&self) -> impl Iterator<Item = u8> {
        let colors = self.graph.groups().iter().map(|group| group.color);
        colors.filter(|&color| !self.border[usize::from(color)].is_empty())
    }

    /// Wins from here without any search, by always heading for the regions that are farthest away.
    pub fn win_greedily(mut self) -> Path {
        while !self.is_won() {
            let pull = self.survey();
            for _ in 0..MOVES_PER_SURVEY {
                let worth = |&color: &u8| -> u64 {
                    let border = self.border(color).iter();
                    border.map(|&region| pull[usize::from(region)]).sum()
                };
                if let Some(color) = self.playable().max_by_key(worth) {
                    self.play(color);
                    self.play_finishing_moves();
                }
            }
        }
        self.into_path()
    }

    /// For each region, the squared distances from the flood of all whose shortest way leads through it.
    fn survey(&self) -> Vec<u64> {
        let mut seen = self.reached.clone();
        // Breadth-first: a region, the one from which it was found, and its distance.
        let border = self.playable().flat_map(|color| self.border(color));
        let mut found: Vec<(Region, Region, u32)> = border.map(|&region| (region, 0, 1)).collect();
        let mut next = 0;
        while let Some(&(region, _, distance)) = found.get(next) {
            for neighbor in self.graph.neighbors(region) {
                if !mem::replace(&mut seen[usize::from(neighbor)], true) {
                    found.push((neighbor, region, distance + 1));
                }
            }
            next += 1;
        }
        let mut pull = vec![0; self.graph.len()];
        for &(region, parent, distance) in found.iter().rev() {
            pull[usize::from(region)] += u64::from(distance).pow(2);
            pull[usize::from(parent)] += pull[usize::from(region)];
        }
        pull
    }

    pub fn is_won(&self) -> bool {
        self.playable().next().is_none()
    }

    pub fn reached(&self) -> &[bool] {
        &self.reached
    }

    pub fn into_path(self) -> Path {
        Path {
            start: self.start,
            colors: self.moves,
        }
    }
}
