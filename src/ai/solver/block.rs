//! Up to 256 states, bit-sliced: one word a region, in which each state has one bit, its *lane*.
//!
//! A question about a region, such as "is a neighbour reached?", is then answered for all the states by a few
//! instructions.

use std::mem;
use std::ops::Range;

use super::graph::{ColorGroup, Graph, Link, Region};
use super::lanes::{Lanes, Rows};
use super::limits::cost;
use super::puzzle::MAX_COLORS;
use super::states::States;
use super::tally::Tally;

/// A set of lanes for each colour.
pub type ByColor = [Lanes; MAX_COLORS];

pub struct Block<'a> {
    graph: &'a Graph,
    /// The lanes that are of interest. The bits of the others mean nothing.
    used: Lanes,
    /// By region, the lanes that have reached it.
    reached: Vec<Lanes>,
    /// Room for a second set of words, since a step must not read what it writes.
    spare: Vec<Lanes>,
    /// Every lane has reached the regions before this range, and none has any after it. Only it needs work.
    band: Range<usize>,
    /// By colour, the lanes that are known to have had its finishing move.
    finished: ByColor,
    rows: Rows,
    work: usize,
}

impl<'a> Block<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        // A chunk of 64 regions may start at any region.
        let words = graph.len() + 64;
        Self {
            graph,
            used: Lanes::NONE,
            reached: vec![Lanes::NONE; words],
            spare: vec![Lanes::NONE; words],
            band: 0..0,
            finished: [Lanes::NONE; _],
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
        let (before, rest) = self.reached.split_at_mut(self.band.start);
        let (band, after) = rest.split_at_mut(64 * states.chunks());
        before.fill(self.used);
        after.fill(Lanes::NONE);

        for (chunk, words) in band.chunks_exact_mut(64).enumerate() {
            let sliced = self.rows.slice(states.column(chunk, chosen.clone()));
            words
                .iter_mut()
                .zip(sliced)
                .for_each(|(word, sliced)| *word = sliced);
        }
        self.narrow_band();
        self.work += self.graph.len() * cost::WORD + states.chunks() * cost::TRANSPOSITION;
    }

    /// Writes the states in the first so many `lanes` to `chunks`, from region `start` on.
    #[inline(always)]
    pub fn unslice(&mut self, start: usize, lanes: usize, chunks: &mut [Rows]) {
        for (chunk, words) in chunks.iter_mut().zip(self.reached[start..].chunks(64)) {
            chunk.unslice(words, lanes);
        }
        self.work += chunks.len() * cost::TRANSPOSITION;
    }

    /// Takes on the states of `other`.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        let regions = other.active().start..self.graph.len();
        self.work += regions.len() * cost::WORD;
        self.reached[regions.clone()].copy_from_slice(&other.reached[regions]);
        self.used = other.used;
        self.band = other.band.clone();
        for color in self
            .graph
            .groups()
            .iter()
            .map(|group| usize::from(group.color))
        {
            self.finished[color] = other.finished[color];
        }
    }

    /// Loses interest in all but these `lanes`.
    #[inline(always)]
    pub fn retain(&mut self, lanes: Lanes) {
        self.used &= lanes;
        self.narrow_band();
    }

    /// By colour, the lanes in which playing it would reach something new.
    #[inline(always)]
    pub fn useful_moves(&mut self) -> ByColor {
        let mut useful = [Lanes::NONE; _];
        let links = self.graph.links(self.active());
        for link in links {
            let [a, b, c, d] = words_of(link, &self.reached);
            let here = self.reached[usize::from(link.region)];
            useful[self.graph.color(link.region)] |= here.without(a & b & c & d);
        }
        self.work += links.len() * cost::LINK;
        useful
    }

    /// Plays each colour in the lanes given for it, and then every finishing move.
    #[inline(always)]
    pub fn play(&mut self, moves: &ByColor) {
        let sources = self.active().start..self.graph.len();
        let colors = &self.graph.colors()[sources.clone()];
        let words = self.spare[sources.clone()]
            .iter_mut()
            .zip(&self.reached[sources.clone()]);
        for ((flooded, &reached), &color) in words.zip(colors) {
            *flooded = reached & moves[usize::from(color)];
        }
        self.work += sources.len() * cost::WORD;
        self.spread(sources.start);
    }

    /// Plays one colour in every lane, and then every finishing move.
    #[inline(always)]
    pub fn play_everywhere(&mut self, group: &ColorGroup) {
        // No region touches its own colour, so this reads nothing that it writes.
        let sources = self.active();
        let reached = &mut self.reached[..];
        for region in from(sources.start, &group.regions) {
            let lanes = reached[region];
            for link in self.graph.links(region..region + 1) {
                for neighbor in link.neighbors {
                    reached[usize::from(neighbor)] |= lanes;
                }
            }
        }
        self.work += sources.len() * cost::WORD;
        self.band.end = self.graph.horizon(self.band.end);
        self.play_finishing_moves();
    }

    /// Plays all colours at once, and then every finishing move. No real move reaches more.
    ///
    /// It must follow [`play`](Self::play) or another blind step. Those leave a subset of the states in `spare`,
    /// which can be built on without being cleared.
    #[inline(always)]
    pub fn blind_step(&mut self) {
        mem::swap(&mut self.reached, &mut self.spare);
        self.spread(self.band.start);
    }

    /// Reaches the neighbours of the regions in `spare`. Afterwards, `spare` too has all regions from `settled` up
    /// to the band.
    #[inline(always)]
    fn spread(&mut self, settled: usize) {
        self.band.end = self.graph.horizon(self.band.end);
        let links = self.graph.links(self.band.clone());
        let (flooded, reached) = (&self.spare[..], &mut self.reached[..]);
        for link in links {
            let [a, b, c, d] = words_of(link, flooded);
            reached[usize::from(link.region)] |= a | b | c | d;
        }
        self.work += links.len() * cost::LINK;
        self.play_finishing_moves();
        self.spare[settled..self.band.start].fill(self.used);
    }

    /// Plays every colour that is wholly reached, until that brings no further one within reach.
    #[inline(always)]
    fn play_finishing_moves(&mut self) {
        self.narrow_band();
        let groups = self.graph.groups();
        let mut unchanged = 0;
        for group in groups.iter().cycle() {
            unchanged = if self.finish(group) { 1 } else { unchanged + 1 };
            if unchanged == groups.len() {
                break;
            }
        }
        self.narrow_band();
    }

    /// Plays a colour in the lanes that have newly reached all of it, and tells whether there were any.
    #[inline(always)]
    fn finish(&mut self, group: &ColorGroup) -> bool {
        self.work += cost::COLOR_CHECK;
        let finished = &mut self.finished[usize::from(group.color)];
        let reached = &mut self.reached[..];
        let mut lanes = self.used.without(*finished);
        for region in from(self.band.start, &group.regions) {
            lanes &= reached[region];
            if lanes.is_empty() {
                break;
            }
        }
        if lanes.is_empty() {
            return false;
        }
        *finished |= lanes;
        let in_band = |eight: &&[Region; 8]| usize::from(eight[0]) >= self.band.start;
        for eight in group.neighbors.iter().take_while(in_band) {
            for &region in eight {
                reached[usize::from(region)] |= lanes;
            }
            self.work += eight.len() * cost::WORD;
        }
        self.band.end = self.band.end.max(group.horizon());

        true
    }

    #[inline(always)]
    fn narrow_band(&mut self) {
        let Range { mut start, mut end } = self.band;
        while start < end && self.used.without(self.reached[start]).is_empty() {
            start += 1;
        }
        while start < end && self.reached[end - 1].is_empty() {
            end -= 1;
        }
        self.band = start..end;
    }

    /// The reached regions that may have a neighbour left to reach.
    #[inline(always)]
    fn active(&self) -> Range<usize> {
        self.graph.nearest_touching(self.band.start)..self.band.end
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
        tally.add_absences(&self.reached[self.band.clone()]);
        tally.add_to_all(self.graph.len() - self.band.end);
        self.work += self.band.len() * cost::WORD;
    }

    /// The work done since the last call.
    pub fn take_work(&mut self) -> usize {
        mem::take(&mut self.work)
    }
}

#[inline(always)]
fn words_of(link: &Link, words: &[Lanes]) -> [Lanes; 4] {
    let word = |i: usize| words[usize::from(link.neighbors[i])];
    [word(0), word(1), word(2), word(3)]
}

/// Of a list with the farthest region first, the regions from `start` on.
#[inline(always)]
fn from(start: usize, regions: &[Region]) -> impl Iterator<Item = usize> {
    regions
        .iter()
        .map(|&region| usize::from(region))
        .take_while(move |&region| region >= start)
}
