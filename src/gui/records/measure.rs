//! What shows whether a player is getting better.

use tr::tr;

use crate::gui::history::wording;
use crate::storage::{EntryOutcome, PersonalResult, Trend};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    OverPar,
    OverPerfectMemory,
    Lead,
    Memory,
    Time,
}

impl Measure {
    /// The measures for which at least one of these games has a value.
    pub fn all_of(scores: &[PersonalResult]) -> impl Iterator<Item = Self> {
        let measures = match scores.first() {
            Some(PersonalResult { rival: Some(_), .. }) => &[Self::Lead, Self::Memory][..],
            Some(score) if score.unit == "turns" => {
                &[Self::Memory, Self::Time, Self::OverPerfectMemory]
            }
            _ => &[Self::OverPar],
        };
        let has_value = |measure: &Self| scores.iter().any(|score| measure.of(score).is_some());
        measures.iter().copied().filter(has_value)
    }

    pub fn of(self, game: &PersonalResult) -> Option<i64> {
        match self {
            Self::OverPar | Self::OverPerfectMemory | Self::Lead => game.margin(),
            Self::Memory => game
                .memory
                .filter(|_| game.outcome.is_over())
                .map(i64::from),
            Self::Time => Some(
                game.milliseconds
                    .filter(|_| game.outcome == EntryOutcome::Won)?
                    / 1000,
            ),
        }
    }

    pub fn more_is_better(self) -> bool {
        matches!(self, Self::Lead | Self::Memory)
    }

    pub fn title(self) -> String {
        match self {
            Self::OverPar => tr!("Moves over Par"),
            Self::OverPerfectMemory => tr!("Turns over Perfect Memory"),
            Self::Lead => tr!("Lead"),
            Self::Memory => tr!("Memory Score"),
            Self::Time => tr!("Time"),
        }
    }

    pub fn words(self, value: i64) -> String {
        match (self, value) {
            (Self::Memory, _) => tr!("{}%", value),
            (Self::Time, _) => wording::clock(value),
            (_, 0) => "0".into(),
            (_, 1..) => format!("+{value}"),
            _ => format!("−{}", value.unsigned_abs()),
        }
    }

    /// The distances between grid lines to choose from, the smallest first.
    pub fn round_steps(self) -> impl Iterator<Item = i64> {
        let (seconds, unit) = match self {
            Self::Time => (&[1, 2, 5, 10, 15, 30][..], 60),
            _ => (&[][..], 1),
        };
        let tens = (0..16).flat_map(move |power| [1, 2, 5].map(|it| unit * it * 10_i64.pow(power)));
        seconds.iter().copied().chain(tens)
    }

    pub fn mean(self, value: f64) -> String {
        let tenths = (10.0 * value).round() as i64;
        if matches!(self, Self::Memory | Self::Time) || tenths % 10 == 0 {
            return self.words(value.round() as i64);
        }
        let sign = if tenths < 0 { '−' } else { '+' };
        format!("{sign}{}", wording::tenths(value.abs()))
    }

    pub fn trend(self, scores: &[PersonalResult]) -> Option<String> {
        let trend = Trend::of(scores, |score| self.of(score)).filter(|trend| trend.games > 1)?;
        let now = self.mean(trend.now);
        let average = tr!(
            "{} on average in the last {} first tries.",
            now,
            trend.games
        );
        let Some(before) = trend.before else {
            return Some(average);
        };
        let change = match self.mean(before) {
            same if same == now => tr!("That is the same as before."),
            old if (trend.now > before) == self.more_is_better() => {
                tr!("That is better than {} before.", old)
            }
            old => tr!("It was {} before.", old),
        };
        Some(format!("{average} {change}"))
    }
}
