//! Makes the next layer: plays every useful move, and drops the states that cannot win in the moves left.

use std::mem;
use std::ops::Range;

use super::block::{Block, ByColor};
use super::cpu::Cpu;
use super::graph::Graph;
use super::lanes::{LANES, Lanes, Rows};
use super::limits::{Meter, Stopped, cost};
use super::moves::{Layer, Lister, Move};
use super::states::States;
use super::tally::Tally;
use super::wiring::Wiring;

/// A beam ranks a state by a blind step for each so many regions of the board, and by two at least. More would hardly
/// choose better.
const REGIONS_PER_STEP: usize = 48;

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
    /// The regions still missing, summed over a state's blind steps: the fewer, the more promising. A state ranks
    /// below any that it contains.
    pub ranks: Vec<u32>,
    /// Whether some were left out for their rank.
    pub overflowed: bool,
}

impl Children {
    pub fn new() -> Self {
        Self {
            states: States::with_room(4 * LANES),
            moves: Vec::with_capacity(2 * LANES),
            ranks: Vec::with_capacity(LANES),
            overflowed: false,
        }
    }

    fn reset(&mut self, band: Range<usize>) {
        self.states.reset(band);
        self.moves.clear();
        self.ranks.clear();
        self.overflowed = false;
    }

    /// The most that is held while they are thinned out: a copy of the survivors, and the keys to sort them by.
    fn peak_bytes(&self) -> usize {
        2 * self.states.bytes() + 32 * self.moves.len()
    }
}

pub struct Expander<'a> {
    graph: &'a Graph,
    cpu: Cpu,
    block: Block<'a>,
    lister: Lister<'a>,
    /// A block's children, set aside while blind steps overwrite them.
    rows: Vec<Rows>,
    /// Room for the moves that are listed and not yet tried.
    waiting: Vec<Move>,
}

impl<'a> Expander<'a> {
    pub fn new(wiring: &'a Wiring<'a>, cpu: Cpu) -> Self {
        Self {
            graph: wiring.graph,
            cpu,
            block: Block::new(wiring),
            lister: Lister::new(wiring.graph),
            rows: Vec::with_capacity(wiring.graph.len().div_ceil(64)),
            waiting: Vec::with_capacity(2 * LANES),
        }
    }

    /// Returns a move that wins, or else fills `children` with the next layer.
    pub fn expand(
        &mut self,
        layer: &Layer,
        request: Request,
        children: &mut Children,
        meter: &mut Meter,
    ) -> Result<Option<Move>, Stopped> {
        let varying = layer.states.varying(layer.part.clone());
        children.reset(varying.start..self.graph.horizon_of_move(varying.end));
        if self.rows.len() < children.states.chunks() {
            self.rows.resize(children.states.chunks(), Rows::ZERO);
        }

        let mut waiting = mem::take(&mut self.waiting);
        for first in layer.part.clone().step_by(LANES) {
            let end = layer.part.end.min(first + LANES as u32);
            self.cpu.run(
                #[inline(always)]
                || {
                    self.lister
                        .list(&mut self.block, layer, first..end, &mut waiting)
                },
            );
            // Moves that do not fill a block wait for those of the next parents.
            let held_back = if end < layer.part.end {
                waiting.len() % LANES
            } else {
                0
            };
            let ready = waiting.len() - held_back;
            for moves in waiting[..ready].chunks(LANES) {
                let winner = self.cpu.run(
                    #[inline(always)]
                    || self.try_moves(layer.states, moves, request, children),
                );
                let work = self.block.take_work() + moves.len() * cost::MOVE;
                if winner.is_some() {
                    return Ok(winner);
                }
                meter.charge(work)?;
                if children.peak_bytes() > request.memory {
                    return Err(Stopped::Memory);
                }
            }
            waiting.drain(..ready);
        }
        self.waiting = waiting;
        Ok(None)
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
        self.block.load(layer, moves.iter().map(|next| next.parent));
        self.block.play(&lanes_by_color(moves));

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
        let chosen = match request.keep {
            Keep::All => Lanes::first(moves.len()).list(&mut buffer),
            Keep::Hopeful => self.may_win(request.moves_left, None).list(&mut buffer),
            Keep::Best(width) => {
                let mut tally = Tally::ZERO;
                let hopeful = self.may_win(request.moves_left, Some(&mut tally));
                // Some more than the beam takes, since the sieve will drop a few.
                let best = tally.lowest(hopeful, width + width / 2);
                children.overflowed |= !hopeful.without(best).is_empty();
                let (best, rank) = (best.list(&mut buffer), tally.counts(moves.len()));
                children.ranks.extend(best.iter().map(|&lane| rank(lane)));
                best
            }
        };
        children.states.append(&self.rows[..chunks], chosen);
        children
            .moves
            .extend(chosen.iter().map(|&lane| moves[usize::from(lane)]));
        None
    }

    /// The lower bound: the lanes that win if all their moves but the last may be blind steps.
    ///
    /// With a `tally` it ranks them for a beam, and looks only as far ahead as that takes.
    #[inline(always)]
    fn may_win(&mut self, moves_left: usize, mut tally: Option<&mut Tally>) -> Lanes {
        let foresight = (self.graph.len() / REGIONS_PER_STEP).max(2);
        for step in 0..moves_left {
            if let Some(tally) = &mut tally {
                self.block.count_missing(tally);
                if step == foresight {
                    return self.block.used();
                }
            }
            if step + 1 == moves_left {
                // A move wins only by way of a finishing move, and few states have several that lead to one. So to play
                // those at once is nearly as strict as to try each.
                let moves = self.block.unlocking_moves();
                self.block.play(&moves);
            } else {
                self.block.blind_step();
            }
            if self.block.all_complete() {
                break;
            }
        }
        self.block.complete()
    }
}

/// By colour, the lanes that play it, given one of `moves` a lane. They come in long runs of one colour.
#[inline(always)]
fn lanes_by_color(moves: &[Move]) -> ByColor {
    let mut lanes = [Lanes::NONE; _];
    let mut start = 0;
    for run in moves.chunk_by(|a, b| a.color == b.color) {
        let end = start + run.len();
        lanes[usize::from(run[0].color)] |= Lanes::range(start..end);
        start = end;
    }
    lanes
}
