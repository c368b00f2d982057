//! Makes the next layer: plays every useful move, and drops the states that cannot win in the moves left.

use std::mem;
use std::ops::Range;

use super::block::{Block, ByColor};
use super::cpu::Cpu;
use super::graph::Graph;
use super::lanes::{LANES, Lanes, Rows};
use super::limits::{Meter, Stopped, cost};
use super::puzzle::MAX_COLORS;
use super::states::States;
use super::tally::Tally;
use super::wiring::Wiring;

/// A beam ranks a state by a blind step for each so many regions of the board, and by two at least. More would hardly
/// choose better.
const REGIONS_PER_STEP: usize = 48;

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

/// The states to go on from, and how they came about.
#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub states: &'a States,
    /// The layer before.
    pub parents: &'a States,
    /// The move that made each state. The first layer has none, and is too small to need them.
    pub moves: &'a [Move],
    /// Whether no state was ever dropped for lack of room.
    pub exact: bool,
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
            rows: Vec::with_capacity(wiring.graph.len().div_ceil(64)),
            waiting: Vec::with_capacity(2 * LANES),
        }
    }

    /// Returns a move that wins, or else fills `children` with the next layer.
    pub fn expand(
        &mut self,
        layer: Layer,
        request: Request,
        children: &mut Children,
        meter: &mut Meter,
    ) -> Result<Option<Move>, Stopped> {
        let varying = layer.states.varying();
        children.reset(varying.start..self.graph.horizon_of_move(varying.end));
        if self.rows.len() < children.states.chunks() {
            self.rows.resize(children.states.chunks(), Rows::ZERO);
        }

        let mut waiting = mem::take(&mut self.waiting);
        for first in (0..layer.states.len()).step_by(LANES) {
            let end = layer.states.len().min(first + LANES);
            self.cpu.run(
                #[inline(always)]
                || self.list_moves(layer, first as u32..end as u32, &mut waiting),
            );
            // Moves that do not fill a block wait for those of the next parents.
            let held_back = if end < layer.states.len() {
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
                    return Err(Stopped);
                }
            }
            waiting.drain(..ready);
        }
        self.waiting = waiting;
        Ok(None)
    }

    /// Appends the moves worth trying in the `chosen` states.
    #[inline(always)]
    fn list_moves(&mut self, layer: Layer, chosen: Range<u32>, moves: &mut Vec<Move>) {
        let colors = self.graph.groups().iter().map(|group| group.color);
        if layer.states.len() * colors.len() <= LANES {
            // Spare lanes cost less than asking. A useless move makes a state that its siblings contain.
            for color in colors {
                moves.extend(chosen.clone().map(|parent| Move { parent, color }));
            }
            return;
        }
        let worthwhile = self.worthwhile_moves(layer, chosen.clone());
        let mut buffer = [0; _];
        for color in colors {
            let lanes = worthwhile[usize::from(color)].list(&mut buffer);
            moves.extend(lanes.iter().map(|&lane| Move {
                parent: chosen.start + u32::from(lane),
                color,
            }));
        }
    }

    /// By colour, the `chosen` states in which it reaches something new, and could not as well have come first.
    ///
    /// If playing `a` brought no useful region of `b` within reach, then `b`, `a` reaches all that `a`, `b` does. So
    /// `b` is skipped, provided that it is the lower colour. The state after `b` may have given way to one that
    /// contains it, and there `a` may be skipped in turn, but only for a higher colour again. So some move of such a
    /// chain is played, and it reaches no less. A beam may have dropped that state for good, and skips nothing.
    #[inline(always)]
    fn worthwhile_moves(&mut self, layer: Layer, chosen: Range<u32>) -> ByColor {
        if !layer.exact {
            self.block.load(layer.states, chosen);
            return self.block.useful_moves().0;
        }
        let made_by = &layer.moves[chosen.start as usize..chosen.end as usize];
        self.block
            .load(layer.parents, made_by.iter().map(|last| last.parent));
        self.block.remember();
        self.block.load(layer.states, chosen);
        let (useful, mut worthwhile) = self.block.useful_moves();

        let mut played_last: ByColor = [Lanes::NONE; _];
        for (lane, last) in made_by.iter().enumerate() {
            played_last[usize::from(last.color)] |= Lanes::range(lane..lane + 1);
        }
        let mut after_lower = Lanes::NONE;
        for color in 0..MAX_COLORS {
            worthwhile[color] |= useful[color] & after_lower;
            after_lower |= played_last[color];
        }
        worthwhile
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
