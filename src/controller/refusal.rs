//! Why a command was not carried out.

use thiserror::Error;

/// A sentence for the player: the cause, and what to do.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct Refusal(pub String);
