//! The choices for a new duel, and the setup that a running one keeps.

use crate::ai::opponent::Level;
use crate::controller::Seat;
use crate::model::duel::{Deal, Player};
use crate::model::flood::Board;
use crate::model::grid::{Shape, Shaped};

/// The arguments of `duel`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub source: Source,
    pub seats: [Seat; 2],
    /// Without one, a deal is a fresh one.
    pub seed: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Dealt { shape: Shape, colors: u8 },
    Given(Board),
}

impl Default for Request {
    fn default() -> Self {
        Self {
            source: Source::Dealt {
                shape: Deal::STANDARD_SHAPE,
                colors: Deal::STANDARD_COLORS,
            },
            seats: [Seat::Human, Seat::Computer(Level::Casual)],
            seed: None,
        }
    }
}

/// All that decides a duel, besides its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seats: [Seat; 2],
    /// Seeds the novice's random choices, and the board if that was dealt.
    pub seed: u64,
    pub dealt: bool,
}

impl Setup {
    pub fn seat(&self, player: Player) -> Seat {
        self.seats[player.index()]
    }

    /// Another duel like the one on `board`: on a fresh deal, unless the board was given.
    pub fn another(&self, board: &Board) -> Request {
        let source = if self.dealt {
            Source::Dealt {
                shape: board.shape(),
                colors: board.colors(),
            }
        } else {
            Source::Given(board.clone())
        };
        Request {
            source,
            seats: self.seats,
            seed: None,
        }
    }
}
