//! The graph once more, as references to the words of a block.
//!
//! The innermost loops do little but fetch a word for each region of a list. Through a reference that takes half
//! the instructions that it takes through a region's number, which must be checked and scaled.

use std::array;
use std::cell::Cell;
use std::ops::Range;

use super::graph::{ColorGroup, Graph, Link, Region};
use super::lanes::Lanes;
use super::puzzle::MAX_COLORS;

/// A region's word. It is a `Cell` since many lists refer to it.
pub type Word = Cell<Lanes>;

#[inline(always)]
pub fn add(word: &Word, lanes: Lanes) {
    word.set(word.get() | lanes);
}

/// A [`Link`] as words.
pub struct Wire<'a> {
    pub region: &'a Word,
    pub neighbors: [&'a Word; 4],
}

/// The `reached` words of `N` regions, which a loop handles without a branch. The origin's fills up the last batch.
struct Batch<'a, const N: usize> {
    farthest: usize,
    words: [&'a Word; N],
}

/// What it takes to play one colour. Each list has the farthest region first.
pub struct ColorWiring<'a> {
    pub group: ColorGroup,
    regions: Vec<Batch<'a, 4>>,
    /// The regions that touch one of this colour.
    neighbors: Vec<Batch<'a, 8>>,
    /// For each link of its regions, the region's number and the link in `reached`.
    outward: Vec<(usize, Wire<'a>)>,
}

/// All lanes have reached the regions before `start`, so these skip them.
impl ColorWiring<'_> {
    /// Plays the colour in every lane. None of its regions touch, so it may write where it reads.
    #[inline(always)]
    pub fn reach_neighbors(&self, start: usize) {
        for (_, wire) in self
            .outward
            .iter()
            .take_while(|(region, _)| *region >= start)
        {
            let lanes = wire.region.get();
            for word in wire.neighbors {
                add(word, lanes);
            }
        }
    }

    /// Those of `lanes` that have reached all of the colour.
    #[inline(always)]
    pub fn wholly_reached(&self, mut lanes: Lanes, start: usize) -> Lanes {
        for batch in &self.regions {
            let [a, b, c, d] = batch.words;
            lanes &= a.get() & b.get() & c.get() & d.get();
            if lanes.is_empty() || batch.farthest < start {
                break;
            }
        }
        lanes
    }

    /// Plays the colour in `lanes` that have reached all of it. Returns how many words that took.
    #[inline(always)]
    pub fn finish(&self, lanes: Lanes, start: usize) -> usize {
        let mut words = 0;
        for batch in self
            .neighbors
            .iter()
            .take_while(|batch| batch.farthest >= start)
        {
            for word in batch.words {
                add(word, lanes);
            }
            words += batch.words.len();
        }
        words
    }
}

pub struct Wiring<'a> {
    pub graph: &'a Graph,
    /// By region, the lanes that have reached it.
    pub reached: &'a [Word],
    /// By region, the lanes in which a step floods it. A step must not read what it writes.
    pub flooded: &'a [Word],
    pub colors: Vec<ColorWiring<'a>>,
    /// For each link of the graph, the region's `reached` and the neighbours' `flooded`.
    wires: Vec<Wire<'a>>,
}

impl<'a> Wiring<'a> {
    /// Keeps the words in `room`.
    pub fn new(graph: &'a Graph, room: &'a mut Vec<Lanes>) -> Self {
        // A chunk of 64 regions may start at any region.
        room.resize(2 * graph.len() + 64, Lanes::NONE);
        let words = Cell::from_mut(&mut room[..]).as_slice_of_cells();
        let (flooded, reached) = words.split_at(graph.len());

        let wire = |link: &Link, own: &'a [Word], others: &'a [Word]| Wire {
            region: &own[usize::from(link.region)],
            neighbors: link.neighbors.map(|other| &others[usize::from(other)]),
        };
        let mut list = Vec::with_capacity(graph.len() + 8);
        let mut colors = Vec::with_capacity(graph.groups().len());
        let mut place_of = [0; MAX_COLORS];
        for &group in graph.groups() {
            place_of[usize::from(group.color)] = colors.len();
            colors.push(ColorWiring {
                group,
                regions: batches(reached, graph.of_color(group.color, &mut list)),
                neighbors: batches(reached, graph.touching_color(group.color, &mut list)),
                outward: Vec::with_capacity(2 * group.size),
            });
        }
        for link in graph.links(1..graph.len()).iter().rev() {
            let outward = &mut colors[place_of[graph.color(link.region)]].outward;
            outward.push((link.region.into(), wire(link, reached, reached)));
        }
        let links = graph.links(0..graph.len()).iter();
        Self {
            graph,
            reached,
            flooded,
            colors,
            wires: links.map(|link| wire(link, reached, flooded)).collect(),
        }
    }

    #[inline(always)]
    pub fn wires(&self, regions: Range<usize>) -> &[Wire<'a>] {
        &self.wires[self.graph.link_range(regions)]
    }
}

fn batches<'a, const N: usize>(words: &'a [Word], regions: &mut Vec<Region>) -> Vec<Batch<'a, N>> {
    regions.resize(regions.len().next_multiple_of(N), 0);
    let batch = |regions: &[Region; N]| Batch {
        farthest: regions[0].into(),
        words: array::from_fn(|i| &words[usize::from(regions[i])]),
    };
    regions.as_chunks().0.iter().map(batch).collect()
}
