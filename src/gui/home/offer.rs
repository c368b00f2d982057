//! What home offers, as the history has it.

use jiff::ToSpan;
use jiff::civil::Date;
use tr::tr;

use crate::gui::history::{HistoryPresenter, wording};
use crate::storage::{Calendar, Entry, EntryOutcome};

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
        let present = present.filter(|entry| entry.daily_date() == Some(today));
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

/// The streak, or yesterday's daily if that alone has broken it.
pub fn streak(today: Date, calendar: &Calendar, days: u32) -> Option<String> {
    let [yesterday, before] = [1, 2].map(|back| today.saturating_sub(back.days()));
    if calendar.is_done(before) && !calendar.is_done(yesterday) {
        return Some(tr!("Yesterday’s is still open"));
    }
    (days > 0).then(|| wording::streak(days))
}

/// Such as "Puzzle 7 · 3 moves".
pub fn describe(game: &dyn HistoryPresenter, entry: &Entry) -> String {
    if entry.outcome == EntryOutcome::Drawing {
        return tr!("Drawing");
    }
    let mode = wording::mode(&entry.mode, |word| game.term("mode", word));
    let kind = match (entry.daily_date(), entry.number) {
        (Some(date), _) => wording::saved_daily(game, date, entry),
        (None, Some(number)) => format!("{mode} {number}"),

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
    use crate::controller::GameId;
    use crate::storage::{DAILY, Day, number_of};

    #[test]
    fn a_streak_that_only_yesterday_breaks_says_so() {
        let today = Date::constant(2026, 1, 31);
        let done = |day| {
            let result = Day {
                id: GameId::fresh(),
                outcome: EntryOutcome::Lost,
                stars: 0,
                score: 9,
                unit: String::new(),
                picture: String::new(),
            };
            (Date::constant(2026, 1, day), result)
        };
        for (played, days, expected) in [
            (&[29, 30][..], 2, Some("2 days in a row")),
            (&[29], 0, Some("Yesterday’s is still open")),
            (&[29, 31], 1, Some("Yesterday’s is still open")),
            (&[28], 0, None),
        ] {
            let calendar = Calendar(played.iter().copied().map(done).collect());
            assert_eq!(streak(today, &calendar, days).as_deref(), expected);
        }
    }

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
