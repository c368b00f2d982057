//! Why a command of Flood It, or a part of one, was not carried out.

use crate::formats::{Fault, FileError, FileNote, Note};
use crate::model::flood::RuleError;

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
