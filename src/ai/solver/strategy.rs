//! Which searches run, and in what order: a narrow beam, then the proof, with wider beams on the way.

use std::ops::ControlFlow;

use super::cpu::Cpu;
use super::expand::Keep;
use super::graph::Graph;
use super::limits::{Limits, Meter, Stopped};
use super::playout::Playout;
use super::search::{Progress, Search, Tools};
use super::states::States;
use super::wiring::Wiring;
use super::{Puzzle, Solution};

/// The width of the first beam. With ten colours, the moves from so many states still fit one block.
const FIRST_WIDTH: usize = 24;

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

    let mut room = Vec::new();
    let wiring = Wiring::new(&graph, &mut room);
    let mut solver = Solver {
        graph: &graph,
        tools: Tools::new(&wiring, cpu, meter),
        best: known.and_then(|moves| Playout::winning(&graph, moves)),
    };
    let opening = Search::new(States::single(start.reached()));
    let proven = solver.run(opening, limits).unwrap_or(false);
    let moves = solver
        .best
        .expect("the first search to end leaves a solution, even if it is stopped");
    Solution { moves, proven }
}

struct Solver<'a> {
    graph: &'a Graph,
    tools: Tools<'a>,
    best: Option<Vec<u8>>,
}

impl Solver<'_> {
    /// Improves the best solution, and tells whether it is proven.
    fn run(&mut self, mut opening: Search, limits: &Limits) -> Result<bool, Stopped> {
        // The first few layers are too small to prune, and all later searches go on from them.
        while opening.layer_len() <= FIRST_WIDTH {
            if self
                .advance(&mut opening, Keep::All, limits.memory)?
                .is_break()
            {
                return Ok(true);
            }
        }
        if !limits.prove {
            return self.beam(opening, FIRST_WIDTH, limits.memory);
        }

        let mut proof = opening.clone();
        let mut width = 0;
        loop {
            // A budget that is one move too high makes the proof many times as large. So the larger it grows, the
            // more is spent on looking for a better solution, which would lower the budget.
            if proof.layer_len() > PATIENCE * width {
                width = FIRST_WIDTH.max(WIDENING * width);
                let memory = limits.memory.saturating_sub(proof.bytes());
                if self.beam(opening.clone(), width, memory)? {
                    return Ok(true);
                }
            }
            if self
                .advance(&mut proof, Keep::Hopeful, limits.memory)?
                .is_break()
            {
                return Ok(true);
            }
        }
    }

    /// Runs a beam to its end, and tells whether that happened to prove the best solution.
    fn beam(&mut self, mut beam: Search, width: usize, memory: usize) -> Result<bool, Stopped> {
        while self
            .advance(&mut beam, Keep::Best(width), memory)?
            .is_continue()
        {}
        Ok(beam.is_exact())
    }

    /// Takes `search` one layer further. Keeps its win or, if it is stopped, makes the most of how far it came.
    fn advance(
        &mut self,
        search: &mut Search,
        keep: Keep,
        memory: usize,
    ) -> Result<ControlFlow<()>, Stopped> {
        match search.advance(keep, self.budget(), memory, &mut self.tools) {
            Ok(Progress::Deeper) => return Ok(ControlFlow::Continue(())),
            Ok(Progress::Won(path)) => self.offer(&path),
            Ok(Progress::Exhausted) => {}
            Err(Stopped) => {
                self.offer(&search.path_to(0));
                return Err(Stopped);
            }
        }
        Ok(ControlFlow::Break(()))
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
