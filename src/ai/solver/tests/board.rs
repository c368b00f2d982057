//! The game on cells, and its solution by brute force. They share no code with the solver, which they check.

use std::collections::HashSet;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::ai::solver::cpu::Cpu;
use crate::ai::solver::expand::Keep;
use crate::ai::solver::graph::Graph;
use crate::ai::solver::playout::Playout;
use crate::ai::solver::search::{Progress, Search};
use crate::ai::solver::starts::{self, Opening};
use crate::ai::solver::task::Task;
use crate::ai::solver::{Limits, Puzzle, Solution, solve};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub width: usize,
    pub cells: Vec<u8>,
    pub start: usize,
}

impl Board {
    pub fn random(width: usize, height: usize, colors: u8, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let cells = (0..width * height).map(|_| rng.random_range(0..colors));
        Self {
            width,
            cells: cells.collect(),
            start: 0,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        let puzzle = Puzzle::new(self.width, self.cells.len() / self.width, &self.cells).unwrap();
        puzzle
            .starting_at(self.start / self.width, self.start % self.width)
            .unwrap()
    }

    pub fn after(&self, color: u8) -> Self {
        let (old, width, mut cells) = (self.cells[self.start], self.width, self.cells.clone());
        let mut todo = vec![self.start];
        while let Some(cell) = todo.pop() {
            if old != color && cells.get(cell) == Some(&old) {
                cells[cell] = color;
                todo.push(cell + width);
                todo.extend(cell.checked_sub(width));
                todo.extend((cell % width > 0).then(|| cell - 1));
                todo.extend((cell % width + 1 < width).then_some(cell + 1));
            }
        }
        Self { cells, ..*self }
    }

    pub fn flooded(&self) -> usize {
        self.after(u8::MAX)
            .cells
            .iter()
            .filter(|&&color| color == u8::MAX)
            .count()
    }

    pub fn fewest_moves(&self) -> usize {
        let colors: HashSet<u8> = self.cells.iter().copied().collect();
        let mut seen = HashSet::new();
        let mut layer = vec![self.clone()];
        let mut moves = 0;
        while !layer
            .iter()
            .any(|board| board.flooded() == self.cells.len())
        {
            layer = layer
                .iter()
                .flat_map(|board| colors.iter().map(|&color| board.after(color)))
                .filter(|board| seen.insert(board.clone()))
                .collect();
            moves += 1;
        }
        moves
    }

    #[track_caller]
    pub fn assert_won_by(&self, moves: &[u8]) {
        let mut board = self.clone();
        for &color in moves {
            let next = board.after(color);
            assert!(next.flooded() > board.flooded(), "{color} takes nothing");
            board = next;
        }
        assert_eq!(board.flooded(), self.cells.len(), "{moves:?} do not win");
    }

    #[track_caller]
    pub fn solve(&self, known: Option<&[u8]>, limits: &Limits) -> Solution {
        let solution = solve(&self.puzzle(), known, limits);
        self.assert_won_by(&solution.moves);
        solution
    }

    /// The exact search with no beam to help it, allowed `most` moves in all.
    pub fn search_alone(&self, most: usize) -> Option<Vec<u8>> {
        let graph = Graph::new(&self.puzzle());
        let mut search = match starts::open(&graph) {
            Opening::Won(path) => return Some(path.colors).filter(|moves| moves.len() <= most),
            Opening::Open(search) => search,
        };
        let budget = most - graph.groups().len();
        Task::start(&graph, &Limits::default(), Cpu::detect()).with_tools(|tools| {
            loop {
                match search
                    .advance(Keep::Hopeful, budget, usize::MAX, tools)
                    .unwrap()
                {
                    Progress::Deeper => {}
                    Progress::Won(path) => {
                        return Some(Playout::along(&graph, &path).into_path().colors);
                    }
                    Progress::Exhausted => return None,
                }
            }
        })
    }

    /// The whole solver finds `fewest` moves. So does the exact search alone, with moves to spare or with none.
    #[track_caller]
    pub fn assert_needs(&self, fewest: usize, spare: usize) {
        let solution = self.solve(None, &Limits::default());
        assert_eq!(
            (solution.moves.len(), solution.proven),
            (fewest, true),
            "{self:?}"
        );
        for most in [fewest, fewest + spare] {
            let moves = self.search_alone(most).expect("a solution is that short");
            self.assert_won_by(&moves);
            assert_eq!(moves.len(), fewest, "{self:?}");
        }
    }
}

/// The first layer of a board that needs a search.
pub fn opening(graph: &Graph) -> Search {
    match starts::open(graph) {
        Opening::Open(search) => search,
        Opening::Won(path) => panic!("{path:?} wins at once"),
    }
}
