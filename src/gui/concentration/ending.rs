//! How a game ended for the people who played it.

use crate::controller::Seat;
use crate::gui::seats::Player;
use crate::model::concentration::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A person cleared the table alone.
    Cleared,
    /// A person took the most pairs.
    Won,
    Drawn,
    /// A computer took the most pairs, and so many more than the best person.
    Lost {
        by: u32,
    },
    /// Only computers played.
    Watched,
}

impl Ending {
    pub fn of(outcome: Outcome, players: &[Player], scores: &[u32]) -> Self {
        let people = players
            .iter()
            .zip(scores)
            .filter(|(player, _)| player.seat == Seat::Human);
        let Some(own) = people.map(|(_, &pairs)| pairs).max() else {
            return Self::Watched;
        };
        let best = scores.iter().copied().max().unwrap_or(own);
        match outcome {
            _ if own < best => Self::Lost { by: best - own },
            Outcome::Cleared { .. } => Self::Cleared,
            Outcome::Winner(_) => Self::Won,
            Outcome::Draw => Self::Drawn,
        }
    }

    pub fn is_win(self) -> bool {
        matches!(self, Self::Cleared | Self::Won)
    }

    pub fn is_loss(self) -> bool {
        matches!(self, Self::Lost { .. })
    }
}
