//! The parts of Flood It's messages that its modes share.

use std::sync::Arc;

use crate::ai::advisor::Advice;
use crate::ai::reasons::Reason;
use crate::formats::Code;
use crate::model::flood::{Color, Standing};
use crate::model::grid::Coord;

/// What typed commands are waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// The board that is showing is about to be replaced.
    Deal,
    /// The solver's answer, or a file.
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    pub proven: bool,
}

impl From<&Advice> for Par {
    fn from(advice: &Advice) -> Self {
        Self {
            moves: advice.moves.len(),
            proven: advice.proven,
        }
    }
}

#[derive(Clone, Debug)]
pub enum CommonReply {
    /// Asks the view to print its copy of the board.
    Board,
    Count(Standing),
    Won,
    Lost,
    /// The names of that many colours.
    Legend(u8),
    Par(Par),
    Hint(Color),
    /// The hint before the ring is placed.
    BestStart(Coord),
    Why(Arc<Reason>),
    Solution(Advice),
    Code(Code),
}
