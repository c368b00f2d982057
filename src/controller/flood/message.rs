//! What the Flood It controller tells its views.

use std::sync::Arc;

use tr::tr;

use super::phrases;
use crate::ai::advisor::{Advice, Review};
use crate::model::flood::{Color, Deal, Event, Level, Standing};

#[derive(Clone, Debug)]
pub enum Update {
    /// The game's own report, passed on.
    Game(Event),
    /// Another game, or a board without one, takes the place of the old. Its events follow.
    Began(Origin),
    /// What the queue waits for, if anything.
    Busy(Option<Wait>),
    /// Par for the game's first board, or for the board itself while there is no game.
    Par(Par),
    /// Whether the solution is being shown in place of the player's own game.
    Showing(bool),
    Outlook(Outlook),
    Review(Arc<Review>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// The board that is showing is about to be replaced.
    Deal,
    /// The solver's answer, or a file.
    Answer,
}

/// Where a board came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Made with `new` or in the editor, and not played or played by `game`.
    #[default]
    Handmade,
    Dealt(Deal),
    /// The default deal of a day's seed.
    Daily(u64),
    Loaded,
    /// Made in the editor, and played at this level.
    Edited(Level),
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
    Solution(Advice),
    Code(String),
}

impl Reply {
    /// The reply in words. The board has none, since each view draws its own.
    pub fn words(&self) -> Option<String> {
        Some(match self {
            Self::Board => return None,
            Self::Count(standing) => phrases::count(standing),
            Self::Won => tr!("Won"),
            Self::Lost => tr!("Lost"),
            Self::Legend(colors) => {
                let line = |color| format!("{}: {color}", phrases::color_name(color));
                Color::first(*colors)
                    .map(line)
                    .collect::<Vec<_>>()
                    .join("\n")
            }
            Self::Par(par) => tr!("Par: {} ({})", par.moves, phrases::certainty(par.proven)),
            Self::Hint(color) => tr!("Hint: {}", color),
            Self::Solution(advice) => {
                let moves: Vec<_> = advice.moves.iter().map(Color::to_string).collect();
                tr!(
                    "Solution: {} ({})",
                    moves.join(" "),
                    phrases::certainty(advice.proven)
                )
            }
            Self::Code(code) => tr!("Code: {}", code),
        })
    }
}
