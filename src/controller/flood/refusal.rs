//! Why a command of Flood It, or a part of one, was not carried out.

use super::duel;
use crate::formats::{Fault, FileError, FileNote, Note};
use crate::model::flood::RuleError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Rule(RuleError),
    Duel(duel::Refusal),
    NoBoard,
    /// A classic game must be finished first.
    UnderWay,
    /// For the solver.
    TooLarge,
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

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self::Rule(error)
    }
}

impl From<duel::Refusal> for Refusal {
    fn from(refusal: duel::Refusal) -> Self {
        Self::Duel(refusal)
    }
}
