//! The dailies of one game.
//!
//! A daily counts for its own date, whenever it was played. So neither midnight, a change of time
//! zone nor a clock that is set back can break a streak.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::entry::{DAILY, Entry, EntryOutcome};
use crate::controller::GameId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar(pub BTreeMap<Date, Day>);

/// The game that the calendar shows for a day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub id: GameId,
    pub outcome: EntryOutcome,
    pub stars: u8,
    pub score: u32,
    pub unit: String,
    pub picture: String,
}

impl Calendar {
    pub fn is_done(&self, date: Date) -> bool {
        self.0.get(&date).is_some_and(|day| day.outcome.is_over())
    }
}

impl Entry {
    /// `None` unless it is a daily's.
    pub fn daily_date(&self) -> Option<Date> {
        self.number.filter(|_| self.mode == DAILY).and_then(date_of)
    }
}

/// A date as a number such as 20260131, which is also the seed of its daily.
pub fn number_of(date: Date) -> i64 {
    i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())
}

pub fn date_of(number: i64) -> Option<Date> {
    let (month, day) = (number / 100 % 100, number % 100);
    Date::new((number / 10_000).try_into().ok()?, month as i8, day as i8).ok()
}
