//! Flood It's modes, each in a folder, and the enums that list them. One mode is alive at a time.
//!
//! No mode's folder uses another's. Going from one to another is the job of [`ModeSwitch`].

pub mod duel;
pub mod editor;
mod mode;
pub mod solo;
mod starting;
mod switch;
#[cfg(test)]
mod tests;

use std::fmt;

pub(super) use switch::ModeSwitch;

use super::{CommonRefusal, CommonReply, Wait};
use crate::ai::solver::Cancel;
use crate::controller::GameId;
use crate::controller::language::Syntax;
use crate::model::flood::{Board, RuleError};

/// The typed commands that belong to one mode.
pub(super) const SYNTAX: &[Syntax] = &[duel::SYNTAX];

/// A command that only one mode has. Unless it starts that mode, it does nothing in another.
#[derive(Clone, Debug)]
pub enum ModeCommand {
    Editor(editor::Command),
    Solo(solo::Command),
    Duel(duel::Command),
}

impl ModeCommand {
    pub(super) fn is_background(&self) -> bool {
        match self {
            Self::Editor(command) => command.is_background(),
            Self::Solo(command) => command.is_background(),
            Self::Duel(command) => command.is_background(),
        }
    }
}

/// A mode's first update is its `Began`, and those that follow describe its whole state.
#[derive(Clone, Debug)]
pub enum Update {
    /// What typed commands are waiting for, if anything.
    Busy(Option<Wait>),
    /// The game that has just begun was opened to be reviewed. Follows the updates that describe it.
    ReviewWanted,
    Editor(editor::Update),
    Solo(solo::Update),
    Duel(duel::Update),
}

#[derive(Clone, Debug)]
pub enum Reply {
    Common(CommonReply),
    Duel(duel::Reply),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Common(CommonRefusal),
    Duel(duel::Refusal),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Common(refusal) => refusal.fmt(f),
            Self::Duel(refusal) => refusal.fmt(f),
        }
    }
}

/// All that it takes to bring a mode back. It is trusted no more than a player's input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Snapshot {
    Editor(editor::Snapshot),
    Solo(solo::Snapshot),
    Duel(duel::Snapshot),
}

impl Snapshot {
    pub fn id(&self) -> GameId {
        match self {
            Self::Editor(drawing) => drawing.id,
            Self::Solo(game) => game.id,
            Self::Duel(game) => game.id,
        }
    }

    /// The board before any move.
    pub fn first_board(&self) -> &Board {
        match self {
            Self::Editor(drawing) => &drawing.board,
            Self::Solo(game) => &game.first,
            Self::Duel(game) => &game.first,
        }
    }

    /// Another attempt on the same first board.
    pub fn afresh(self) -> Self {
        match self {
            Self::Editor(drawing) => Self::Editor(drawing.afresh()),
            Self::Solo(game) => Self::Solo(game.afresh()),
            Self::Duel(game) => Self::Duel(game.afresh()),
        }
    }

    pub fn is_legal(&self) -> bool {
        match self {
            Self::Editor(_) => true,
            Self::Solo(game) => game.replay(&Cancel::default()).is_ok(),
            Self::Duel(game) => game.replay().is_ok(),
        }
    }
}

impl From<editor::Update> for Update {
    fn from(update: editor::Update) -> Self {
        Self::Editor(update)
    }
}

impl From<solo::Update> for Update {
    fn from(update: solo::Update) -> Self {
        Self::Solo(update)
    }
}

impl From<duel::Update> for Update {
    fn from(update: duel::Update) -> Self {
        Self::Duel(update)
    }
}

impl From<CommonReply> for Reply {
    fn from(reply: CommonReply) -> Self {
        Self::Common(reply)
    }
}

impl From<duel::Reply> for Reply {
    fn from(reply: duel::Reply) -> Self {
        Self::Duel(reply)
    }
}

impl From<CommonRefusal> for Refusal {
    fn from(refusal: CommonRefusal) -> Self {
        Self::Common(refusal)
    }
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self::Common(error.into())
    }
}

impl From<duel::Refusal> for Refusal {
    fn from(refusal: duel::Refusal) -> Self {
        Self::Duel(refusal)
    }
}
