//! The search in layers. Layer `n` holds the states after `n` paid moves.
//!
//! Once every region of a colour is reached, that colour has to be played exactly once more, and no later is
//! better than now. Such *finishing moves* are made at once and not counted, since every solution has one for each
//! colour. The other moves are the *paid* ones.

use super::cpu::Cpu;
use super::dominance::Sieve;
use super::expand::{Expander, Expansion, Keep, Move, Request};
use super::graph::Graph;
use super::limits::{Meter, PIECE, Stopped, cost};
use super::states::States;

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
    pub meter: Meter<'a>,
}

impl<'a> Tools<'a> {
    pub fn new(graph: &'a Graph, cpu: Cpu, meter: Meter<'a>) -> Self {
        Self {
            expander: Expander::new(graph, cpu),
            sieve: Sieve::new(cpu),
            meter,
        }
    }
}

#[derive(Clone)]
pub struct Search {
    overflowed: bool,
    layer: States,
    /// For each layer after the first, the moves that made its states.
    history: Vec<Vec<Move>>,
}

impl Search {
    pub fn new(start: States) -> Self {
        Self {
            overflowed: false,
            layer: start,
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
        self.layer.bytes() + moves * size_of::<Move>()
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
        let children = match tools
            .expander
            .expand(&self.layer, request, &mut tools.meter)?
        {
            Expansion::Won(last) => {
                let mut path = self.path_to(last.parent);
                path.push(last.color);
                return Ok(Progress::Won(path));
            }
            Expansion::Children(children) if children.moves.is_empty() => {
                return Ok(Progress::Exhausted);
            }
            Expansion::Children(children) => children,
        };

        let mut kept = tools
            .sieve
            .undominated(&children.states, &mut tools.meter)?;
        if let Keep::Best(width) = keep {
            self.overflowed |= kept.len() > width;
            keep_best(&mut kept, &children.ranks, width);
        }
        let mut layer = States::new(children.states.band(), kept.len());
        let mut moves = Vec::with_capacity(kept.len());
        for piece in kept.chunks(PIECE) {
            layer.extend_from(&children.states, piece);
            moves.extend(piece.iter().map(|&child| children.moves[child as usize]));
            tools.meter.charge(piece.len() * cost::FETCH)?;
        }
        self.layer = layer;
        self.history.push(moves);
        Ok(Progress::Deeper)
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

/// Leaves the `count` states of lowest rank, in that order.
fn keep_best(states: &mut Vec<u32>, ranks: &[u32], count: usize) {
    let mut keys: Vec<u64> = states
        .iter()
        .map(|&state| u64::from(ranks[state as usize]) << 32 | u64::from(state))
        .collect();
    keys.sort_unstable();
    states.clear();
    states.extend(keys.iter().take(count).map(|&key| key as u32));
}
