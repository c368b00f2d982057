//! The history's entries in words. All of it is plain text, never markup.

use gtk::glib;
use jiff::Timestamp;
use jiff::civil::Date;
use tr::tr;

use super::presenter::HistoryPresenter;
use crate::formats::printable;
use crate::gui::clock;
use crate::storage::{DAILY, Entry, EntryOutcome, HistoryRow, Person, Seat};

pub fn outcome(outcome: EntryOutcome) -> String {
    match outcome {
        EntryOutcome::Untouched | EntryOutcome::Unfinished => tr!("Unfinished"),
        EntryOutcome::Drawing => tr!("Drawing"),
        EntryOutcome::Won => tr!("Won"),
        EntryOutcome::Lost => tr!("Lost"),
        EntryOutcome::Tied => tr!("game result" => "Draw"),
    }
}

pub fn score(count: u32, unit: &str) -> String {
    match unit {
        "moves" => tr!("{n} move" | "{n} moves" % count),
        "turns" => tr!("{n} turn" | "{n} turns" % count),
        "pairs" => tr!("{n} pair" | "{n} pairs" % count),
        "cells" => tr!("{n} cell" | "{n} cells" % count),
        _ => count.to_string(),
    }
}

/// `name` asks the games, which know the modes of their own.
pub fn mode(word: &str, name: impl FnOnce(&str) -> Option<String>) -> String {
    match word {
        "deal" => tr!("Free Play"),
        DAILY => tr!("kind of game" => "Daily"),
        "loaded" => tr!("From a code"),
        "drawn" => tr!("kind of game" => "Drawn"),
        "puzzle" => tr!("kind of game" => "Puzzle"),
        other => name(other).unwrap_or_else(|| printable(other)),
    }
}

fn mode_of(game: &dyn HistoryPresenter, word: &str) -> String {
    mode(word, |word| game.term("mode", word))
}

pub fn person(person: &Person) -> String {
    match person {
        Person::Unnamed(1) => tr!("You"),
        Person::Unnamed(number) => tr!("Player {}", number),
        Person::Named(name) => printable(name),
    }
}

/// Such as "14×14 · 5 colours · Normal".
pub fn setting(game: &dyn HistoryPresenter, words: &str) -> String {
    let term = |word: &str| match word.split_once('=') {
        Some((key, value)) => game.term(key, value),
        None if word.starts_with(char::is_numeric) => Some(printable(word).replace('x', "×")),
        None => Some(mode_of(game, word)),
    };
    let terms: Vec<_> = words.split(' ').filter_map(term).collect();
    terms.join(" · ")
}

/// The result and the score. With several seats, it names the winner, whose score comes first.
pub fn headline(game: &dyn HistoryPresenter, entry: &Entry) -> String {
    match &entry.seats[..] {
        _ if entry.outcome == EntryOutcome::Drawing => outcome(entry.outcome),
        [_, _, ..] => {
            let scores = entry.seats.iter().map(|seat| seat.score);
            let mut listed: Vec<_> = scores.clone().collect();
            let best = scores
                .collect::<Option<Vec<_>>>()
                .into_iter()
                .flatten()
                .max();
            let mut winners = (0..entry.seats.len()).filter(|&at| entry.seats[at].score == best);
            let result = match (winners.next(), winners.next()) {
                (Some(at), None) if best.is_some() && entry.outcome.is_over() => {
                    listed[..=at].rotate_right(1);
                    match is_lone_and_unnamed(&entry.seats, at) {
                        true => outcome(EntryOutcome::Won),
                        false => tr!("{} won", seat(game, &entry.seats, at)),
                    }
                }
                // A tie for first place. The entry's own outcome may be that of a third seat.
                (Some(one), Some(other))
                    if best.is_some()
                        && entry.outcome.is_over()
                        && [one, other]
                            .iter()
                            .any(|&at| entry.seats[at].person.is_some()) =>
                {
                    outcome(EntryOutcome::Tied)
                }
                _ => outcome(entry.outcome),
            };
            let shown = |score: Option<u32>| score.map_or("?".into(), |it| it.to_string());
            let line: Vec<_> = listed.into_iter().map(shown).collect();
            format!("{result} · {}", line.join("–"))
        }
        alone => {
            let count = alone
                .first()
                .and_then(|seat| seat.score)
                .unwrap_or_default();
            format!("{} · {}", outcome(entry.outcome), score(count, &entry.unit))
        }
    }
}

/// A line for the kind of game, and one for when and how it was played.
pub fn details(game: &dyn HistoryPresenter, row: &HistoryRow) -> String {
    let entry = &row.entry;

    let shown = |word: &&str| !word.starts_with("players=") && *word != entry.mode;
    let words: Vec<_> = entry.setting.split(' ').filter(shown).collect();
    let mut kind = match (entry.mode.as_str(), entry.number, entry.daily_date()) {
        (.., Some(day)) => vec![saved_daily(game, day, entry)],
        (word, Some(number), _) => vec![format!("{} {number}", mode_of(game, word))],
        ("deal", ..) => vec![setting(game, &words.join(" "))],
        (word, ..) => vec![mode_of(game, word), setting(game, &words.join(" "))],
    };
    if entry.seats.len() > 1 || matches!(entry.first_person(), Some(Person::Named(_))) {
        let names = (0..entry.seats.len()).map(|at| seat(game, &entry.seats, at));
        kind.push(names.collect::<Vec<_>>().join(", "));
    }

    let mut facts = vec![date(row.time)];
    if let [alone] = &entry.seats[..]
        && entry.outcome == EntryOutcome::Won
    {
        let memory = alone.memory.map(|percent| tr!("Memory {}%", percent));
        let time = entry.milliseconds.map(|time| clock(time / 1000));
        let par = entry.par.filter(|_| entry.stars > 0);
        facts.extend(
            [par.map(|par| tr!("Par {}", par)), time, memory]
                .into_iter()
                .flatten(),
        );
    }
    facts.extend(first_try(row));
    facts.extend((!row.can_open).then(|| tr!("Result only")));
    format!("{}\n{}", kind.join(" · "), facts.join(" · "))
}

/// All that a row of the list shows, in one line for a screen reader.
pub fn spoken_row(game: &dyn HistoryPresenter, row: &HistoryRow) -> String {
    let mut parts = vec![headline(game, &row.entry)];
    parts.extend(spoken_stars(row.entry.stars));
    parts.push(details(game, row));
    parts.join(", ").replace('\n', ", ").replace(" · ", ", ")
}

/// “First try”, if the game was one.
pub fn first_try(row: &HistoryRow) -> Option<String> {
    row.is_first_try().then(|| tr!("First try"))
}

fn is_lone_and_unnamed(seats: &[Seat], at: usize) -> bool {
    let people = seats.iter().filter(|seat| seat.person.is_some()).count();
    people == 1 && matches!(seats[at].person, Some(Person::Unnamed(_)))
}

fn seat(game: &dyn HistoryPresenter, seats: &[Seat], at: usize) -> String {
    match &seats[at].person {
        Some(Person::Unnamed(_)) if !is_lone_and_unnamed(seats, at) => tr!("Player {}", at + 1),
        Some(person) => self::person(person),
        None => game.term("players", &seats[at].player).unwrap_or_default(),
    }
}

pub fn spoken_stars(count: u8) -> Option<String> {
    (count > 0).then(|| tr!("{n} star" | "{n} stars" % count))
}

pub fn tenths(value: f64) -> String {
    // Translators: what stands between a whole number and its tenths.
    format!("{value:.1}").replace('.', &tr!("decimal mark" => "."))
}

pub fn clock(seconds: i64) -> String {
    let (minutes, seconds) = (seconds / 60, seconds % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// Such as “6 days in a row”.
pub fn streak(days: u32) -> String {
    tr!("{n} day in a row" | "{n} days in a row" % days)
}

/// “Wednesday’s Daily” within a week of the day, and later “Daily of 3 March”.
pub fn daily(date: Date) -> String {
    match days_since(date) {
        0..7 => tr!("{}’s Daily", day(date, "%A")),
        _ => dated_daily(date),
    }
}

/// Such as “Daily of 3 March”.
pub fn dated_daily(date: Date) -> String {
    tr!("Daily of {}", day_and_month(date))
}

/// What the daily of an entry is called.
pub fn saved_daily(game: &dyn HistoryPresenter, date: Date, entry: &Entry) -> String {
    let name = game.daily_name(date, Some(&entry.picture));
    name.map_or_else(|| daily(date), |name| name.join(" · "))
}

/// “Today”, “Yesterday”, or such as “3 March”.
pub fn day_in_words(date: Date) -> String {
    match days_since(date) {
        0 => tr!("Today"),
        1 => tr!("Yesterday"),
        _ => day_and_month(date),
    }
}

/// The local day of that time, in words.
pub fn date(time: Timestamp) -> String {
    day_in_words(clock::now().time_zone().to_datetime(time).date())
}

/// Such as “3 March”, with the year unless it is this one.
pub fn day_and_month(date: Date) -> String {
    let format = match date.year() == clock::now().year() {
        // Translators: a day of this year, in the format of strftime.
        true => tr!("%-d %B"),
        // Translators: a day of another year, in the format of strftime.
        false => tr!("%-d %B %Y"),
    };
    day(date, &format)
}

fn days_since(date: Date) -> i64 {
    clock::now().date().duration_since(date).as_hours() / 24
}

/// A date in a format of strftime.
pub fn day(date: Date, format: &str) -> String {
    let (year, month, day) = (date.year().into(), date.month().into(), date.day().into());
    let time = glib::DateTime::from_utc(year, month, day, 0, 0, 0.0);
    let words = time.and_then(|time| time.format(format));
    words.map(String::from).unwrap_or_default()
}
