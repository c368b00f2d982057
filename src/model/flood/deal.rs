//! Random boards, and the move limits that go with them.

use std::ops::RangeInclusive;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Board, Color, MAX_PUZZLE_SIDE, MIN_SIDE, Start};
use crate::model::chance::Draw;
use crate::model::grid::Shape;
use crate::model::seeded;

/// How much slack the move limit has over par.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Level {
    /// No limit at all.
    Relaxed,
    Easy,
    #[default]
    Normal,
    Hard,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 5] = [
        Self::Relaxed,
        Self::Easy,
        Self::Normal,
        Self::Hard,
        Self::Perfect,
    ];

    /// The level's word in the command language.
    pub fn word(self) -> &'static str {
        self.into()
    }

    pub fn from_word(word: &str) -> Option<Self> {
        word.parse().ok()
    }

    /// The slack, in percent of par.
    pub fn slack(self) -> Option<u32> {
        [None, Some(35), Some(20), Some(10), Some(0)][self as usize]
    }

    /// The move limit of a board with that par.
    pub fn limit(self, par: u32) -> Option<u32> {
        self.slack()
            .map(|percent| par + (par * percent).div_ceil(100))
    }
}

/// All that decides a dealt game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub shape: Shape,
    pub colors: u8,
    pub level: Level,
    pub start: Start,
    pub seed: u64,
}

impl Deal {
    pub const COLORS: RangeInclusive<u8> = 3..=Color::COUNT;

    /// The default deal of that seed.
    pub fn standard(seed: u64) -> Self {
        const SHAPE: Shape = Shape::new(14, 14).unwrap();
        Self {
            shape: SHAPE,
            colors: Color::CLASSIC,
            level: Level::default(),
            start: Start::default(),
            seed,
        }
    }

    /// The board, which is never of one colour, if the shape and the colours are allowed.
    pub fn board(&self) -> Option<Board> {
        if !self.shape.sides_within(MIN_SIDE, MAX_PUZZLE_SIDE)
            || !Self::COLORS.contains(&self.colors)
        {
            return None;
        }
        let mut rng = seeded(self.seed);
        loop {
            let numbers = (0..self.shape.area()).map(|_| rng.below(self.colors.into()));
            let board = Board::new(self.shape, self.colors, numbers.filter_map(Color::new))?;
            if !board.is_one_color() {
                return Some(board.starting_at(self.start));
            }
        }
    }
}
