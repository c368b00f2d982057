//! Which searches run, and in what order: a narrow beam, then the proof, with wider beams on the way. That settles
//! most boards. Those whose layers grow too large go on in [`hard`].
//!
//! Par comes from here alone, and a deal's move limit from par. So what this file does under a bound on work must not
//! change.

use super::beams::Beams;
use super::cpu::Cpu;
use super::expand::Keep;
use super::graph::Graph;
use super::hard;
use super::limits::{Limits, Stopped};
use super::pieces::Cutting;
use super::playout::Path;
use super::puzzle::Puzzle;
use super::search::{Search, Tools};
use super::solution::Solution;
use super::starts::{self, Opening};
use super::task::{Best, Task};

/// The width of the first beam. With ten colours, the moves from so many states still fit one block.
const FIRST_WIDTH: usize = 24;

/// When a layer of the proof outgrows the last beam by this factor, a wider beam is run.
const PATIENCE: usize = 64;

/// Where the start is free, beams try only so many, the nearest to the centre. To rank all of a large board would use up
/// the work.
const BEAM_STARTS: usize = 256;

pub fn solve(puzzle: &Puzzle, known: Option<&[u8]>, limits: &Limits, cpu: Cpu) -> Solution {
    let _seat = limits.crew.as_ref().map(|crew| crew.wait_for_seat());
    let graph = Graph::new(puzzle);
    let task = Task::start(&graph, limits, cpu);
    let solution = |path: &Path, proven| Solution {
        start: graph.cell_of(path.start),
        moves: path.colors.clone(),
        proven,
    };
    let opening = match starts::open(&graph) {
        Opening::Won(path) => return solution(&path, true),
        Opening::Open(search) => search,
    };

    let known = puzzle.start().and(known).map(|moves| Path::new(0, moves));
    let mut best = Best::new(&graph, known);
    let proven = match task.with_tools(|tools| in_whole_layers(task, opening, &mut best, tools)) {
        Ok(Outcome::Settled { proven }) => proven,
        Ok(Outcome::Hard(proof, beams)) => hard::settle(task, proof, *beams, &mut best).is_ok(),
        Err(_) => false,
    };
    solution(best.path(), proven)
}

enum Outcome {
    Settled {
        proven: bool,
    },
    /// The proof has come so far, and has to be cut into pieces.
    Hard(Search, Box<Beams>),
}

fn in_whole_layers(
    task: Task,
    mut opening: Search,
    best: &mut Best,
    tools: &mut Tools,
) -> Result<Outcome, Stopped> {
    const PROVEN: Result<Outcome, Stopped> = Ok(Outcome::Settled { proven: true });
    let memory = task.memory();
    // The first few layers are too small to prune, and all later searches go on from them.
    while opening.layer_len() <= FIRST_WIDTH {
        if !best.advance(&mut opening, Keep::All, memory, tools)? {
            return PROVEN;
        }
    }
    let mut proof = opening.clone();
    if opening.depth() == 0 {
        opening = opening.truncated(BEAM_STARTS);
    }
    if !task.limits.prove {
        let proven = best.beam(opening, FIRST_WIDTH, memory, tools)?;
        return Ok(Outcome::Settled { proven });
    }

    let mut beams = Beams::new(opening, FIRST_WIDTH);
    let cutting = task.limits.work.is_none().then(|| Cutting::within(memory));
    loop {
        match deepen(&mut proof, &mut beams, best, memory, tools) {
            Ok(true) => {}
            Ok(false) => return PROVEN,
            Err(Stopped::Memory) if cutting.is_some() => break,
            Err(stopped) => return Err(stopped),
        }
        if cutting.is_some_and(|cutting| cutting.count(&proof, best.budget()) > 1) {
            break;
        }
    }
    Ok(Outcome::Hard(proof, Box::new(beams)))
}

/// Takes the proof one layer further, and tells whether there is more to search.
fn deepen(
    proof: &mut Search,
    beams: &mut Beams,
    best: &mut Best,
    memory: usize,
    tools: &mut Tools,
) -> Result<bool, Stopped> {
    // A budget that is one move too high makes the proof many times as large. So the larger it grows, the more is
    // spent on looking for a better solution, which would lower the budget.
    if proof.layer_len() > PATIENCE * beams.last_width()
        && beams.run_next(best, memory.saturating_sub(proof.bytes()), tools)?
    {
        return Ok(false);
    }
    best.advance(proof, Keep::Hopeful, memory, tools)
}
