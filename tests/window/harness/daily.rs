//! What Flood It's daily is on a date, for tests that pass on any day.

use jiff::ZonedDateTime;
use jiff::civil::{Date, date};

pub struct Daily {
    /// A part of the game's name.
    pub name: String,
    pub cells: usize,
}

impl Daily {
    pub fn today() -> Self {
        Self::of(ZonedDateTime::now().date())
    }

    pub fn of(day: Date) -> Self {
        let number = day.duration_since(date(2026, 12, 31)).as_hours() / 24;
        let side: usize =
            [9, 11, 13, 15, 15, 17, 19][day.weekday().to_monday_zero_offset() as usize];
        match number {
            ..=0 if day == ZonedDateTime::now().date() => Self {
                name: "’s Daily".into(),
                cells: 14 * 14,
            },
            ..=0 => Self {
                name: day.strftime("Daily of %-d %B").to_string(),
                cells: 14 * 14,
            },
            _ => Self {
                name: format!("{}’s Quilt · No. {number}", day.strftime("%A")),
                cells: side * side,
            },
        }
    }
}
