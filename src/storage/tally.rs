//! The records: what one person's games of one setting add up to. Nothing of this is stored.

use jiff::Timestamp;

use super::entry::Outcome;
use crate::controller::{GameId, Help};

/// How one person did in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub id: GameId,
    pub time: Timestamp,
    pub outcome: Outcome,
    pub help: Help,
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

impl Score {
    /// Whether the game can set a record.
    pub fn is_unaided_win(&self) -> bool {
        self.outcome == Outcome::Won && self.help == Help::None
    }

    /// The lead over the best rival at the end, or what a lone player's win took over par.
    pub fn margin(&self) -> Option<i64> {
        let against = match self.rival {
            Some(rival) => Some(rival).filter(|_| self.outcome.is_finished()),
            None => self.par.filter(|_| self.outcome == Outcome::Won),
        };
        Some(i64::from(self.score) - i64::from(against?))
    }

    /// Lower is better. Time decides between equal games alone.
    fn rank(&self) -> Option<(i64, i64)> {
        let margin = self.margin().filter(|_| self.is_unaided_win())?;
        Some(match self.rival {
            Some(_) => (-margin, 0),
            None => (margin, self.milliseconds.unwrap_or(i64::MAX)),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    pub unfinished: u32,
    pub won: u32,
    /// How many of those won were helped.
    pub helped: u32,
    /// Wins without help, in a row. A game that can still be finished ends no streak.
    pub streak: u32,
    pub best_streak: u32,
    /// The best win without help, and the earliest of equals.
    pub best: Option<Score>,
    /// Whether that took the place of an earlier best.
    pub best_beat_another: bool,
}

impl Tally {
    /// `scores` has the oldest first.
    pub fn of(scores: &[Score]) -> Self {
        let mut tally = Self::default();
        for score in scores {
            tally.played += 1;
            if !score.outcome.is_over() {
                tally.unfinished += 1;
                continue;
            }
            let won = score.outcome == Outcome::Won;
            tally.won += u32::from(won);
            tally.helped += u32::from(won && !score.is_unaided_win());
            tally.streak = (tally.streak + 1) * u32::from(score.is_unaided_win());
            tally.best_streak = tally.best_streak.max(tally.streak);
            let best = tally.best.as_ref().and_then(Score::rank);
            if let Some(rank) = score.rank()
                && best.is_none_or(|best| rank < best)
            {
                tally.best_beat_another = tally.best.replace(score.clone()).is_some();
            }
        }
        tally
    }
}

/// The mean of a measure in the latest games without help, and in as many before them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    pub games: usize,
    pub now: f64,
    pub before: Option<f64>,
}

impl Trend {
    const MOST_GAMES: usize = 10;
    /// Fewer on each side would show luck alone.
    const FEWEST_TO_COMPARE: usize = 3;

    pub fn of(scores: &[Score], measure: impl Fn(&Score) -> Option<i64>) -> Option<Self> {
        let unaided = scores.iter().rev().filter(|score| score.help == Help::None);
        let values: Vec<_> = unaided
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
