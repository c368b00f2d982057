//! The chapters, each named for its idea.

use super::rows::board_of_rows;
use crate::model::flood::{Board, Color, Start};
use crate::model::grid::Grid;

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
    /// Start in a colour that has only one group, and it need never be played.
    OneOfAKind,
    /// Start in the group that touches the most others.
    Crossroads,
    /// Start where the farthest group is the fewest steps away.
    TrueMiddle,
}

impl Chapter {
    pub const ALL: [Self; 10] = [
        Self::FirstSteps,
        Self::Finishing,
        Self::DeadEnds,
        Self::SmallKeys,
        Self::FarCorner,
        Self::Patience,
        Self::WideFront,
        Self::OneOfAKind,
        Self::Crossroads,
        Self::TrueMiddle,
    ];

    /// The puzzles in each.
    pub const LENGTH: u32 = 10;

    pub fn start(self) -> Start {
        match self {
            Self::OneOfAKind | Self::Crossroads | Self::TrueMiddle => Start::Choose,
            _ => Start::TopLeft,
        }
    }

    /// A small board, and first moves on it that show the idea. Where the idea is about the start, the ring is on it.
    pub fn example(self) -> (Board, Vec<Color>) {
        let (rows, moves) = match self {
            Self::FirstSteps => (["00122", "01122", "11222", "22222", "22222"], "12"),
            Self::Finishing => (["00211", "20011", "00023", "12033", "11331"], "2"),
            Self::DeadEnds => (["01111", "01111", "22222", "11311", "11211"], "21"),
            Self::SmallKeys => (["01222", "30222", "33022", "33302", "00022"], "12"),
            Self::FarCorner => (["01343", "41134", "34223", "43420", "34300"], "120"),
            Self::Patience => (["01111", "23311", "23333", "11133", "11133"], "21"),
            Self::WideFront => (["02222", "12222", "13434", "11111", "43434"], "1"),
            Self::OneOfAKind => (["01010", "10401", "01010", "10101", "01010"], "0"),
            Self::Crossroads => (["03030", "12221", "03030", "11111", "11111"], "3"),
            Self::TrueMiddle => (["01010", "23432", "11011", "11011", "11011"], "3"),
        };
        let mut board = board_of_rows(&rows).starting_at(self.start());
        if self.start() == Start::Choose {
            board.place_ring(board.coord(2, 1).expect("it is on every example"));
        }
        let moves = moves.chars().filter_map(Color::from_digit);
        (board, moves.collect())
    }
}
