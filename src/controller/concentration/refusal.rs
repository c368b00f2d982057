//! Why a command of Concentration was not carried out.

use crate::model::concentration::{LayoutError, RuleError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Rule(RuleError),
    Layout(LayoutError),
    NoCards,
    /// Too many players, or none.
    Seats,
    Paused,
    ComputersTurn,
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self::Rule(error)
    }
}

impl From<LayoutError> for Refusal {
    fn from(error: LayoutError) -> Self {
        Self::Layout(error)
    }
}
