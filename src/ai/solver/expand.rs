//! Makes the next layer: plays every useful move, and drops the states that cannot win in the moves left.

use std::ops::Range;

use super::block::Block;
use super::cpu::Cpu;
use super::graph::Graph;
use super::lanes::{LANES, Lanes, Rows};
use super::limits::{Meter, Stopped, cost};
use super::states::States;
use super::tally::Tally;

/// How a state came about: the colour played in a state of the layer before.
#[derive(Clone, Copy)]
pub struct Move {
    pub parent: u32,
    pub color: u8,
}

/// Which states a search keeps, besides dropping those that another contains.
#[derive(Clone, Copy)]
pub enum Keep {
    All,
    /// Those that may still win within the budget.
    Hopeful,
    /// So many of those, the most promising. This is a *beam*.
    Best(usize),
}

/// What is asked of the next layer.
#[derive(Clone, Copy)]
pub struct Request {
    /// The paid moves that may follow this one.
    pub moves_left: usize,
    pub keep: Keep,
    /// The bytes that the layer may take.
    pub memory: usize,
}

/// The next layer, before it is thinned out.
pub struct Children {
    pub states: States,
    pub moves: Vec<Move>,
    /// The regions still missing, summed over a state's blind steps: the fewer, the more promising.
    pub ranks: Vec<u32>,
}

impl Children {
    /// The most that is held while they are thinned out: a copy of the survivors, and the keys to sort them by.
    fn peak_bytes(&self) -> usize {
        2 * self.states.bytes() + 32 * self.moves.len()
    }
}

pub enum Expansion {
    Won(Move),
    Children(Children),
}

pub struct Expander<'a> {
    graph: &'a Graph,
    cpu: Cpu,
    block: Block<'a>,
    /// The states to go back to, while last moves are tried out.
    before: Block<'a>,
    /// A block's children, set aside while blind steps overwrite them.
    rows: Vec<Rows>,
}

impl<'a> Expander<'a> {
    pub fn new(graph: &'a Graph, cpu: Cpu) -> Self {
        Self {
            graph,
            cpu,
            block: Block::new(graph),
            before: Block::new(graph),
            rows: Vec::new(),
        }
    }

    pub fn expand(
        &mut self,
        layer: &States,
        request: Request,
        meter: &mut Meter,
    ) -> Result<Expansion, Stopped> {
        let varying = layer.varying();
        let band = varying.start..self.graph.horizon_of_move(varying.end);
        let capacity = (layer.len() * self.graph.groups().len()).min(4 * LANES);
        let mut children = Children {
            states: States::new(band, capacity),
            moves: Vec::with_capacity(capacity),
            ranks: Vec::new(),
        };
        if self.rows.len() < children.states.chunks() {
            self.rows.resize(children.states.chunks(), Rows::ZERO);
        }

        let mut waiting = Vec::with_capacity(capacity);
        for first in (0..layer.len()).step_by(LANES) {
            let end = layer.len().min(first + LANES);
            self.cpu.run(
                #[inline(always)]
                || self.list_moves(layer, first as u32..end as u32, &mut waiting),
            );
            // Moves that do not fill a block wait for those of the next parents.
            let held_back = if end < layer.len() {
                waiting.len() % LANES
            } else {
                0
            };
            let ready = waiting.len() - held_back;
            for moves in waiting[..ready].chunks(LANES) {
                let winner = self.cpu.run(
                    #[inline(always)]
                    || self.try_moves(layer, moves, request, &mut children),
                );
                let work =
                    self.block.take_work() + self.before.take_work() + moves.len() * cost::MOVE;
                if let Some(winner) = winner {
                    return Ok(Expansion::Won(winner));
                }
                meter.charge(work)?;
                if children.peak_bytes() > request.memory {
                    return Err(Stopped);
                }
            }
            waiting.drain(..ready);
        }
        Ok(Expansion::Children(children))
    }

    /// Appends the moves that reach something new from `parents`.
    #[inline(always)]
    fn list_moves(&mut self, layer: &States, parents: Range<u32>, moves: &mut Vec<Move>) {
        self.block.load(layer, parents.clone());
        let useful = self.block.useful_moves();
        let mut buffer = [0; _];
        for color in self.graph.groups().iter().map(|group| group.color) {
            let lanes = useful[usize::from(color)].list(&mut buffer);
            moves.extend(lanes.iter().map(|&lane| Move {
                parent: parents.start + u32::from(lane),
                color,
            }));
        }
    }

    /// Plays `moves`, one a lane. Returns one that wins, or else adds those that still may to `children`.
    #[inline(always)]
    fn try_moves(
        &mut self,
        layer: &States,
        moves: &[Move],
        request: Request,
        children: &mut Children,
    ) -> Option<Move> {
        let mut colors = [Lanes::NONE; _];
        for (lane, next) in moves.iter().enumerate() {
            colors[usize::from(next.color)] |= Lanes::only(lane);
        }
        self.block.load(layer, moves.iter().map(|next| next.parent));
        self.block.play(&colors);

        let mut buffer = [0; _];
        if let Some(&lane) = self.block.complete().list(&mut buffer).first() {
            return Some(moves[usize::from(lane)]);
        }

        let chunks = children.states.chunks();
        self.block.unslice(
            children.states.band().start,
            moves.len(),
            &mut self.rows[..chunks],
        );
        let mut tally = None;
        let hopeful = match request.keep {
            Keep::All => Lanes::first(moves.len()),
            Keep::Hopeful => self.may_win(request.moves_left, None),
            Keep::Best(_) => self.may_win(request.moves_left, Some(tally.insert(Tally::ZERO))),
        };
        let hopeful = hopeful.list(&mut buffer);

        children.states.append(&self.rows[..chunks], hopeful);
        children
            .moves
            .extend(hopeful.iter().map(|&lane| moves[usize::from(lane)]));
        if let Some(tally) = &tally {
            let rank = tally.counts(moves.len());
            children
                .ranks
                .extend(hopeful.iter().map(|&lane| rank(lane)));
        }
        None
    }

    /// The lower bound: the lanes that win if all their moves but the last may be blind steps.
    #[inline(always)]
    fn may_win(&mut self, moves_left: usize, mut tally: Option<&mut Tally>) -> Lanes {
        for left in (1..=moves_left).rev() {
            if let Some(tally) = &mut tally {
                self.block.count_missing(tally);
            }
            if left == 1 {
                return self.win_in_one();
            }
            self.block.blind_step();
            if self.block.all_complete() {
                break;
            }
        }
        self.block.complete()
    }

    /// The lanes that need at most one more paid move.
    #[inline(always)]
    fn win_in_one(&mut self) -> Lanes {
        // Only the lanes that a blind step completes need the real moves tried.
        let mut winners = self.block.complete();
        self.before.copy_from(&self.block);
        self.block.blind_step();
        let mut open = self.block.complete().without(winners);
        for group in self.graph.groups() {
            if open.is_empty() {
                break;
            }
            self.before.retain(open);
            self.block.copy_from(&self.before);
            self.block.play_everywhere(group);
            winners |= self.block.complete();
            open = open.without(winners);
        }
        winners
    }
}
