//! What the Flood It controller tells its views.

use std::sync::Arc;

use super::{Command, Origin, Refusal, Snapshot, duel};
use crate::ai::advisor::Advice;
use crate::ai::reasons::Reason;
use crate::ai::review::{Map, Review};
use crate::controller::{self, Intent, Protocol};
use crate::formats::Code;
use crate::model::flood::{Board, Color, Event, Standing};

#[derive(Clone, Debug)]
pub struct FloodIt;

impl Protocol for FloodIt {
    const WORD: &str = "flood";
    type Command = Command;
    type Update = Update;
    type Reply = Reply;
    type Refusal = Refusal;
    type Snapshot = Snapshot;

    fn open(snapshot: Snapshot, intent: Intent) -> Command {
        Command::Open(Box::new(snapshot), intent)
    }

    fn daily(day: u64) -> Command {
        Command::Daily(day)
    }

    fn day(command: &Command) -> Option<u64> {
        match command {
            Command::Daily(seed) => Some(*seed),
            _ => None,
        }
    }

    fn is_background(command: &Command) -> bool {
        match command {
            Command::Duel(command) => command.is_background(),
            _ => matches!(command, Command::Analyze(_)),
        }
    }
}

impl From<Command> for controller::Command {
    fn from(command: Command) -> Self {
        Self::of::<FloodIt>(command)
    }
}

#[derive(Clone, Debug)]
pub enum Update {
    /// The game that has just begun was opened to be reviewed. Follows the updates that describe it.
    ReviewWanted,
    /// The game's own report, passed on.
    Game(Event),
    /// Another game, or a board without one, takes the place of the old. Its events follow.
    Began(Origin),
    /// What the queue waits for, if anything.
    Busy(Option<Wait>),
    /// Par for the game's first board, or for the board itself while there is no game.
    Par(Par),
    /// A board, and the moves that solve it.
    Playback(Arc<(Board, Vec<Color>)>),
    Outlook(Outlook),
    Duel(duel::Update),
    Map(Arc<Map>),
    /// Comes again as more of it is worked out.
    Review(Arc<Review>),
}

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

/// Whether the game can still be won within its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    CanWin,
    CannotWin,
    /// No win was found, and none was ruled out.
    Unknown,
}

#[derive(Clone, Debug)]
pub enum Reply {
    /// The view's picture of the board.
    Board,
    Count(Standing),
    Won,
    Lost,
    /// The names of that many colours.
    Legend(u8),
    Par(Par),
    Hint(Color),
    Why(Arc<Reason>),
    Solution(Advice),
    Code(Code),
    Duel(duel::Reply),
}
