//! Up to 256 states, bit-sliced: one word a region, in which each state has one bit, its *lane*.
//!
//! A question about a region, such as "is a neighbour reached?", is then answered for all of them by a few
//! instructions.

use std::mem;
use std::ops::Range;

use super::graph::{ColorGroup, Graph, Link};
use super::lanes::{Lanes, Rows, fill_tile};
use super::puzzle::MAX_COLORS;
use super::states::{States, chunks_of};
use super::tally::Tally;

/// A set of lanes for each colour.
pub type ByColor = [Lanes; MAX_COLORS];

pub struct Block<'a> {
    graph: &'a Graph,
    /// The lanes that hold a state. The others are zero in every word.
    used: Lanes,
    /// By region, the lanes that have reached it.
    reached: Vec<Lanes>,
    /// Room for a second set of words: a step must not read what it writes.
    spare: Vec<Lanes>,
    /// Every lane has reached the regions before this range, and none has any after it. Only it needs work.
    band: Range<usize>,
    /// By colour, the lanes known to have had its finishing move.
    finished: ByColor,
    work: usize,
}

impl<'a> Block<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let words = vec![Lanes::NONE; graph.len().next_multiple_of(64)];
        Self {
            graph,
            used: Lanes::NONE,
            reached: words.clone(),
            spare: words,
            band: 0..0,
            finished: [Lanes::NONE; _],
            work: 0,
        }
    }

    /// Puts the `chosen` states into the first lanes.
    #[inline(always)]
    pub fn load(&mut self, states: &States, chosen: impl ExactSizeIterator<Item = u32> + Clone) {
        self.used = Lanes::first(chosen.len());
        self.band = states.band();
        self.finished.fill(Lanes::NONE);
        let chunks = chunks_of(&self.band);
        let (tiles, _) = self.reached.as_chunks_mut();
        tiles[..chunks.start].as_flattened_mut().fill(self.used);
        tiles[chunks.end..].as_flattened_mut().fill(Lanes::NONE);
        for chunk in chunks.clone() {
            fill_tile(
                &mut tiles[chunk],
                chosen.clone().map(|state| states.chunk(state, chunk)),
            );
        }
        self.narrow_band();
        self.work += chunks.len() * 300;
    }

    /// Appends the states in `lanes` to `states`.
    #[inline(always)]
    pub fn store(&mut self, lanes: &[usize], states: &mut States) {
        let stride = states.stride();
        let new = states.append(lanes.len(), self.band.clone());
        let (tiles, _) = self.reached.as_chunks();
        for chunk in chunks_of(&self.band) {
            let rows = Rows::of(&tiles[chunk]);
            for (state, &lane) in new.chunks_exact_mut(stride).zip(lanes) {
                state[chunk] = rows.get(lane);
            }
            self.work += 300;
        }
    }

    /// Takes on the states of `other`, ready for blind steps.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        self.used = other.used;
        self.reached.copy_from_slice(&other.reached);
        self.spare.copy_from_slice(&other.reached);
        self.band = other.band.clone();
        self.finished = other.finished;
        self.work += self.reached.len();
    }

    /// By colour, the lanes in which playing it would reach something new.
    #[inline(always)]
    pub fn useful_moves(&mut self) -> ByColor {
        let mut useful = [Lanes::NONE; _];
        let reached = &self.reached[..];
        let links = self
            .graph
            .links(self.graph.nearest_touching(self.band.start)..self.band.end);
        for link in links {
            let [a, b, c, d] = words_of(link, reached);
            useful[self.graph.color(link.region)] |=
                reached[usize::from(link.region)].without(a & b & c & d);
        }
        self.work += 2 * links.len();
        useful
    }

    /// Plays each colour in the lanes given for it, and then every finishing move.
    #[inline(always)]
    pub fn play(&mut self, moves: &ByColor) {
        let flooded = self
            .spare
            .iter_mut()
            .zip(&self.reached)
            .zip(self.graph.colors());
        for ((flooded, &reached), &color) in flooded {
            *flooded = reached & moves[usize::from(color)];
        }
        self.spread_from_spare();
    }

    /// Plays all colours at once, and then every finishing move. No real move reaches more.
    #[inline(always)]
    pub fn blind_step(&mut self) {
        // What is now spare is a step behind, so it is a subset of the result and need not be cleared.
        mem::swap(&mut self.reached, &mut self.spare);
        let settled = self.band.start;
        self.spread_from_spare();
        self.spare[settled..self.band.start].fill(self.used);
    }

    /// Reaches the neighbours of the regions in `spare`. Most of the solver's time is spent in this loop.
    #[inline(always)]
    fn spread_from_spare(&mut self) {
        self.band.end = self.graph.horizon(self.band.end);
        let links = self.graph.links(self.band.clone());
        let (flooded, reached) = (&self.spare[..], &mut self.reached[..]);
        for link in links {
            let [a, b, c, d] = words_of(link, flooded);
            reached[usize::from(link.region)] |= a | b | c | d;
        }
        self.work += 2 * links.len();
        self.narrow_band();
        self.play_finishing_moves();
    }

    /// Plays every colour that is wholly reached, until that brings no further one within reach.
    #[inline(always)]
    fn play_finishing_moves(&mut self) {
        let groups = self.graph.groups();
        let mut idle = 0;
        for group in groups.iter().cycle() {
            idle = if self.finish(group) { 1 } else { idle + 1 };
            if idle == groups.len() {
                break;
            }
        }
        self.narrow_band();
    }

    /// Plays a colour in the lanes that have newly reached all of it, and tells whether there were any.
    #[inline(always)]
    fn finish(&mut self, group: &ColorGroup) -> bool {
        let finished = &mut self.finished[usize::from(group.color)];
        let mut lanes = self.used.without(*finished);
        let reached = &mut self.reached[..];
        let start = self.band.start;
        let unsettled = |&region: &usize| region >= start;
        for region in group
            .regions
            .iter()
            .map(|&r| usize::from(r))
            .take_while(unsettled)
        {
            lanes &= reached[region];
            if lanes.is_empty() {
                return false;
            }
        }
        if lanes.is_empty() {
            return false;
        }
        *finished |= lanes;
        for region in group
            .neighbors
            .iter()
            .map(|&r| usize::from(r))
            .take_while(unsettled)
        {
            reached[region] |= lanes;
        }
        let farthest = group.neighbors.first().map_or(0, |&r| usize::from(r));
        self.band.end = self.band.end.max(farthest + 1);
        self.work += self.band.len() / 2;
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

    /// The lanes that have reached every region.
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
        self.work += self.band.len();
    }

    /// The work done since the last call.
    pub fn take_work(&mut self) -> usize {
        mem::take(&mut self.work)
    }
}

#[inline(always)]
fn words_of(link: &Link, words: &[Lanes]) -> [Lanes; 4] {
    let [a, b, c, d] = link.neighbors;
    [
        words[usize::from(a)],
        words[usize::from(b)],
        words[usize::from(c)],
        words[usize::from(d)],
    ]
}
