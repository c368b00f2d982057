//! The dates of daily deals.

use jiff::civil::Date;
use tr::tr;

use crate::controller::{Refusal, printable};

/// The seed of a day's deal: its date as a number, such as 20260131. Without a word, today's.
pub fn day(word: Option<&str>) -> Result<u64, Refusal> {
    let Some(word) = word else { return Ok(today()) };
    let date = word
        .parse::<Date>()
        .ok()
        .filter(|date| date.to_string() == word && date.year() > 0);
    date.map(day_seed).ok_or_else(|| {
        Refusal(tr!(
            "`{}` is not a date such as 2026-01-31",
            printable(word)
        ))
    })
}

/// The seed of today's deal.
pub fn today() -> u64 {
    day_seed(jiff::ZonedDateTime::now().date())
}

/// What the deal of a day's seed is called.
pub fn daily_deal(seed: u64) -> String {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    tr!("Daily deal of {}", format!("{year:04}-{month:02}-{day:02}"))
}

fn day_seed(date: Date) -> u64 {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()]
        .map(|part| u64::from(part.unsigned_abs()));
    year * 10_000 + month * 100 + day
}
