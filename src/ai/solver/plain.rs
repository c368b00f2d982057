//! The search in its simplest form: one state at a time, on boards small enough for a state to be one integer.
//!
//! Only the tests use it. The real search makes the same layers, 256 states at once.

use std::cmp::Reverse;

use super::graph::{Graph, Region};

/// A set of regions, one bit each. As a *state*, it holds those that are *reached*: flooded, or touching the flood.
pub type Set = u128;

pub fn contains(larger: Set, smaller: Set) -> bool {
    larger & smaller == smaller
}

pub struct Plain {
    /// By region, those that it touches.
    neighbors: Vec<Set>,
    /// The regions of each colour that has to be played.
    colors: Vec<Set>,
    all: Set,
}

impl Plain {
    pub const MOST_REGIONS: usize = Set::BITS as usize;

    pub fn new(graph: &Graph) -> Self {
        assert!(graph.len() <= Self::MOST_REGIONS);
        let regions = 0..graph.len() as Region;
        let of_color =
            |color| set((1..regions.end).filter(|&r| graph.color(r) == usize::from(color)));
        Self {
            neighbors: regions.clone().map(|r| set(graph.neighbors(r))).collect(),
            colors: graph
                .groups()
                .iter()
                .map(|group| of_color(group.color))
                .collect(),
            all: set(regions),
        }
    }

    /// Every solution has one finishing move for each colour. The others are the *paid* moves.
    pub fn fewest_moves(&self) -> usize {
        let start = self.finish(1 | self.neighbors[0]);
        let paid = (0..).find(|&budget| self.wins(start, budget));
        paid.expect("every board can be won") + self.colors.len()
    }

    /// Whether `budget` paid moves win from `state`. Layer `n` holds the states after `n` of them.
    pub fn wins(&self, state: Set, budget: usize) -> bool {
        let mut layer = vec![state];
        for moves_left in (0..budget).rev() {
            let children = layer.iter().flat_map(|&parent| self.children(parent));
            let hopeful = children.filter(|&child| self.may_win(child, moves_left));
            layer = undominated(hopeful.collect());
        }
        layer.contains(&self.all)
    }

    pub fn children(&self, state: Set) -> impl Iterator<Item = Set> {
        self.colors
            .iter()
            .map(move |&color| self.play(state, color))
    }

    /// The lower bound. A *blind step* plays all colours at once, so no real move reaches more. The last step plays
    /// only the colours that would each make way for a finishing move, as a winning move must.
    pub fn may_win(&self, mut state: Set, moves_left: usize) -> bool {
        for _ in 1..moves_left {
            state = self.play(state, self.all);
        }
        if moves_left > 0 {
            let finished = |state| {
                self.colors
                    .iter()
                    .filter(|&&color| contains(state, color))
                    .count()
            };
            let unlocks = |&&color: &&Set| finished(self.play(state, color)) > finished(state);
            let unlocking = self.colors.iter().filter(unlocks).sum();
            state = self.play(state, unlocking);
        }
        state == self.all
    }

    /// Floods the reached ones of `regions`, and makes every finishing move.
    fn play(&self, state: Set, regions: Set) -> Set {
        self.finish(state | self.around(state & regions))
    }

    /// Once all of a colour is reached, it has to be played exactly once more, and now is as good as later.
    fn finish(&self, state: Set) -> Set {
        let whole = self.colors.iter().filter(|&&color| contains(state, color));
        let next = state | self.around(whole.sum());
        if next == state {
            state
        } else {
            self.finish(next)
        }
    }

    fn around(&self, mut regions: Set) -> Set {
        let mut touched = 0;
        while regions != 0 {
            touched |= self.neighbors[regions.trailing_zeros() as usize];
            regions &= regions - 1;
        }
        touched
    }
}

/// Drops each state that another contains: whatever wins from the smaller wins from the larger.
pub fn undominated(mut states: Vec<Set>) -> Vec<Set> {
    states.sort_by_key(|state| Reverse(state.count_ones()));
    let mut kept = Vec::new();
    for state in states {
        if !kept.iter().any(|&larger| contains(larger, state)) {
            kept.push(state);
        }
    }
    kept
}

pub fn set(regions: impl Iterator<Item = Region>) -> Set {
    regions.fold(0, |set, region| set | 1 << region)
}
