//! `records.json`: the first try at each deal, and what those add up to.
//!
//! Only results are stored. Every total is worked out from them, so two copies of the program
//! can each add theirs, and a deal that is there already cannot be counted again.

mod attempt;
mod entry;
mod tally;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub(super) use self::attempt::{Attempt, Try};
pub use self::entry::{Entry, Outcome, Setting};
pub use self::tally::Tally;
use super::format::Document;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    /// The oldest first.
    results: Vec<Entry>,
    /// The deals whose results were cleared. They have had their first try.
    cleared: BTreeSet<String>,
}

pub enum Change {
    Count(Try),
    Clear,
}

impl Document for Records {
    const NAME: &str = "records";
    type Data = Self;

    fn to_data(&self) -> Self {
        self.clone()
    }

    fn from_data(data: Self) -> Option<Self> {
        data.results.iter().all(Entry::is_sound).then_some(data)
    }
}

impl Records {
    /// The settings that have results, the last played first.
    pub fn settings(&self) -> Vec<&Setting> {
        let mut seen = BTreeSet::new();
        let latest_first = self.played().rev().map(|entry| &entry.setting);
        latest_first
            .filter(|&setting| seen.insert(setting))
            .collect()
    }

    /// The results of one setting, the oldest first.
    pub fn of(&self, setting: &Setting) -> Vec<Entry> {
        let results = self.played().filter(|entry| entry.setting == *setting);
        results.cloned().collect()
    }

    fn played(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.results.iter().filter(|entry| entry.was_played())
    }

    /// Returns whether anything has changed.
    pub(super) fn apply(&mut self, changes: &[Change]) -> bool {
        changes.iter().fold(false, |changed, change| {
            changed
                | match change {
                    Change::Count(attempt) => self.count(attempt),
                    Change::Clear => self.clear(),
                }
        })
    }

    fn count(&mut self, attempt: &Try) -> bool {
        let mut entry = attempt.entry.clone();
        match self.results.iter().position(|old| old.deal == entry.deal) {
            Some(place) if attempt.continues(&self.results[place]) => {
                entry.helped |= self.results.remove(place).helped;
            }
            // After a second try, the first cannot be finished unaided.
            Some(place) => return self.results[place].trail.take().is_some(),
            None if !self.cleared.contains(&entry.deal) => {}
            None => return false,
        }
        self.results.push(entry);
        true
    }

    fn clear(&mut self) -> bool {
        let had_results = !self.results.is_empty();
        self.cleared
            .extend(self.results.drain(..).map(|entry| entry.deal));
        had_results
    }
}
