//! The search in layers. Layer `n` holds the states after `n` paid moves.
//!
//! Once every region of a colour is reached, that colour has to be played exactly once more, and no later is
//! better than now. Such *finishing moves* are made at once and not counted, since every solution has one for each
//! colour. The other moves are the *paid* ones.

use std::mem;
use std::ops::Range;
use std::sync::Arc;

use super::cpu::Cpu;
use super::dominance::Sieve;
use super::expand::{Children, Expander, Keep, Request};
use super::graph::Graph;
use super::lanes::LANES;
use super::limits::{AT_ONCE, Meter, Stopped, cost};
use super::moves::{Layer, Move};
use super::playout::{Path, Playout};
use super::states::States;
use super::wiring::Wiring;

/// How many runs of [`LANES`] states a sample of a layer has.
const SAMPLED_RUNS: usize = 8;

pub enum Progress {
    /// There is a further layer to search.
    Deeper,
    /// These paid moves win.
    Won(Path),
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

/// A clone shares the layers, and so does a piece.
#[derive(Clone)]
pub struct Search {
    overflowed: bool,
    layer: Arc<States>,
    /// The states of the layer that this search goes on from.
    part: Range<u32>,
    /// The layer before.
    parents: Arc<States>,
    /// What leads to each state of the first layer.
    roots: Arc<[Path]>,
    /// For each layer after the first, the moves that made its states.
    history: Vec<Arc<Vec<Move>>>,
    /// The layers that stay in memory for the pieces that come after this one.
    awaited: Vec<Arc<States>>,
}

impl Search {
    pub fn new(roots: Vec<Path>, first: States) -> Self {
        Self {
            overflowed: false,
            part: 0..first.len() as u32,
            layer: Arc::new(first),
            roots: roots.into(),
            parents: Arc::new(States::EMPTY),
            history: Vec::new(),
            awaited: Vec::new(),
        }
    }

    /// A search that has kept only the state after the paid moves of `path`.
    pub fn after(graph: &Graph, path: &Path) -> Self {
        let only = |&color| Arc::new(vec![Move { parent: 0, color }]);
        let mut state = States::of_regions(graph.len());
        state.push(Playout::along(graph, path).reached());
        Self {
            overflowed: true,
            history: path.colors.iter().map(only).collect(),
            ..Self::new(vec![Path::new(path.start, &[])], state)
        }
    }

    /// One of `count` searches that share out this one's layer. Together they find all that it would.
    pub fn piece(&self, number: usize, count: usize) -> Self {
        let edge = |number| self.part.start + (self.layer_len() * number / count) as u32;
        let mut piece = self.clone();
        piece.part = edge(number)..edge(number + 1);
        if number + 1 < count {
            piece.awaited.extend(self.own_layers().cloned());
        }
        piece
    }

    /// This search with only the first so many states of its layer. If that drops any, it proves nothing.
    pub fn truncated(mut self, most: usize) -> Self {
        if self.layer_len() > most {
            self.part.end = self.part.start + most as u32;
            self.overflowed = true;
        }
        self
    }

    /// This search with a few runs of states, from all over its layer. It proves nothing, but grows much as the whole.
    pub fn sample(mut self) -> Self {
        let stride = self.layer_len() / SAMPLED_RUNS;
        if stride > LANES {
            let starts = self.part.clone().step_by(stride).take(SAMPLED_RUNS);
            let middles = starts.map(|start| start + (stride - LANES) as u32 / 2);
            let chosen: Vec<u32> = middles
                .flat_map(|first| first..first + LANES as u32)
                .collect();
            let mut layer = self.layer.like(chosen.len());
            layer.extend_from(&self.layer, &chosen);
            let numbers = chosen.iter().map(|&state| state as usize);
            match self.history.last_mut() {
                Some(moves) => *moves = Arc::new(numbers.map(|state| moves[state]).collect()),
                None => self.roots = numbers.map(|state| self.roots[state].clone()).collect(),
            }
            (self.layer, self.part) = (Arc::new(layer), 0..chosen.len() as u32);
        }
        self
    }

    /// Whether no state was dropped for lack of room, so that a win is a shortest one, and none is a proof.
    pub fn is_exact(&self) -> bool {
        !self.overflowed
    }

    /// The paid moves that lead to the layer.
    pub fn depth(&self) -> usize {
        self.history.len()
    }

    pub fn layer_len(&self) -> usize {
        self.part.len()
    }

    pub fn bytes(&self) -> usize {
        let moves: usize = self.history.iter().map(|moves| moves.len()).sum();
        let layers = self.awaited.iter().chain(self.own_layers());
        layers.map(|layer| layer.bytes()).sum::<usize>() + moves * size_of::<Move>()
    }

    pub fn bytes_per_state(&self) -> usize {
        self.layer.chunks() * size_of::<u64>() + size_of::<Move>()
    }

    /// The last two layers, unless they are among the awaited.
    fn own_layers(&self) -> impl Iterator<Item = &Arc<States>> {
        let is_awaited = |layer| self.awaited.iter().any(|other| Arc::ptr_eq(layer, other));
        [&self.parents, &self.layer]
            .into_iter()
            .filter(move |layer| !is_awaited(layer))
    }

    /// Searches one more layer for a win in at most `budget` paid moves, holding at most `memory` bytes.
    pub fn advance(
        &mut self,
        keep: Keep,
        budget: usize,
        memory: usize,
        tools: &mut Tools,
    ) -> Result<Progress, Stopped> {
        let Some(moves_left) = budget.checked_sub(self.depth() + 1) else {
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
            part: self.part.clone(),
            parents: &self.parents,
            moves: self.history.last().map_or(&[], |moves| moves),
            exact: self.is_exact(),
        };
        if let Some(last) = expander.expand(&layer, request, children, meter)? {
            let mut path = self.path_to(last.parent);
            path.colors.push(last.color);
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
        let mut next = children.states.like(kept.len());
        let mut moves = Vec::with_capacity(kept.len());
        for some in kept.chunks(AT_ONCE) {
            next.extend_from(&children.states, some);
            moves.extend(some.iter().map(|&child| children.moves[child as usize]));
            meter.charge(some.len() * cost::FETCH)?;
        }
        self.parents = mem::replace(&mut self.layer, Arc::new(next));
        self.part = 0..kept.len() as u32;
        self.history.push(Arc::new(moves));
        Ok(())
    }

    /// The paid moves that lead to a state of the current layer. A beam's most promising state is number 0.
    pub fn path_to(&self, mut state: u32) -> Path {
        let mut path = vec![0; self.history.len()];
        for (color, moves) in path.iter_mut().zip(&self.history).rev() {
            Move {
                parent: state,
                color: *color,
            } = moves[state as usize];
        }
        let root = &self.roots[state as usize];
        Path {
            start: root.start,
            colors: [&root.colors[..], &path].concat(),
        }
    }
}
