//! The choices for a new game.

use super::Refusal;
use crate::controller::Seat;
use crate::model::concentration::{MAX_PLAYERS, MatchRule, Outcome};
use crate::model::grid::Shape;

/// All that decides a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub shape: Shape,
    pub seats: Vec<Seat>,
    pub rule: MatchRule,
    pub seed: u64,
    pub daily: bool,
    /// The people's names, by their seats in the first game of the series. A typed deal has none.
    pub names: Vec<String>,
    pub series: Series,
}

/// The games that the same players have played before a rematch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Series {
    pub games: usize,
    /// By the seats of the rematch.
    pub wins: Vec<u32>,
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
            names: Vec::new(),
            series: Series::default(),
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

    /// The games that each seat has won, with this one if it has an outcome.
    pub fn tally(&self, outcome: Option<Outcome>) -> Vec<u32> {
        let before = |seat| self.series.wins.get(seat).copied().unwrap_or(0_u32);
        let wins =
            |seat| before(seat).saturating_add((outcome == Some(Outcome::Winner(seat))).into());
        (0..self.seats.len()).map(wins).collect()
    }

    /// The next game of the same players. The first seat starts, so each moves up by one.
    pub fn rematch(mut self, outcome: Outcome, seed: u64) -> Self {
        self.series = Series {
            games: self.series.games.saturating_add(1),
            wins: self.tally(Some(outcome)),
        };
        self.series.wins.rotate_left(1);
        self.seats.rotate_left(1);
        Self {
            seed,
            daily: false,
            ..self
        }
    }

    /// Where the player in that seat sat in the first game of the series.
    pub fn first_seat(&self, seat: usize) -> usize {
        (seat + self.series.games % self.seats.len()) % self.seats.len()
    }

    /// Puts what is listed by seat in the order of the first game of the series.
    pub fn in_first_order<T>(&self, mut by_seat: Vec<T>) -> Vec<T> {
        by_seat.rotate_right(self.first_seat(0));
        by_seat
    }

    pub(super) fn check_seats(&self) -> Result<(), Refusal> {
        let fits = (1..=MAX_PLAYERS).contains(&self.seats.len());
        fits.then_some(()).ok_or(Refusal::Seats)
    }
}
