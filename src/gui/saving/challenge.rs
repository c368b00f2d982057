//! The score to beat that comes with a pasted line.

use crate::controller::GameId;
use crate::formats::share::Score;

#[derive(Default)]
pub enum Challenge {
    #[default]
    None,
    /// The pasted line has not started its game yet.
    Pending(Score),
    Assigned(Score, GameId),
}

impl Challenge {
    /// Gives a pending score to this game.
    pub fn assign(&mut self, game: GameId) {
        if let Self::Pending(score) = self {
            *self = Self::Assigned(score.clone(), game);
        }
    }

    pub fn cancel_pending(&mut self) {
        if let Self::Pending(_) = self {
            *self = Self::None;
        }
    }

    pub fn score_for(&self, game: GameId) -> Option<&Score> {
        match self {
            Self::Assigned(score, own) if *own == game => Some(score),
            _ => None,
        }
    }
}
