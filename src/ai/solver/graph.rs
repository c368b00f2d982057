//! The board as a graph of regions: areas of one colour, which are always flooded whole.

use std::ops::Range;

use super::puzzle::{MAX_COLORS, Puzzle};
pub use super::regions::Region;
use super::regions::RegionMap;

/// A region and four of its neighbours. A region has as many links as it needs, and the last one repeats a
/// neighbour to fill up, so that the innermost loop has no branch to mispredict.
#[derive(Clone, Copy)]
pub struct Link {
    pub region: Region,
    pub neighbors: [Region; 4],
}

/// The regions of one colour, the origin's aside.
#[derive(Clone, Copy, Default)]
pub struct ColorGroup {
    pub color: u8,
    /// How many they are.
    pub size: usize,
    pub farthest: usize,
    /// They touch only regions below this.
    pub horizon: usize,
}

pub struct Graph {
    colors: Vec<u8>,
    /// By region, a bit for each colour that it touches.
    touched: Vec<u64>,
    /// In the order of their regions.
    links: Vec<Link>,
    /// Where each region's links start, and where the last one's end.
    first_link: Vec<usize>,
    /// The regions below `r` touch only regions below `horizon[r]`.
    horizon: Vec<usize>,
    /// The regions from `r` on touch no region below `nearest[r]`.
    nearest: Vec<usize>,
    groups: Vec<ColorGroup>,
    /// Each region from which the flood may start, with the row and the column to name it by.
    starts: Vec<(Region, (usize, usize))>,
}

impl Graph {
    pub fn new(puzzle: &Puzzle) -> Self {
        let most = puzzle.cells().len() + 1;
        let mut map = RegionMap::new(puzzle);
        let mut graph = Self {
            colors: Vec::with_capacity(most),
            touched: Vec::with_capacity(most),
            links: Vec::with_capacity(most),
            first_link: Vec::with_capacity(most),
            horizon: Vec::with_capacity(most),
            nearest: Vec::with_capacity(most),
            groups: Vec::new(),
            starts: Vec::from_iter(puzzle.start().map(|cell| (0, cell))),
        };
        graph.first_link.push(0);
        graph.horizon.push(1);
        if puzzle.start().is_none() {
            // The search takes region 0 as reached in every state, so here it is one without links.
            graph.colors.push(map.color(0));
            graph.first_link.push(0);
            graph.horizon.push(map.met());
        }

        // Looking around a region numbers the new ones that it touches, which makes this breadth-first.
        while graph.len() < map.met() {
            let region = graph.len() as Region;
            graph.colors.push(map.color(region));
            for some in map.neighbors(region).chunks(4) {
                let neighbors = [0, 1, 2, 3].map(|i| some[i.min(some.len() - 1)]);
                graph.links.push(Link { region, neighbors });
            }
            graph.first_link.push(graph.links.len());
            graph.horizon.push(map.met());
        }
        graph.survey();
        if puzzle.start().is_none() {
            graph.nearest[1] = 0;
            let starts = (1..graph.len() as Region).map(|region| (region, map.first_cell(region)));
            graph
                .starts
                .extend(starts.filter(|&(_, cell)| puzzle.allows_start(cell)));
        }
        graph
    }

    /// Works out what follows from the links.
    fn survey(&mut self) {
        self.touched.resize(self.len(), 0);
        self.nearest.resize(self.len() + 1, self.len());
        let mut groups = [ColorGroup::default(); MAX_COLORS];
        for &Link { region, neighbors } in &self.links {
            let (index, color) = (usize::from(region), self.color(region));
            let [a, b, c, d] = neighbors;
            let bit = |other| 1 << self.color(other);
            let touched: u64 = bit(a) | bit(b) | bit(c) | bit(d);
            self.touched[index] |= touched;
            self.nearest[index] = self.nearest[index].min(a.min(b).min(c).min(d).into());
            if region > 0 {
                let beyond = usize::from(a.max(b).max(c).max(d)) + 1;
                groups[color].horizon = groups[color].horizon.max(beyond);
            }
        }
        self.nearest[0] = 0;
        for (region, &color) in self.colors.iter().enumerate().skip(1) {
            let group = &mut groups[usize::from(color)];
            (group.color, group.farthest) = (color, region);
            group.size += 1;
        }
        self.groups
            .extend(groups.iter().filter(|group| group.size > 0));
        // Colours tend to finish in this order, so that one pass over them finds most of a chain of finishing moves.
        self.groups.sort_by_key(|group| group.farthest);
    }

    /// Fills `list` with the regions of `color`, farthest first, the origin's aside.
    pub fn of_color<'l>(&self, color: u8, list: &'l mut Vec<Region>) -> &'l mut Vec<Region> {
        farthest_first(&self.colors, |own| own == color, list)
    }

    /// Likewise, with the regions that touch `color`.
    pub fn touching_color<'l>(&self, color: u8, list: &'l mut Vec<Region>) -> &'l mut Vec<Region> {
        farthest_first(&self.touched, |colors| colors >> color & 1 == 1, list)
    }

    /// The regions from which the flood may start, in the order of their numbers.
    pub fn starts(&self) -> impl Iterator<Item = Region> {
        self.starts.iter().map(|&(region, _)| region)
    }

    /// The row and the column of one of those.
    pub fn cell_of(&self, start: Region) -> (usize, usize) {
        self.starts[self.starts.partition_point(|&(region, _)| region < start)].1
    }

    /// The number of regions.
    pub fn len(&self) -> usize {
        self.colors.len()
    }

    #[inline(always)]
    pub fn color(&self, region: Region) -> usize {
        self.colors[usize::from(region)].into()
    }

    /// Every region's colour.
    pub fn colors(&self) -> &[u8] {
        &self.colors
    }

    /// The colours that have to be played.
    pub fn groups(&self) -> &[ColorGroup] {
        &self.groups
    }

    #[inline(always)]
    pub fn links(&self, regions: Range<usize>) -> &[Link] {
        &self.links[self.link_range(regions)]
    }

    /// The places of these regions' links among all.
    #[inline(always)]
    pub fn link_range(&self, regions: Range<usize>) -> Range<usize> {
        self.first_link[regions.start]..self.first_link[regions.end]
    }

    /// The regions that touch `region`, some of them more than once.
    pub fn neighbors(&self, region: Region) -> impl Iterator<Item = Region> {
        let region = usize::from(region);
        self.links(region..region + 1)
            .iter()
            .flat_map(|link| link.neighbors)
    }

    /// One move and its finishing moves, from within the regions `0..end`, reach only regions below the result.
    pub fn horizon_of_move(&self, end: usize) -> usize {
        let mut end = self.horizon(end);
        loop {
            let may_finish = self.groups.iter().filter(|group| group.farthest < end);
            match may_finish.map(|group| group.horizon).max() {
                Some(farther) if farther > end => end = farther,
                _ => return end,
            }
        }
    }

    /// The regions from `start` on touch no region below the result.
    #[inline(always)]
    pub fn nearest_touching(&self, start: usize) -> usize {
        self.nearest[start]
    }

    /// The regions `0..end` touch only regions below the result.
    #[inline(always)]
    pub fn horizon(&self, end: usize) -> usize {
        self.horizon[end]
    }
}

fn farthest_first<'l, T: Copy>(
    by_region: &[T],
    wanted: impl Fn(T) -> bool,
    list: &'l mut Vec<Region>,
) -> &'l mut Vec<Region> {
    // Whether a region is wanted is a toss-up, so write it always and count it sometimes: no branch to miss.
    list.resize(by_region.len(), 0);
    let (places, mut count) = (&mut list[..], 0);
    for (region, &value) in by_region.iter().enumerate().skip(1).rev() {
        places[count] = region as Region;
        count += usize::from(wanted(value));
    }
    list.truncate(count);
    list
}
