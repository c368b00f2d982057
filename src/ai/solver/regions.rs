//! Finds the regions of a board, and which of them touch.
//!
//! On a small board this is a fair part of the whole job. Whether two cells match is a toss-up, so the loops avoid
//! branching on it: they write an entry always, and count it sometimes.

use super::puzzle::Puzzle;
use crate::model::grid::Shape;

/// A region's number. The origin's is 0, and the rest follow breadth-first, so a higher number is farther away
/// and regions that touch have numbers close together.
///
/// Where the start is free, region 0 has no cells and touches nothing. The numbers then spread from the centre's, 1.
pub type Region = u16;

const UNNUMBERED: Region = Region::MAX;

/// Numbers the regions in the order in which they are met.
pub struct RegionMap {
    /// From a cell to its neighbours. A frame of no colour makes them the same for all: a cell between rows, and a row
    /// above and below.
    steps: [isize; 4],
    stride: usize,
    /// By cell, the first cell of its region, its *root*. For the frame it is 0.
    root: Vec<u16>,
    /// By cell, another of its region. They form a ring.
    next: Vec<u16>,
    cell_colors: Vec<u8>,
    /// By root, the region's number.
    number: Vec<Region>,
    /// By root, the last region that listed it as a neighbour.
    listed_by: Vec<Region>,
    /// By number, the root.
    roots: Vec<u16>,
    met: usize,
    neighbors: Vec<Region>,
}

impl RegionMap {
    pub fn new(puzzle: &Puzzle) -> Self {
        let stride = puzzle.width() + 1;
        let steps = steps(stride);
        let [left, _, up, _] = steps;
        let rows = puzzle.cells().chunks(puzzle.width());
        let size = stride * (rows.len() + 2);
        let (mut root, mut next) = (vec![0; size], vec![0; size]);
        let mut colors = vec![u8::MAX; size];
        for (y, row) in rows.enumerate() {
            for (cell, &color) in (stride * (y + 1)..).zip(row) {
                colors[cell] = color;
                (root[cell], next[cell]) = (cell as u16, cell as u16);
                for other in [up, left].map(|step| cell.wrapping_add_signed(step)) {
                    if colors[other] == color {
                        join(&mut root, &mut next, cell, other);
                    }
                }
            }
        }
        let mut number = vec![UNNUMBERED; size];
        let height = puzzle.cells().len() / puzzle.width();
        let (row, column) = puzzle.start().unwrap_or((height / 2, puzzle.width() / 2));
        let origin = root[stride * (row + 1) + column];
        let first = Region::from(puzzle.start().is_none());
        // The frame gets a number so that it is never new.
        (number[0], number[usize::from(origin)]) = (0, first);
        Self {
            steps,
            stride,
            root,
            next,
            cell_colors: colors,
            number,
            listed_by: vec![UNNUMBERED; size],
            roots: vec![origin; size],
            met: usize::from(first) + 1,
            neighbors: vec![0; size],
        }
    }

    /// How many regions have a number so far.
    pub fn met(&self) -> usize {
        self.met
    }

    pub fn color(&self, region: Region) -> u8 {
        self.cell_colors[usize::from(self.roots[usize::from(region)])]
    }

    /// The row and the column of a region's first cell.
    pub fn first_cell(&self, region: Region) -> (usize, usize) {
        let root = usize::from(self.roots[usize::from(region)]);
        (root / self.stride - 1, root % self.stride)
    }

    /// The regions that touch `region`. Those that are new get the next numbers.
    pub fn neighbors(&mut self, region: Region) -> &[Region] {
        let first = usize::from(self.roots[usize::from(region)]);
        (self.listed_by[0], self.listed_by[first]) = (region, region);
        let (mut cell, mut met, mut count) = (first, self.met, 0);
        loop {
            for step in self.steps {
                let root = usize::from(self.root[cell.wrapping_add_signed(step)]);
                let number = self.number[root].min(met as Region);
                self.number[root] = number;
                self.roots[met] = root as u16;
                met += usize::from(usize::from(number) == met);

                self.neighbors[count] = number;
                count += usize::from(self.listed_by[root] != region);
                self.listed_by[root] = region;
            }
            cell = self.next[cell].into();
            if cell == first {
                self.met = met;
                return &self.neighbors[..count];
            }
        }
    }
}

/// The game's neighbours of a cell, as steps through rows of `stride` cells. The short steps come first: their order
/// numbers the regions, and so decides par where there is no proof.
fn steps(stride: usize) -> [isize; 4] {
    let patch = Shape::new(3, 3).expect("3x3 is a shape");
    let middle = patch.coords().nth(4).expect("it has nine cells");
    let mut steps = [0; _];
    for (index, near) in patch.neighbors(middle).enumerate() {
        steps[index] = (near.y() * stride + near.x()) as isize - (stride + 1) as isize;
    }
    steps.sort_by_key(|&step| (step.abs(), step));
    steps
}

/// Makes one region of those of two cells.
fn join(root: &mut [u16], next: &mut [u16], a: usize, b: usize) {
    let (kept, lost) = (root[a].min(root[b]), root[a].max(root[b]));
    if kept != lost {
        let mut cell = usize::from(lost);
        while root[cell] == lost {
            root[cell] = kept;
            cell = next[cell].into();
        }
        next.swap(a, b);
    }
}
