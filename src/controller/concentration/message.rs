//! What the Concentration controller tells its views.

use super::{Command, Deal, InPlay, Refusal, Snapshot, Stopwatch};
use crate::ai::opponent::{MemoryScore, ReviewedTurn};
use crate::controller::{self, OpenPurpose, Protocol};
use crate::model::concentration::{Card, Event};
use crate::model::grid::Coord;

#[derive(Clone, Debug)]
pub struct Concentration;

impl Protocol for Concentration {
    const WORD: &str = "concentration";
    type Command = Command;
    type Update = Update;
    type Reply = Reply;
    type Refusal = Refusal;
    type Snapshot = Snapshot;

    fn open(snapshot: Snapshot, purpose: OpenPurpose) -> Command {
        Command::Open(Box::new(snapshot), purpose)
    }

    fn daily(day: u64) -> Command {
        Command::Deal(Deal::daily(day))
    }

    fn day(command: &Command) -> Option<u64> {
        match command {
            Command::Deal(deal) => deal.daily.then_some(deal.seed),
            _ => None,
        }
    }

    fn is_background(command: &Command) -> bool {
        // The opening look may follow a deal unasked.
        matches!(command, Command::Proceed | Command::Look(true))
    }
}

impl From<Command> for controller::Command {
    fn from(command: Command) -> Self {
        Self::of::<Concentration>(command)
    }
}

#[derive(Clone, Debug)]
pub enum Update {
    /// The game that has just begun was opened to be reviewed. Follows the updates that describe it.
    ReviewWanted,
    /// An event of the model, passed on. Text narrates the game from these.
    Game(Event),
    /// Another game takes the place of the old. Its events follow.
    Began(Deal),
    /// Follows `Began`, for a deck that has other faces.
    InPlay(InPlay),
    /// The opening look: every card, in reading order. It is not an event, so computers do not see it.
    Looking(Vec<Card>),
    /// The events since `Began` replayed a saved game, and need no animation.
    Restored,
    /// Follows the events of a command, if it has changed, and those of every new game.
    Timing(Timing),
    /// Comes once, after the last pair is taken.
    Finished(Summary),
}

/// The clock, the pause, and the step that a timer should take next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timing {
    pub clock: Stopwatch,
    pub paused: bool,
    /// Whether the opening look is showing.
    pub looking: bool,
    /// What [`Command::Proceed`] would do. Nothing is due while the game
    /// is paused or another one is played.
    pub due: Option<Due>,
}

/// A step that the game takes by itself, after a delay in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    TurnBack,
    FirstCard,
    SecondCard,
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Of all the players together.
    pub turns: u32,
    /// One for each seat.
    pub memory: Vec<MemoryScore>,
    /// What perfect memory would have taken alone, with the same luck.
    pub perfect_turns: u32,
    /// As they were dealt, in reading order.
    pub cards: Vec<Card>,
    pub review: Vec<ReviewedTurn>,
    /// Whether it began with a look at all the cards.
    pub looked: bool,
    /// Whether the game was over already when it was restored.
    pub restored: bool,
}

#[derive(Clone, Debug)]
pub enum Reply {
    /// Asks the view to print its copy of the table.
    Board,
    Cursor(Coord),
    Legend,
}
