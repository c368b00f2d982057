//! The dates of daily deals.

use jiff::civil::Date;

use super::{ParseError, WordError};

/// The seed of a day's deal: its date as a number, such as 20260131. Without a word, today's.
pub fn day(word: Option<&str>) -> Result<u64, ParseError> {
    let Some(word) = word else { return Ok(today()) };
    let date = word
        .parse::<Date>()
        .ok()
        .filter(|date| date.to_string() == word && date.year() > 0);
    date.map(day_seed).ok_or_else(|| WordError::NoDate.of(word))
}

/// The seed of today's deal.
pub fn today() -> u64 {
    day_seed(jiff::ZonedDateTime::now().date())
}

fn day_seed(date: Date) -> u64 {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()]
        .map(|part| u64::from(part.unsigned_abs()));
    year * 10_000 + month * 100 + day
}
