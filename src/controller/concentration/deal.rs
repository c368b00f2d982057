//! The choices for a new game.

use super::Refusal;
use crate::controller::Seat;
use crate::model::concentration::{MAX_PLAYERS, MatchRule};
use crate::model::grid::Shape;

/// All that decides a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub shape: Shape,
    pub seats: Vec<Seat>,
    pub rule: MatchRule,
    pub seed: u64,
    pub daily: bool,
}

impl Deal {
    /// The default deal of that seed.
    pub fn standard(seed: u64) -> Self {
        const SHAPE: Shape = Shape::new(4, 4).unwrap();
        Self {
            shape: SHAPE,
            seats: vec![Seat::Human],
            rule: MatchRule::default(),
            seed,
            daily: false,
        }
    }

    /// The deal of a day's seed.
    pub fn daily(seed: u64) -> Self {
        const SHAPE: Shape = Shape::new(6, 4).unwrap();
        Self {
            shape: SHAPE,
            daily: true,
            ..Self::standard(seed)
        }
    }

    pub(super) fn check_seats(&self) -> Result<(), Refusal> {
        let fits = (1..=MAX_PLAYERS).contains(&self.seats.len());
        fits.then_some(()).ok_or(Refusal::Seats)
    }
}
