//! Which searches run, and in what order: a narrow beam, then the proof, with wider beams on the way.

use super::cpu::Cpu;
use super::graph::Graph;
use super::limits::{Limits, Meter, Stopped};
use super::playout::Playout;
use super::search::{Progress, Search, Tools};
use super::states::States;
use super::{Puzzle, Solution};

/// The width of the beam that sets the proof's first budget.
const FIRST_WIDTH: usize = 16;

/// The width of the beam when no proof is to follow it.
const FAST_WIDTH: usize = 32;

/// When a layer of the proof outgrows the last beam by this factor, a wider beam is run.
const PATIENCE: usize = 64;

/// How much wider each beam is than the last.
const WIDENING: usize = 4;

pub fn solve(puzzle: &Puzzle, known: Option<&[u8]>, limits: &Limits, cpu: Cpu) -> Solution {
    let meter = Meter::start(limits);
    let graph = Graph::new(puzzle);
    let start = Playout::along(&graph, &[]);
    if start.is_won() {
        return Solution {
            moves: start.into_moves(),
            proven: true,
        };
    }

    let mut solver = Solver {
        graph: &graph,
        start: States::single(start.reached()),
        tools: Tools::new(&graph, cpu, meter),
        best: known.and_then(|moves| Playout::winning(&graph, moves)),
    };
    let proven = if limits.prove {
        solver.prove(limits.memory).is_ok()
    } else {
        solver.beam(FAST_WIDTH, limits.memory).unwrap_or(false)
    };
    let moves = solver
        .best
        .expect("the first beam leaves a solution, even if it is stopped");
    Solution { moves, proven }
}

struct Solver<'a> {
    graph: &'a Graph,
    start: States,
    tools: Tools<'a>,
    best: Option<Vec<u8>>,
}

impl Solver<'_> {
    /// Improves the best solution until it is a shortest one.
    fn prove(&mut self, memory: usize) -> Result<(), Stopped> {
        let mut proof = Search::exact(self.start.clone());
        let mut width = 0;
        loop {
            // A budget that is one move too high can make the proof ten times as large, so the larger it grows,
            // the more is spent on making sure that there is no better solution to lower it.
            if proof.layer_len() > PATIENCE * width {
                width = FIRST_WIDTH.max(WIDENING * width);
                if self.beam(width, memory.saturating_sub(proof.bytes()))? {
                    return Ok(());
                }
            }
            match proof.advance(self.budget(), memory, &mut self.tools)? {
                Progress::Deeper => continue,
                Progress::Won(path) => self.offer(&path),
                Progress::Exhausted => {}
            }
            return Ok(());
        }
    }

    /// Looks for a better solution with a beam, and tells whether that happened to prove the best one.
    fn beam(&mut self, width: usize, memory: usize) -> Result<bool, Stopped> {
        let mut beam = Search::beam(self.start.clone(), width);
        loop {
            match beam.advance(self.budget(), memory, &mut self.tools) {
                Ok(Progress::Deeper) => continue,
                Ok(Progress::Won(path)) => self.offer(&path),
                Ok(Progress::Exhausted) => {}
                Err(Stopped) => {
                    self.offer(&beam.path_to(0));
                    return Err(Stopped);
                }
            }
            return Ok(beam.is_exact());
        }
    }

    /// The most paid moves that a better solution can have. Each move takes a region, and each colour has one
    /// finishing move.
    fn budget(&self) -> usize {
        let to_beat = self.best.as_ref().map_or(self.graph.len(), Vec::len);
        (to_beat - self.graph.groups().len()).saturating_sub(1)
    }

    /// Plays the paid moves of `path`, and greedily on if they do not win. Keeps the result if it is the best.
    fn offer(&mut self, path: &[u8]) {
        let moves = Playout::along(self.graph, path).win_greedily();
        if self
            .best
            .as_ref()
            .is_none_or(|best| moves.len() < best.len())
        {
            self.best = Some(moves);
        }
    }
}
