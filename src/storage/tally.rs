//! The records: what one person's games of one setting add up to. None of this is stored.

use jiff::Timestamp;

use super::entry::EntryOutcome;
use crate::controller::GameId;

/// How one person did in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PersonalResult {
    pub id: GameId,
    pub time: Timestamp,
    pub outcome: EntryOutcome,
    pub first_try: bool,
    pub stars: u8,
    pub score: u32,
    pub unit: String,
    pub par: Option<u32>,
    pub proven: bool,
    /// The best score of the other seats. With rivals more is better, and alone fewer.
    pub rival: Option<u32>,
    pub memory: Option<u8>,
    pub milliseconds: Option<i64>,
}

impl PersonalResult {
    /// Whether the game can set a best.
    pub fn is_first_try_win(&self) -> bool {
        self.outcome == EntryOutcome::Won && self.first_try
    }

    /// The final score minus the best rival's. For a win without rivals, the score minus par.
    pub fn margin(&self) -> Option<i64> {
        let against = match self.rival {
            Some(rival) => Some(rival).filter(|_| self.outcome.is_over()),
            None => self.par.filter(|_| self.outcome == EntryOutcome::Won),
        };
        Some(i64::from(self.score) - i64::from(against?))
    }

    /// The sort key for the best game: lower is better. Without rivals, time breaks a tie.
    fn rank(&self) -> Option<(i64, i64)> {
        let margin = self.margin().filter(|_| self.is_first_try_win())?;
        Some(match self.rival {
            Some(_) => (-margin, 0),
            None => (margin, self.milliseconds.unwrap_or(i64::MAX)),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Unfinished games too.
    pub played: u32,
    pub won: u32,
    pub first_tries: u32,
    /// The best win at a first try, and the earliest of equals.
    pub best: Option<PersonalResult>,
    /// Whether `best` replaced an earlier best.
    pub best_beat_another: bool,
}

impl Tally {
    /// `scores` has the oldest first.
    pub fn of(scores: &[PersonalResult]) -> Self {
        let mut tally = Self::default();
        for score in scores {
            tally.played += 1;
            tally.won += u32::from(score.outcome == EntryOutcome::Won);
            tally.first_tries += u32::from(score.first_try);
            let best = tally.best.as_ref().and_then(PersonalResult::rank);
            if let Some(rank) = score.rank()
                && best.is_none_or(|best| rank < best)
            {
                tally.best_beat_another = tally.best.replace(score.clone()).is_some();
            }
        }
        tally
    }

    /// Of the games played, to the nearest whole number.
    pub fn percent_won(&self) -> Option<u32> {
        (100 * self.won + self.played / 2).checked_div(self.played)
    }
}

/// The mean of a measure in the latest first tries, and in as many before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    pub games: usize,
    pub now: f64,
    pub before: Option<f64>,
}

impl Trend {
    const MOST_GAMES: usize = 10;
    /// With fewer games in each group, a difference would be mere chance.
    const FEWEST_TO_COMPARE: usize = 3;

    pub fn of(
        scores: &[PersonalResult],
        measure: impl Fn(&PersonalResult) -> Option<i64>,
    ) -> Option<Self> {
        let first_tries = scores.iter().rev().filter(|score| score.first_try);
        let values: Vec<_> = first_tries
            .filter_map(measure)
            .take(2 * Self::MOST_GAMES)
            .collect();
        let games = match values.len() / 2 {
            half if half >= Self::FEWEST_TO_COMPARE => half,
            _ => values.len(),
        };
        let mut means = values
            .chunks_exact(games.max(1))
            .map(|values| values.iter().map(|&value| value as f64).sum::<f64>() / games as f64);
        Some(Self {
            games,
            now: means.next()?,
            before: means.next(),
        })
    }
}
