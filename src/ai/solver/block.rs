//! Up to 256 states, bit-sliced: one word a region, in which each state has one bit, its *lane*.
//!
//! A question about a region, such as "is a neighbour reached?", is then answered for all the states by a few
//! instructions.
//!
//! The states are in the wiring's `reached`. A step first writes the regions that it floods to `flooded`, and then has
//! each region look whether a neighbour is among them.

use std::mem;
use std::ops::Range;

use super::graph::Graph;
use super::lanes::{Lanes, Rows};
use super::limits::cost;
use super::puzzle::MAX_COLORS;
use super::states::States;
use super::tally::Tally;
use super::wiring::{ColorWiring, Wiring, Word, add};

/// A set of lanes for each colour.
pub type ByColor = [Lanes; MAX_COLORS];

pub struct Block<'a> {
    graph: &'a Graph,
    wiring: &'a Wiring<'a>,
    /// The lanes that are of interest. The bits of the others mean nothing.
    used: Lanes,
    /// Every lane has reached the regions before this range, and none has any after it. Only it needs work.
    band: Range<usize>,
    /// A blind step needs to update `flooded` only from this region on.
    stale: usize,
    /// By colour, the lanes that are known to have had its finishing move.
    finished: ByColor,
    /// `reached` as it was before a move that is only tried.
    saved: Vec<Lanes>,
    rows: Rows,
    work: usize,
}

impl<'a> Block<'a> {
    pub fn new(wiring: &'a Wiring<'a>) -> Self {
        Self {
            graph: wiring.graph,
            wiring,
            used: Lanes::NONE,
            band: 0..0,
            stale: 0,
            finished: [Lanes::NONE; _],
            saved: vec![Lanes::NONE; wiring.graph.len()],
            rows: Rows::ZERO,
            work: 0,
        }
    }

    /// Puts the `chosen` states into the first lanes.
    #[inline(always)]
    pub fn load(&mut self, states: &States, chosen: impl ExactSizeIterator<Item = u32> + Clone) {
        self.used = Lanes::first(chosen.len());
        self.band = states.band();
        self.finished.fill(Lanes::NONE);
        let reached = self.wiring.reached;
        fill(&reached[..self.band.start], self.used);
        fill(&reached[self.band.end..self.graph.len()], Lanes::NONE);
        let chunks = reached[self.band.start..].as_chunks::<64>().0;
        for (chunk, words) in chunks[..states.chunks()].iter().enumerate() {
            self.rows.slice(states.column(chunk, chosen.clone()));
            for (index, word) in words.iter().enumerate() {
                word.set(self.rows.word(index));
            }
        }
        self.narrow_band();
        self.work += self.graph.len() * cost::WORD + states.chunks() * cost::TRANSPOSITION;
    }

    /// Writes the states in the first so many `lanes` to `chunks`, from region `start` on.
    #[inline(always)]
    pub fn unslice(&mut self, start: usize, lanes: usize, chunks: &mut [Rows]) {
        let words = self.wiring.reached[start..].as_chunks::<64>().0;
        for (chunk, words) in chunks.iter_mut().zip(words) {
            chunk.unslice(|index| words[index].get(), lanes);
        }
        self.work += chunks.len() * cost::TRANSPOSITION;
    }

    /// Plays each colour in the lanes given for it, and then every finishing move.
    #[inline(always)]
    pub fn play(&mut self, moves: &ByColor) {
        let sources = self.active().start..self.graph.len();
        let colors = &self.graph.colors()[sources.clone()];
        let flooded = &self.wiring.flooded[sources.clone()];
        let reached = &self.wiring.reached[sources.clone()];
        for ((flooded, reached), &color) in flooded.iter().zip(reached).zip(colors) {
            flooded.set(reached.get() & moves[usize::from(color)]);
        }
        self.work += sources.len() * cost::WORD;
        self.stale = sources.start;
        self.spread();
    }

    /// Plays all colours at once, and then every finishing move. No real move reaches more.
    ///
    /// It must follow [`play`](Self::play) or another blind step, which leave `flooded` empty beyond the band.
    #[inline(always)]
    pub fn blind_step(&mut self) {
        let regions = self.stale..self.band.end;
        self.work += regions.len() * cost::WORD;
        let flooded = &self.wiring.flooded[regions.clone()];
        for (flooded, reached) in flooded.iter().zip(&self.wiring.reached[regions]) {
            flooded.set(reached.get());
        }
        self.stale = self.band.start;
        self.spread();
    }

    /// By colour, the lanes in which playing it would make way for a finishing move. It must follow a step.
    #[inline(always)]
    pub fn unlocking_moves(&mut self) -> ByColor {
        let (sources, colors) = (self.active(), &self.wiring.colors);
        let changed = &self.wiring.reached[self.band.start..self.graph.horizon(self.band.end)];
        for (saved, word) in self.saved.iter_mut().zip(changed) {
            *saved = word.get();
        }
        let mut unlocking = [Lanes::NONE; _];
        for played in colors {
            played.reach_neighbors(sources.start);
            let mut lanes = Lanes::NONE;
            for color in colors {
                lanes |= self.newly_reached(color);
            }
            unlocking[usize::from(played.group.color)] = lanes;
            for (word, saved) in changed.iter().zip(&self.saved) {
                word.set(*saved);
            }
        }
        let words = (self.stale..self.band.end).len() + colors.len() * changed.len();
        self.work += words * cost::WORD + self.graph.links(sources).len() * cost::LINK;
        unlocking
    }

    /// Reaches the neighbours of the flooded regions, and plays every finishing move.
    #[inline(always)]
    fn spread(&mut self) {
        self.band.end = self.graph.horizon(self.band.end);
        let wires = self.wiring.wires(self.band.clone());
        for wire in wires {
            let [a, b, c, d] = wire.neighbors;
            add(wire.region, a.get() | b.get() | c.get() | d.get());
        }
        self.work += wires.len() * cost::LINK;
        self.play_finishing_moves();
    }

    /// Plays every colour that is wholly reached, until that brings no further one within reach.
    #[inline(always)]
    fn play_finishing_moves(&mut self) {
        self.narrow_band();
        let colors = &self.wiring.colors;
        // Early on, no colour is within reach.
        if colors[0].group.farthest >= self.band.end {
            return;
        }
        let mut unchanged = 0;
        for color in colors.iter().cycle() {
            let lanes = self.newly_reached(color);
            if !lanes.is_empty() {
                self.finish(color, lanes);
                unchanged = 0;
            }
            unchanged += 1;
            if unchanged == colors.len() {
                break;
            }
        }
        self.narrow_band();
    }

    /// The lanes that have reached all of a colour, and not yet had its finishing move.
    #[inline(always)]
    fn newly_reached(&mut self, color: &ColorWiring) -> Lanes {
        self.work += cost::COLOR_CHECK;
        let finished = self.finished[usize::from(color.group.color)];
        color.wholly_reached(self.used.without(finished), self.band.start)
    }

    /// Plays a colour in `lanes` that have reached all of it.
    #[inline(always)]
    fn finish(&mut self, color: &ColorWiring, lanes: Lanes) {
        self.finished[usize::from(color.group.color)] |= lanes;
        self.work += color.finish(lanes, self.band.start) * cost::WORD;
        self.band.end = self.band.end.max(color.group.horizon);
    }

    #[inline(always)]
    fn narrow_band(&mut self) {
        let mut words = &self.wiring.reached[self.band.clone()];
        while let [rest @ .., last] = words
            && last.get().is_empty()
        {
            words = rest;
        }
        let end = self.band.start + words.len();
        while let [first, rest @ ..] = words
            && self.used.without(first.get()).is_empty()
        {
            words = rest;
        }
        self.band = end - words.len()..end;
    }

    /// The reached regions that may have a neighbour left to reach.
    #[inline(always)]
    pub fn active(&self) -> Range<usize> {
        self.graph.nearest_touching(self.band.start)..self.band.end
    }

    /// By region, the lanes that have reached it.
    #[inline(always)]
    pub fn reached(&self) -> &'a [Word] {
        self.wiring.reached
    }

    #[inline(always)]
    pub fn used(&self) -> Lanes {
        self.used
    }

    /// The lanes that have reached every region, after a move or a blind step.
    #[inline(always)]
    pub fn complete(&self) -> Lanes {
        let groups = self.graph.groups().iter();
        groups.fold(self.used, |lanes, group| {
            lanes & self.finished[usize::from(group.color)]
        })
    }

    #[inline(always)]
    pub fn all_complete(&self) -> bool {
        self.band.start == self.graph.len()
    }

    /// Adds to each lane's tally the number of regions that it has not reached.
    #[inline(always)]
    pub fn count_missing(&mut self, tally: &mut Tally) {
        tally.add_absences(&self.wiring.reached[self.band.clone()]);
        tally.add_to_all(self.graph.len() - self.band.end);
        self.work += self.band.len() * cost::WORD;
    }

    #[inline(always)]
    pub fn charge(&mut self, work: usize) {
        self.work += work;
    }

    /// The work done since the last call.
    pub fn take_work(&mut self) -> usize {
        mem::take(&mut self.work)
    }
}

#[inline(always)]
fn fill(words: &[Word], lanes: Lanes) {
    for word in words {
        word.set(lanes);
    }
}
