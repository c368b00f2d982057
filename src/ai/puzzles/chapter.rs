//! The chapters, each named for its idea.

use super::rows::board_of_rows;
use crate::model::flood::{Board, Color};

/// In the order of the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// Play a colour that touches you.
    FirstSteps,
    /// When one move takes all that is left of a colour, make it.
    Finishing,
    /// A group that leads nowhere can wait for its colour's last move.
    DeadEnds,
    /// A small take can open a large one.
    SmallKeys,
    /// Reach the opposite corner in as few moves as can be.
    FarCorner,
    /// Put off a large take, so that it takes more groups.
    Patience,
    /// Open so as to touch as many groups as can be.
    WideFront,
}

impl Chapter {
    pub const ALL: [Self; 7] = [
        Self::FirstSteps,
        Self::Finishing,
        Self::DeadEnds,
        Self::SmallKeys,
        Self::FarCorner,
        Self::Patience,
        Self::WideFront,
    ];

    /// The puzzles in each.
    pub const LENGTH: u32 = 10;

    /// A small board, and first moves on it that show the idea.
    pub fn example(self) -> (Board, Vec<Color>) {
        let (rows, moves) = match self {
            Self::FirstSteps => (["00122", "01122", "11222", "22222", "22222"], "12"),
            Self::Finishing => (["01111", "21111", "23333", "33333", "11111"], "23"),
            Self::DeadEnds => (["01111", "01111", "22222", "11311", "11211"], "21"),
            Self::SmallKeys => (["01222", "30222", "33022", "33302", "00022"], "12"),
            Self::FarCorner => (["01343", "41134", "34223", "43420", "34300"], "120"),
            Self::Patience => (["01111", "23311", "23333", "11133", "11133"], "21"),
            Self::WideFront => (["02222", "12222", "13434", "11111", "43434"], "1"),
        };
        let moves = moves.chars().filter_map(Color::from_digit);
        (board_of_rows(&rows), moves.collect())
    }
}
