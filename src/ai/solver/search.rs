//! The search in layers. Layer `n` holds the states after `n` paid moves.

use super::block::Block;
use super::cpu::Cpu;
use super::dominance::undominated;
use super::graph::Graph;
use super::lanes::{LANES, Lanes};
use super::limits::{Meter, Stopped};
use super::playout::Playout;
use super::states::States;
use super::tally::Tally;

/// How a state came about: a state of the layer before, and the colour played there.
#[derive(Clone, Copy)]
struct Move {
    parent: u32,
    color: u8,
}

pub enum Progress {
    /// There is a further layer to search.
    Deeper,
    /// These paid moves win.
    Won(Vec<u8>),
    /// No state is left that could win within the budget.
    Exhausted,
}

/// The next layer, before it is thinned out.
struct Children {
    states: States,
    moves: Vec<Move>,
    /// Only a beam ranks its states. Lower is better.
    ranks: Vec<u32>,
}

pub struct Search<'a> {
    graph: &'a Graph,
    cpu: Cpu,
    /// The most states that a layer keeps, if this is a beam.
    width: Option<usize>,
    overflowed: bool,
    layer: States,
    /// For each layer after the first, the moves that made its states.
    history: Vec<Vec<Move>>,
    block: Block<'a>,
    scout: Block<'a>,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph, cpu: Cpu, width: Option<usize>) -> Self {
        Self {
            graph,
            cpu,
            width,
            overflowed: false,
            layer: States::single(Playout::along(graph, &[]).reached()),
            history: Vec::new(),
            block: Block::new(graph),
            scout: Block::new(graph),
        }
    }

    /// Whether no state was dropped for lack of room, so that the outcome is a proof.
    pub fn is_exact(&self) -> bool {
        !self.overflowed
    }

    pub fn layer_len(&self) -> usize {
        self.layer.len()
    }

    pub fn bytes(&self) -> usize {
        let moves: usize = self.history.iter().map(Vec::len).sum();
        self.layer.bytes() + moves * size_of::<Move>()
    }

    /// Searches one more layer for a win in at most `budget` paid moves, holding at most `memory` bytes.
    pub fn advance(
        &mut self,
        budget: usize,
        memory: usize,
        meter: &mut Meter,
    ) -> Result<Progress, Stopped> {
        let Some(moves_left) = budget.checked_sub(self.history.len() + 1) else {
            return Ok(Progress::Exhausted);
        };
        let room = memory.saturating_sub(self.bytes());
        let mut children = Children {
            states: States::new(self.graph.len()),
            moves: Vec::new(),
            ranks: Vec::new(),
        };
        let mut waiting = Vec::new();
        let parents = self.layer.len();
        for first in (0..parents).step_by(LANES) {
            let end = parents.min(first + LANES);
            self.list_moves(first as u32..end as u32, &mut waiting);
            // Moves that do not fill a block wait for those of the next parents.
            let ready = waiting.len()
                - if end < parents {
                    waiting.len() % LANES
                } else {
                    0
                };
            for moves in waiting[..ready].chunks(LANES) {
                if let Some(winner) = self.try_moves(moves, moves_left, &mut children) {
                    let mut path = self.path_to(winner.parent);
                    path.push(winner.color);
                    return Ok(Progress::Won(path));
                }
                meter.charge(self.block.take_work() + self.scout.take_work())?;
                if 2 * children.states.bytes() + 32 * children.moves.len() > room {
                    return Err(Stopped);
                }
            }
            waiting.drain(..ready);
        }
        if children.moves.is_empty() {
            return Ok(Progress::Exhausted);
        }
        self.keep_best(children, meter)?;
        Ok(Progress::Deeper)
    }

    fn list_moves(&mut self, parents: std::ops::Range<u32>, moves: &mut Vec<Move>) {
        self.cpu.run(
            #[inline(always)]
            || {
                self.block.load(&self.layer, parents.clone());
                let useful = self.block.useful_moves();
                for group in self.graph.groups() {
                    let color = group.color;
                    useful[usize::from(color)].iter().for_each(|lane| {
                        moves.push(Move {
                            parent: parents.start + lane as u32,
                            color,
                        })
                    });
                }
            },
        );
    }

    /// Plays a block of moves. Returns one that wins, or else adds those that still might to `children`.
    fn try_moves(
        &mut self,
        moves: &[Move],
        moves_left: usize,
        children: &mut Children,
    ) -> Option<Move> {
        self.cpu.run(
            #[inline(always)]
            || {
                let mut colors = [Lanes::NONE; _];
                for (lane, next) in moves.iter().enumerate() {
                    colors[usize::from(next.color)] |= Lanes::only(lane);
                }
                self.block
                    .load(&self.layer, moves.iter().map(|next| next.parent));
                self.block.play(&colors);
                if let Some(lane) = self.block.complete().iter().next() {
                    return Some(moves[lane]);
                }

                let mut tally = self.width.map(|_| Tally::new());
                self.scout.copy_from(&self.block);
                for _ in 0..moves_left {
                    if let Some(tally) = &mut tally {
                        self.scout.count_missing(tally);
                    }
                    self.scout.blind_step();
                    if self.scout.all_complete() {
                        break;
                    }
                }

                let mut hopeful = Vec::with_capacity(LANES);
                self.scout
                    .complete()
                    .iter()
                    .for_each(|lane| hopeful.push(lane));
                if hopeful.is_empty() {
                    return None;
                }
                self.block.store(&hopeful, &mut children.states);
                children
                    .moves
                    .extend(hopeful.iter().map(|&lane| moves[lane]));
                if let Some(tally) = &tally {
                    let rank = tally.counts();
                    children
                        .ranks
                        .extend(hopeful.iter().map(|&lane| rank(lane) as u32));
                }
                None
            },
        )
    }

    fn keep_best(&mut self, children: Children, meter: &mut Meter) -> Result<(), Stopped> {
        let mut kept = undominated(&children.states, self.cpu, meter)?;
        if let Some(width) = self.width {
            kept.sort_unstable_by_key(|&child| (children.ranks[child as usize], child));
            self.overflowed |= kept.len() > width;
            kept.truncate(width);
        }
        self.layer = children.states.select(&kept);
        self.history.push(
            kept.iter()
                .map(|&child| children.moves[child as usize])
                .collect(),
        );
        Ok(())
    }

    /// The paid moves that lead to a state of the current layer. A beam's best state is number 0.
    pub fn path_to(&self, mut state: u32) -> Vec<u8> {
        let mut path = Vec::new();
        for moves in self.history.iter().rev() {
            let Move { parent, color } = moves[state as usize];
            path.push(color);
            state = parent;
        }
        path.reverse();
        path
    }
}
