//! The records in words.

use gtk::glib;
use tr::tr;

use crate::controller::Seat;
use crate::gui::flood::certainty;
use crate::gui::flood::level_name;
use crate::gui::seats::name as seat_name;
use crate::model::concentration::MatchRule;
use crate::model::flood::Level;
use crate::storage::records::{Entry, Outcome, Setting, Tally};

/// A headline number.
pub struct Figure {
    pub name: String,
    pub value: String,
    pub detail: String,
}

pub fn setting(setting: &Setting) -> String {
    let parts = match setting {
        Setting::Flood {
            width,
            height,
            colors,
            level,
        } => vec![
            format!("{width}×{height}"),
            tr!("{n} colour" | "{n} colours" % *colors),
            level
                .as_deref()
                .and_then(Level::from_word)
                .map_or_else(|| tr!("Own boards"), level_name),
        ],
        Setting::Concentration {
            width,
            height,
            rule,
            players,
        } => {
            let seats: Vec<_> = players
                .iter()
                .filter_map(|word| Seat::from_word(word))
                .map(seat_name)
                .collect();
            let seats = if setting.has_rivals() {
                seats.join(", ")
            } else {
                tr!("Alone")
            };
            let mut parts = vec![format!("{width}×{height}"), seats];
            parts.extend((rule == MatchRule::Color.word()).then(|| tr!("By colour")));
            parts
        }
    };
    parts.join(" · ")
}

/// What an entry's margin measures.
pub fn measure(setting: &Setting) -> String {
    match setting {
        Setting::Flood { .. } => tr!("Moves over Par"),
        _ if setting.has_rivals() => tr!("Lead in Pairs"),
        Setting::Concentration { .. } => tr!("Turns over Perfect Memory"),
    }
}

pub fn margin(margin: i64) -> String {
    match margin {
        0 => "0".into(),
        1.. => format!("+{margin}"),
        _ => format!("−{}", -margin),
    }
}

pub fn figures(results: &[Entry]) -> [Figure; 4] {
    let tally = Tally::of(results);
    let share = 100 * tally.won / tally.played.max(1);
    let figure = |name, value: &dyn ToString, detail| Figure {
        name,
        value: value.to_string(),
        detail,
    };
    let best = tally.best.as_ref();
    [
        figure(
            tr!("Played"),
            &tally.played,
            results
                .first()
                .map(|first| tr!("Since {}", date(first)))
                .unwrap_or_default(),
        ),
        figure(
            tr!("Won"),
            &tally.won,
            match tally.helped {
                0 => tr!("{}% of games", share),
                helped => tr!("{}%, {n} with help" | "{}%, {n} with help" % helped, share),
            },
        ),
        figure(
            tr!("Streak"),
            &tally.streak,
            tr!("Longest: {}", tally.best_streak),
        ),
        figure(
            tr!("Best"),
            &best.map_or("–".into(), achievement),
            best.map_or_else(|| tr!("None yet"), score),
        ),
    ]
}

/// A margin as a headline, where a bare 0 would look like a failure.
fn achievement(entry: &Entry) -> String {
    match (entry.margin().unwrap_or_default(), &entry.setting) {
        (0, Setting::Flood { .. }) => tr!("Par"),
        (0, Setting::Concentration { .. }) => tr!("Perfect"),
        (other, _) => margin(other),
    }
}

pub fn outcome(entry: &Entry) -> String {
    match (entry.outcome, entry.helped) {
        (Outcome::Won, false) => tr!("Won"),
        (Outcome::Won, true) => tr!("Won with help"),
        (Outcome::Lost, false) => tr!("Lost"),
        (Outcome::Lost, true) => tr!("Lost with help"),
        (Outcome::Drawn, _) => tr!("game result" => "Draw"),
        (Outcome::Unfinished, _) => tr!("Unfinished"),
    }
}

pub fn score(entry: &Entry) -> String {
    let score = entry.score;
    match (&entry.setting, entry.par) {
        (Setting::Flood { .. }, None) => tr!("{n} move" | "{n} moves" % score),
        (Setting::Flood { .. }, Some(par)) => {
            tr!(
                "{n} move, par {} ({})" | "{n} moves, par {} ({})" % score,
                par,
                certainty(entry.proven)
            )
        }
        (setting, Some(rival)) if setting.has_rivals() => {
            tr!("{n} pair to {}" | "{n} pairs to {}" % score, rival)
        }
        (_, Some(perfect)) if entry.outcome == Outcome::Won => {
            tr!(
                "{n} turn, perfect memory {}" | "{n} turns, perfect memory {}" % score,
                perfect
            )
        }
        _ => tr!("{n} turn" | "{n} turns" % score),
    }
}

pub fn date(entry: &Entry) -> String {
    // Translators: a short date, in the format of strftime.
    let format = tr!("%-d %b %Y");
    let time = glib::DateTime::from_unix_local(entry.time().as_second());
    time.and_then(|time| time.format(&format))
        .map(String::from)
        .unwrap_or_default()
}
