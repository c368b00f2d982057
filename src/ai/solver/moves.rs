//! Lists the moves that are worth trying in a layer.

use std::ops::Range;

use super::block::{Block, ByColor};
use super::graph::Graph;
use super::lanes::{LANES, Lanes};
use super::limits::cost;
use super::puzzle::MAX_COLORS;
use super::states::States;

/// How a state came about: the colour played in a state of the layer before.
#[derive(Clone, Copy)]
pub struct Move {
    pub parent: u32,
    pub color: u8,
}

/// The states to go on from, and how they came about.
pub struct Layer<'a> {
    pub states: &'a States,
    /// Those of them that are to be searched.
    pub part: Range<u32>,
    /// The layer before.
    pub parents: &'a States,
    /// The move that made each state. The first layer has none.
    pub moves: &'a [Move],
    /// Whether no state was ever dropped for lack of room.
    pub exact: bool,
}

pub struct Lister<'a> {
    graph: &'a Graph,
    /// By region, the lanes whose parent had reached it.
    parents: Vec<Lanes>,
}

impl<'a> Lister<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            parents: vec![Lanes::NONE; graph.len()],
        }
    }

    /// Appends the moves worth trying in the `chosen` states.
    #[inline(always)]
    pub fn list(
        &mut self,
        block: &mut Block,
        layer: &Layer,
        chosen: Range<u32>,
        moves: &mut Vec<Move>,
    ) {
        let colors = self.graph.groups().iter().map(|group| group.color);
        if layer.part.len() * colors.len() <= LANES {
            // Spare lanes cost less than asking. A useless move makes a state that its siblings contain.
            for color in colors {
                moves.extend(chosen.clone().map(|parent| Move { parent, color }));
            }
            return;
        }
        let worthwhile = self.worthwhile(block, layer, chosen.clone());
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
    fn worthwhile(&mut self, block: &mut Block, layer: &Layer, chosen: Range<u32>) -> ByColor {
        if !layer.exact || layer.moves.is_empty() {
            block.load(layer.states, chosen);
            return self.useful(block).0;
        }
        let made_by = &layer.moves[chosen.start as usize..chosen.end as usize];
        block.load(layer.parents, made_by.iter().map(|last| last.parent));
        for (parents, word) in self.parents.iter_mut().zip(block.reached()) {
            *parents = word.get();
        }
        block.charge(self.graph.len() * cost::WORD);
        block.load(layer.states, chosen);
        let (useful, mut worthwhile) = self.useful(block);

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

    /// By colour, the lanes in which playing it would reach something new. And those in which it would do so from a
    /// region that the parent lacked.
    #[inline(always)]
    fn useful(&self, block: &mut Block) -> (ByColor, ByColor) {
        let (mut useful, mut fresh) = ([Lanes::NONE; _], [Lanes::NONE; _]);
        let words = block.reached();
        let reached = |region| words[usize::from(region)].get();
        let links = self.graph.links(block.active());
        for link in links {
            let ([a, b, c, d], color) = (link.neighbors, self.graph.color(link.region));
            let enclosed = reached(a) & reached(b) & reached(c) & reached(d);
            let lanes = reached(link.region).without(enclosed);
            useful[color] |= lanes;
            fresh[color] |= lanes.without(self.parents[usize::from(link.region)]);
        }
        block.charge(links.len() * cost::LINK);
        (useful, fresh)
    }
}
