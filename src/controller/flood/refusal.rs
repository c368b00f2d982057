//! Why a command of Flood It, or a part of one, was not carried out.

use std::fmt;

use tr::tr;

use crate::formats::{Fault, FileError, FileNote, Note};
use crate::model::flood::{MAX_PUZZLE_SIDE, RuleError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CommonRefusal {
    Rule(RuleError),
    NoBoard,
    /// A classic game must be finished first.
    UnderWay,
    /// The board is too large for the solver.
    TooLarge,
    /// The game has more steps than a review takes.
    TooLongToReview,
    /// The editor's board leaves nothing to play.
    OneColor,
    /// A saved par does not solve its board.
    FalsePar,
    /// A word that does not belong in `init`.
    Triple(Fault),
    Ignored(Note),
    File(FileError),
    FileNote(FileNote),
}

impl From<RuleError> for CommonRefusal {
    fn from(error: RuleError) -> Self {
        Self::Rule(error)
    }
}

impl fmt::Display for CommonRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLongToReview => tr!("this game has too many moves for a review"),
            Self::NoBoard => {
                tr!("there is no board yet: type `deal`, or `new N` for a blank one")
            }
            Self::UnderWay => {
                tr!("a game is under way: finish it with `switch`, or leave it with `deal`")
            }
            Self::TooLarge => tr!(
                "this works on boards up to {0}x{0}: use a smaller one",
                MAX_PUZZLE_SIDE
            ),
            Self::OneColor => tr!("the board is one colour already: set some cells first"),
            Self::FalsePar => tr!("the solution given for par does not solve the board"),
            Self::Triple(fault) => tr!("{}: `init` reads ROW COL COLOUR until `-1 -1`", fault),
            Self::Ignored(note) => note.to_string(),
            Self::File(error) => error.to_string(),
            Self::FileNote(note) => note.to_string(),
            Self::Rule(error) => match error {
                RuleError::NotStarted => tr!("no game has started: type `game G` or `deal` first"),
                RuleError::Over => tr!("the game is over: type `undo`, `restart` or `deal`"),
                RuleError::NotLost => tr!("the game is not lost: just make a move"),
                RuleError::NoSuchColor { colors } => tr!(
                    "this board's colours go from 0 to {}: `?` lists them",
                    colors - 1
                ),
                RuleError::Outside => tr!("that cell is outside the board: choose another"),
                RuleError::SameColor => tr!("the flood has that colour already: choose another"),
                RuleError::NoRing => tr!("the ring is not placed yet: type `place ROW COL` first"),
                RuleError::RingPlaced => tr!("the ring is placed already: `restart` lifts it"),
                RuleError::FixedStart => {
                    tr!("this game has a fixed start: `deal start=choose` lets you place the ring")
                }
                RuleError::NothingToUndo => tr!("there is nothing to undo: make a move first"),
                RuleError::NothingToRedo => {
                    tr!("there is nothing to redo: it follows `undo` or `restart`")
                }
            },
        })
    }
}
