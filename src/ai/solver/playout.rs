//! One game, played move by move: to check a sequence, to spell out a search's result, or to find a first solution.

use super::graph::{Graph, Region};
use super::puzzle::MAX_COLORS;

pub struct Playout<'a> {
    graph: &'a Graph,
    /// Whether each region is flooded or touches the flood.
    reached: Vec<bool>,
    /// By colour, the regions that playing it would flood.
    border: [Vec<Region>; MAX_COLORS],
    /// By colour, how many regions are not flooded.
    left: [usize; MAX_COLORS],
    moves: Vec<u8>,
}

impl<'a> Playout<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let mut playout = Self {
            graph,
            reached: vec![false; graph.len()],
            border: [const { Vec::new() }; _],
            left: [0; _],
            moves: Vec::new(),
        };
        for group in graph.groups() {
            playout.left[usize::from(group.color)] = group.regions.len();
        }
        playout.reached[0] = true;
        playout.flood(0);
        playout
    }

    /// Plays a search's `path`, with each finishing move as soon as there is one.
    pub fn along(graph: &'a Graph, path: &[u8]) -> Self {
        let mut playout = Self::new(graph);
        playout.play_finishing_moves();
        for &color in path {
            playout.play(color);
            playout.play_finishing_moves();
        }
        playout
    }

    /// Plays `color`, unless that would take nothing.
    pub fn play(&mut self, color: u8) {
        let index = usize::from(color);
        if self.border.get(index).is_none_or(Vec::is_empty) {
            return;
        }
        self.moves.push(color);
        while let Some(region) = self.border[index].pop() {
            self.left[index] -= 1;
            self.flood(region);
        }
    }

    fn flood(&mut self, region: Region) {
        for neighbor in self.graph.neighbors(region) {
            if !std::mem::replace(&mut self.reached[usize::from(neighbor)], true) {
                self.border[self.graph.color(neighbor)].push(neighbor);
            }
        }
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
            self.border[color].len() == self.left[color]
        })
    }

    fn playable(&self) -> impl Iterator<Item = u8> {
        let colors = self.graph.groups().iter().map(|group| group.color);
        colors.filter(|&color| !self.border[usize::from(color)].is_empty())
    }

    /// Wins from here without any search, by always playing the colour that opens the way to most regions.
    pub fn win_greedily(mut self) -> Vec<u8> {
        let mut behind = Vec::new();
        while !self.is_won() {
            if behind.is_empty() {
                behind = self.regions_behind();
            }
            let worth = |&color: &u8| -> u64 {
                let border = self.border[usize::from(color)].iter();
                border.map(|&region| behind[usize::from(region)]).sum()
            };
            let color = self.playable().max_by_key(worth);
            self.play(color.expect("an unfinished game has a move"));
            self.play_finishing_moves();
        }
        self.moves
    }

    /// For each region, how many lie behind it on their shortest way from the origin.
    fn regions_behind(&self) -> Vec<u64> {
        let mut behind = vec![1; self.graph.len()];
        for region in (1..self.graph.len()).rev() {
            let nearest = self.graph.neighbors(region as Region).min().unwrap_or(0);
            behind[usize::from(nearest)] += behind[region];
        }
        behind
    }

    pub fn is_won(&self) -> bool {
        self.playable().next().is_none()
    }

    pub fn reached(&self) -> &[bool] {
        &self.reached
    }

    pub fn into_moves(self) -> Vec<u8> {
        self.moves
    }
}
