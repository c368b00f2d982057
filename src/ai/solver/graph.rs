//! The board as a graph of regions: areas of one colour, which are always flooded whole.

use std::ops::Range;

use super::puzzle::{MAX_COLORS, Puzzle};

/// A region's number. The origin's is 0, and the rest follow breadth-first, so a higher number is farther away
/// and regions that touch have numbers close together.
pub type Region = u16;

/// A region and four of its neighbours. A region has as many links as it needs, and the last one repeats a
/// neighbour to fill up, so that the innermost loop has no branch to mispredict.
#[derive(Clone, Copy)]
pub struct Link {
    pub region: Region,
    pub neighbors: [Region; 4],
}

/// The regions of one colour, the origin's aside.
pub struct ColorGroup {
    pub color: u8,
    /// Farthest first.
    pub regions: Vec<Region>,
    /// The regions that touch one of them, farthest first. They come in eights, filled up with the origin, so
    /// that a loop over them has fewer branches.
    pub neighbors: Vec<[Region; 8]>,
}

impl ColorGroup {
    /// The colour touches only regions below this.
    pub fn horizon(&self) -> usize {
        self.neighbors
            .first()
            .map_or(0, |eight| usize::from(eight[0]) + 1)
    }
}

pub struct Graph {
    colors: Vec<u8>,
    /// In the order of their regions.
    links: Vec<Link>,
    /// Where each region's links start, and where the last one's end.
    first_link: Vec<usize>,
    /// The regions below `r` touch only regions below `horizon[r]`.
    horizon: Vec<usize>,
    /// The regions from `r` on touch no region below `nearest[r]`.
    nearest: Vec<usize>,
    groups: Vec<ColorGroup>,
}

impl Graph {
    pub fn new(puzzle: &Puzzle) -> Self {
        let most = puzzle.cells().len() + 1;
        let mut map = RegionMap::new(puzzle);
        let mut links = Vec::with_capacity(most);
        let mut first_link = Vec::with_capacity(most);
        let mut horizon = Vec::with_capacity(most);
        let mut nearest = Vec::with_capacity(most);
        first_link.push(0);
        horizon.push(1);

        // Looking around a region numbers the new ones that it touches, which makes this breadth-first.
        let mut neighbors = Vec::new();
        let mut region = 0;
        while usize::from(region) < map.colors.len() {
            map.find_neighbors(region, &mut neighbors);
            links.extend(neighbors.chunks(4).map(|some| Link {
                region,
                neighbors: [0, 1, 2, 3].map(|i| some[i.min(some.len() - 1)]),
            }));
            first_link.push(links.len());
            horizon.push(map.colors.len());
            nearest.resize(map.colors.len(), region.into());
            region += 1;
        }

        nearest.push(map.colors.len());
        let mut graph = Self {
            colors: map.colors,
            links,
            first_link,
            horizon,
            nearest,
            groups: Vec::new(),
        };
        graph.groups = graph.group_by_color();
        // Colours tend to finish in this order, so that one pass over them finds most of a chain of finishing moves.
        graph.groups.sort_by_key(|group| group.regions[0]);
        graph
    }

    fn group_by_color(&self) -> Vec<ColorGroup> {
        let touched: Vec<u64> = (0..self.len() as Region)
            .map(|region| {
                self.neighbors(region)
                    .fold(0, |colors, other| colors | 1 << self.color(other))
            })
            .collect();
        let present = self.colors[1..]
            .iter()
            .fold(0u64, |colors, color| colors | 1 << color);
        (0..MAX_COLORS as u8)
            .filter(|color| present >> color & 1 == 1)
            .map(|color| ColorGroup {
                color,
                regions: self.farthest_first(|region| self.colors[region] == color),
                neighbors: in_eights(
                    self.farthest_first(|region| touched[region] >> color & 1 == 1),
                ),
            })
            .collect()
    }

    /// The regions that are `wanted`, the origin's aside.
    fn farthest_first(&self, wanted: impl Fn(usize) -> bool) -> Vec<Region> {
        // Whether a region is wanted is a toss-up, so write it always and count it sometimes: no branch to miss.
        let mut regions = vec![0; self.len()];
        let mut count = 0;
        for region in (1..self.len()).rev() {
            regions[count] = region as Region;
            count += usize::from(wanted(region));
        }
        regions.truncate(count);
        regions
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
        &self.links[self.first_link[regions.start]..self.first_link[regions.end]]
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
            let may_finish = self
                .groups
                .iter()
                .filter(|group| usize::from(group.regions[0]) < end);
            match may_finish.map(ColorGroup::horizon).max() {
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

fn in_eights(mut regions: Vec<Region>) -> Vec<[Region; 8]> {
    regions.resize(regions.len().next_multiple_of(8), 0);
    regions.as_chunks().0.to_vec()
}

/// Finds the regions of a board, and numbers them in the order in which they are met.
struct RegionMap<'a> {
    puzzle: &'a Puzzle,
    region_of: Vec<Option<Region>>,
    /// The cells met so far, region by region.
    cells: Vec<usize>,
    first_cell: Vec<usize>,
    colors: Vec<u8>,
    /// The last region that listed each region as its neighbour.
    listed_by: Vec<Region>,
}

impl<'a> RegionMap<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let size = puzzle.cells().len();
        let mut map = Self {
            puzzle,
            region_of: vec![None; size],
            cells: Vec::with_capacity(size),
            first_cell: Vec::with_capacity(size + 1),
            colors: Vec::with_capacity(size),
            listed_by: vec![Region::MAX; size],
        };
        map.first_cell.push(0);
        map.add_region(0);
        map
    }

    fn find_neighbors(&mut self, region: Region, neighbors: &mut Vec<Region>) {
        neighbors.clear();
        let index = usize::from(region);
        self.listed_by[index] = region;
        for place in self.first_cell[index]..self.first_cell[index + 1] {
            for cell in self.puzzle.around(self.cells[place]) {
                let other = self.region_of[cell].unwrap_or_else(|| self.add_region(cell));
                if std::mem::replace(&mut self.listed_by[usize::from(other)], region) != region {
                    neighbors.push(other);
                }
            }
        }
    }

    fn add_region(&mut self, seed: usize) -> Region {
        let region = self.colors.len() as Region;
        let color = self.puzzle.cells()[seed];
        let mut next = self.cells.len();
        self.region_of[seed] = Some(region);
        self.cells.push(seed);
        while let Some(&cell) = self.cells.get(next) {
            for near in self.puzzle.around(cell) {
                if self.puzzle.cells()[near] == color && self.region_of[near].is_none() {
                    self.region_of[near] = Some(region);
                    self.cells.push(near);
                }
            }
            next += 1;
        }
        self.colors.push(color);
        self.first_cell.push(self.cells.len());
        region
    }
}
