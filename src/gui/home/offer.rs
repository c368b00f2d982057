//! What home offers, as the history has it.

use jiff::civil::Date;
use tr::tr;

use crate::gui::history::{HistoryPresenter, wording};
use crate::storage::{Calendar, DAILY, Entry, EntryOutcome, date_of};

/// How far the player has come with today's daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyState {
    Waiting,
    Begun,
    Done,
}

impl DailyState {
    /// `present` is the game on the page, of which the calendar may not know yet.
    pub fn of(today: Date, calendar: &Calendar, present: Option<&Entry>) -> Self {
        let saved = calendar.0.get(&today).map(|day| day.outcome);
        let present = present.filter(|entry| daily_date(entry) == Some(today));
        let outcomes = [saved, present.map(|entry| entry.outcome)];
        if outcomes.into_iter().flatten().any(EntryOutcome::is_over) {
            Self::Done
        } else if outcomes.contains(&Some(EntryOutcome::Unfinished)) {
            Self::Begun
        } else {
            Self::Waiting
        }
    }
}

/// The game on the page, if it has been begun and has not ended.
pub fn unfinished(present: Option<&Entry>) -> Option<&Entry> {
    present.filter(|entry| {
        matches!(
            entry.outcome,
            EntryOutcome::Unfinished | EntryOutcome::Drawing
        )
    })
}

/// `None` unless the entry is a daily's.
pub fn daily_date(entry: &Entry) -> Option<Date> {
    entry
        .number
        .filter(|_| entry.mode == DAILY)
        .and_then(date_of)
}

/// Such as "Puzzle 7 · 3 moves".
pub fn describe(game: &dyn HistoryPresenter, entry: &Entry) -> String {
    if entry.outcome == EntryOutcome::Drawing {
        return tr!("Drawing");
    }
    let mode = wording::mode(&entry.mode, |word| game.term("mode", word));
    let kind = match (daily_date(entry), entry.number) {
        (Some(date), _) => wording::saved_daily(game, date, entry),
        (None, Some(number)) => format!("{mode} {number}"),
        (None, None) if entry.mode == "deal" => tr!("Free Play"),
        (None, None) => mode,
    };
    let scores: Vec<_> = entry.seats.iter().filter_map(|seat| seat.score).collect();
    let score = match scores[..] {
        [alone] => wording::score(alone, &entry.unit),
        _ => scores
            .iter()
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join("–"),
    };
    format!("{kind} · {score}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::number_of;

    #[test]
    fn only_todays_daily_on_the_page_changes_the_dailys_state() {
        let today = Date::constant(2026, 1, 31);
        let yesterday = Date::constant(2026, 1, 30);
        for (mode, date, outcome, expected) in [
            (DAILY, today, EntryOutcome::Untouched, DailyState::Waiting),
            (DAILY, today, EntryOutcome::Unfinished, DailyState::Begun),
            (DAILY, today, EntryOutcome::Lost, DailyState::Done),
            (
                DAILY,
                yesterday,
                EntryOutcome::Unfinished,
                DailyState::Waiting,
            ),
            ("deal", today, EntryOutcome::Won, DailyState::Waiting),
        ] {
            let entry = Entry {
                mode: mode.into(),
                number: Some(number_of(date)),
                outcome,
                ..Entry::default()
            };
            let state = DailyState::of(today, &Calendar::default(), Some(&entry));
            assert_eq!(state, expected, "{entry:?}");
        }
    }
}
