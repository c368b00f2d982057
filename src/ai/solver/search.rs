//! The search in layers. Layer `n` holds the states after `n` paid moves.
//!
//! Once every region of a colour is reached, that colour has to be played exactly once more, and no later is
//! better than now. Such *finishing moves* are made at once and not counted, since every solution has one for each
//! colour. The other moves are the *paid* ones.

use std::mem;

use super::cpu::Cpu;
use super::dominance::Sieve;
use super::expand::{Children, Expander, Keep, Layer, Move, Request};
use super::lanes::LANES;
use super::limits::{Meter, PIECE, Stopped, cost};
use super::states::States;
use super::wiring::Wiring;

pub enum Progress {
    /// There is a further layer to search.
    Deeper,
    /// These paid moves win.
    Won(Vec<u8>),
    /// No state is left that could win within the budget.
    Exhausted,
}

/// What all the searches of one board share.
pub struct Tools<'a> {
    expander: Expander<'a>,
    sieve: Sieve,
    children: Children,
    /// The numbers of the children that make the next layer.
    kept: Vec<u32>,
    pub meter: Meter<'a>,
}

impl<'a> Tools<'a> {
    pub fn new(wiring: &'a Wiring<'a>, cpu: Cpu, meter: Meter<'a>) -> Self {
        Self {
            expander: Expander::new(wiring, cpu),
            sieve: Sieve::new(cpu),
            children: Children::new(),
            kept: Vec::with_capacity(LANES),
            meter,
        }
    }
}

#[derive(Clone)]
pub struct Search {
    overflowed: bool,
    layer: States,
    /// The layer before.
    parents: States,
    /// For each layer after the first, the moves that made its states.
    history: Vec<Vec<Move>>,
}

impl Search {
    pub fn new(start: States) -> Self {
        Self {
            overflowed: false,
            layer: start,
            parents: States::EMPTY,
            history: Vec::new(),
        }
    }

    /// Whether no state was dropped for lack of room, so that a win is a shortest one, and none is a proof.
    pub fn is_exact(&self) -> bool {
        !self.overflowed
    }

    pub fn layer_len(&self) -> usize {
        self.layer.len()
    }

    pub fn bytes(&self) -> usize {
        let moves: usize = self.history.iter().map(Vec::len).sum();
        self.layer.bytes() + self.parents.bytes() + moves * size_of::<Move>()
    }

    /// Searches one more layer for a win in at most `budget` paid moves, holding at most `memory` bytes.
    pub fn advance(
        &mut self,
        keep: Keep,
        budget: usize,
        memory: usize,
        tools: &mut Tools,
    ) -> Result<Progress, Stopped> {
        let Some(moves_left) = budget.checked_sub(self.history.len() + 1) else {
            return Ok(Progress::Exhausted);
        };
        let request = Request {
            moves_left,
            keep,
            memory: memory.saturating_sub(self.bytes()),
        };
        let Tools {
            expander,
            sieve,
            children,
            kept,
            meter,
        } = tools;
        let layer = Layer {
            states: &self.layer,
            parents: &self.parents,
            moves: self.history.last().map_or(&[], Vec::as_slice),
            exact: self.is_exact(),
        };
        if let Some(last) = expander.expand(layer, request, children, meter)? {
            let mut path = self.path_to(last.parent);
            path.push(last.color);
            return Ok(Progress::Won(path));
        }
        if children.moves.is_empty() {
            return Ok(Progress::Exhausted);
        }

        if let Keep::Best(width) = keep {
            sieve.undominated_by_rank(&children.states, &children.ranks, width, kept, meter)?;
            self.overflowed |= children.overflowed || kept.len() > width;
            kept.truncate(width);
        } else {
            sieve.undominated(&children.states, kept, meter)?;
        }
        self.descend(children, kept, meter)?;
        Ok(Progress::Deeper)
    }

    /// Makes the `kept` children the layer.
    fn descend(
        &mut self,
        children: &Children,
        kept: &[u32],
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        // The layer before last gives its room to the new one.
        let next = &mut self.parents;
        next.reset(children.states.band());
        let mut moves = Vec::with_capacity(kept.len());
        for piece in kept.chunks(PIECE) {
            next.extend_from(&children.states, piece);
            moves.extend(piece.iter().map(|&child| children.moves[child as usize]));
            meter.charge(piece.len() * cost::FETCH)?;
        }
        mem::swap(&mut self.layer, next);
        self.history.push(moves);
        Ok(())
    }

    /// The paid moves that lead to a state of the current layer. A beam's most promising state is number 0.
    pub fn path_to(&self, mut state: u32) -> Vec<u8> {
        let mut path = vec![0; self.history.len()];
        for (color, moves) in path.iter_mut().zip(&self.history).rev() {
            Move {
                parent: state,
                color: *color,
            } = moves[state as usize];
        }
        path
    }
}
