//! Random boards for a duel.

use std::iter;

use super::{BoardError, COLORS, SIDES};
use crate::model::chance::{Draw, seeded};
use crate::model::flood::{Board, Color};
use crate::model::grid::Shape;

/// All that decides a dealt board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    shape: Shape,
    colors: u8,
    pub seed: u64,
}

impl Deal {
    pub const STANDARD_SHAPE: Shape = Shape::new(8, 7).unwrap();
    pub const STANDARD_COLORS: u8 = 6;

    pub fn new(shape: Shape, colors: u8, seed: u64) -> Result<Self, BoardError> {
        if !shape.sides_within(*SIDES.start(), *SIDES.end()) {
            return Err(BoardError::Size);
        }
        if !COLORS.contains(&colors) {
            return Err(BoardError::Colors);
        }
        Ok(Self {
            shape,
            colors,
            seed,
        })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn colors(&self) -> u8 {
        self.colors
    }

    /// The seed's boards, without end. On each, every colour occurs, no two neighbours are alike,
    /// and the corners differ.
    pub fn candidates(self) -> impl Iterator<Item = Board> {
        let mut random = seeded(self.seed);
        iter::repeat_with(move || self.draw(&mut random))
            .filter(move |cells| Color::first(self.colors).all(|color| cells.contains(&color)))
            .filter_map(move |cells| Board::new(self.shape, self.colors, cells))
    }

    fn draw(&self, random: &mut impl Draw) -> Vec<Color> {
        let mut cells: Vec<Color> = Vec::new();
        for at in self.shape.coords() {
            let neighbors = self.shape.neighbors(at).map(|at| self.shape.index(at));
            let other_corner = (cells.len() + 1 == self.shape.area()).then_some(0);
            let barred: Vec<_> = (neighbors.chain(other_corner))
                .filter_map(|index| cells.get(index))
                .collect();
            let open: Vec<_> = Color::first(self.colors)
                .filter(|color| !barred.contains(&color))
                .collect();
            cells.extend(random.pick(&open));
        }
        cells
    }
}
