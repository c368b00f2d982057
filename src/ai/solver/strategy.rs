//! Which searches run, and in what order: a greedy game, a narrow beam, then the proof, with wider beams on the way.

use super::cpu::Cpu;
use super::graph::Graph;
use super::limits::{Limits, Meter, Stopped};
use super::playout::Playout;
use super::search::{Progress, Search};
use super::{Puzzle, Solution};

const FIRST_WIDTH: usize = 16;
const FAST_WIDTH: usize = 100;
const PATIENCE: usize = 64;
const WIDENING: usize = 4;

pub fn solve(puzzle: &Puzzle, known: Option<&[u8]>, limits: &Limits, cpu: Cpu) -> Solution {
    let meter = Meter::start(limits);
    let graph = Graph::new(puzzle);
    let mut solver = Solver {
        graph: &graph,
        cpu,
        meter,
        best: Playout::along(&graph, &[]).win_greedily(),
    };
    if let Some(known) = known {
        solver.offer_known(known);
    }
    let proven = if limits.prove {
        solver.prove(limits.memory)
    } else {
        solver.beam(FAST_WIDTH, limits.memory)
    };
    Solution {
        proven: proven.unwrap_or(false),
        moves: solver.best,
    }
}

struct Solver<'a> {
    graph: &'a Graph,
    cpu: Cpu,
    meter: Meter<'a>,
    best: Vec<u8>,
}

impl Solver<'_> {
    fn offer_known(&mut self, known: &[u8]) {
        let mut playout = Playout::new(self.graph);
        known.iter().for_each(|&color| playout.play(color));
        if playout.is_won() {
            let moves = playout.into_moves();
            if moves.len() <= self.best.len() {
                self.best = moves;
            }
        }
    }

    fn offer_path(&mut self, path: &[u8]) {
        let moves = Playout::along(self.graph, path).win_greedily();
        if moves.len() < self.best.len() {
            self.best = moves;
        }
    }

    /// The most paid moves that a better solution can have.
    fn budget(&self) -> usize {
        (self.best.len() - self.graph.groups().len()).saturating_sub(1)
    }

    fn prove(&mut self, memory: usize) -> Result<bool, Stopped> {
        let mut width = FIRST_WIDTH;
        if self.beam(width, memory)? {
            return Ok(true);
        }
        let mut proof = Search::new(self.graph, self.cpu, None);
        loop {
            if proof.layer_len() > PATIENCE * width {
                width *= WIDENING;
                if self.beam(width, memory.saturating_sub(proof.bytes()))? {
                    return Ok(true);
                }
            }
            match proof.advance(self.budget(), memory, &mut self.meter)? {
                Progress::Deeper => continue,
                Progress::Won(path) => self.offer_path(&path),
                Progress::Exhausted => {}
            }
            return Ok(true);
        }
    }

    /// Looks for a better solution with a beam, and tells whether the best is now proven.
    fn beam(&mut self, width: usize, memory: usize) -> Result<bool, Stopped> {
        let mut beam = Search::new(self.graph, self.cpu, Some(width));
        loop {
            match beam.advance(self.budget(), memory, &mut self.meter) {
                Ok(Progress::Deeper) => continue,
                Ok(Progress::Won(path)) => self.offer_path(&path),
                Ok(Progress::Exhausted) => {}
                Err(Stopped) => {
                    self.offer_path(&beam.path_to(0));
                    return Err(Stopped);
                }
            }
            return Ok(beam.is_exact());
        }
    }
}
