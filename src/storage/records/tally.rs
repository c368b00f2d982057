//! What the results of one setting add up to.

use super::{Entry, Outcome};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: usize,
    pub won: usize,
    /// How many of those won were helped.
    pub helped: usize,
    /// Wins without help, in a row, up to the last game.
    pub streak: usize,
    pub best_streak: usize,
    /// The win without help that did best against par, and the earliest of equals.
    pub best: Option<Entry>,
}

impl Tally {
    /// `results` has the oldest first.
    pub fn of(results: &[Entry]) -> Self {
        let won = || results.iter().filter(|entry| entry.outcome == Outcome::Won);
        let streaks = || {
            results
                .split(|entry| !entry.is_unaided_win())
                .map(<[_]>::len)
        };
        let shortfall = |entry: &Entry| {
            let sign = if entry.setting.has_rivals() { -1 } else { 1 };
            entry.margin().map(|margin| sign * margin)
        };
        let candidates = won().filter(|entry| !entry.helped && entry.margin().is_some());
        Self {
            played: results.len(),
            won: won().count(),
            helped: won().filter(|entry| entry.helped).count(),
            streak: streaks().next_back().unwrap_or_default(),
            best_streak: streaks().max().unwrap_or_default(),
            best: candidates.min_by_key(|entry| shortfall(entry)).cloned(),
        }
    }
}
