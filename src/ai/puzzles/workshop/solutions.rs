//! All the solutions of a length, by a plain search that shares nothing with the solver.

use std::collections::HashMap;

use super::regions::{Flood, Line, Regions};
use crate::model::flood::Color;

pub struct Solutions<'a> {
    pub regions: &'a Regions,
    pub length: usize,
    /// The moves that still win in time, by position and moves left.
    winning: HashMap<(Flood, usize), Vec<Color>>,
}

impl<'a> Solutions<'a> {
    /// Those of at most `length` moves.
    pub fn within(regions: &'a Regions, length: usize) -> Self {
        let mut solutions = Self {
            regions,
            length,
            winning: HashMap::new(),
        };
        solutions.search(regions.start(), length);
        solutions
    }

    pub fn moves(&self, flood: Flood, left: usize) -> &[Color] {
        self.winning.get(&(flood, left)).map_or(&[], Vec::as_slice)
    }

    /// All of them, unless they are too many. The length must not be above par.
    pub fn lines(&self) -> Option<Vec<Line>> {
        self.regions.lines(|flood| {
            let moves = (1..=self.length).flat_map(|left| self.moves(flood, left));
            moves.copied().collect()
        })
    }

    fn search(&mut self, flood: Flood, left: usize) -> bool {
        if !self.winning.contains_key(&(flood, left)) && self.least_moves(flood) <= left {
            let regions = self.regions;
            let wins = |&color: &Color| self.search(regions.play(flood, color), left - 1);
            let moves = regions.moves(flood).filter(wins).collect();
            self.winning.insert((flood, left), moves);
        }
        flood.is_won() || !self.moves(flood, left).is_empty()
    }

    /// No win is shorter than this one, which finishes a colour when it can, and otherwise
    /// plays all colours at once.
    fn least_moves(&self, mut flood: Flood) -> usize {
        let (regions, mut moves) = (self.regions, 0);
        while !flood.is_won() {
            flood = match regions.colors().find(|&c| regions.finishes(flood, c)) {
                Some(color) => regions.play(flood, color),
                None => regions.grow(flood, flood.front),
            };
            moves += 1;
        }
        moves
    }
}
