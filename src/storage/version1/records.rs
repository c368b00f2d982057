//! Version 1's `records.json`.

use jiff::Timestamp;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::controller::{self, GameId, Help};
use crate::model::concentration::{MAX_PLAYERS, MatchRule};
use crate::model::flood::Level;
use crate::model::grid::Shape;
use crate::storage::entry::{Entry, EntryOutcome, PageDetails, Saved, Seat};
use crate::storage::games::{concentration, flood};
use crate::storage::history::{GameToSave, Imported};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    results: Vec<Record>,
    cleared: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    deal: String,
    time: i64,
    setting: Setting,
    outcome: String,
    helped: bool,
    score: u32,
    /// Against rivals, the pairs of the best of them.
    par: Option<u32>,
    proven: bool,
    #[serde(rename = "trail")]
    _trail: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Setting {
    Flood {
        width: usize,
        height: usize,
        colors: u8,
        level: Option<String>,
    },
    Concentration {
        width: usize,
        height: usize,
        #[serde(rename = "match")]
        rule: String,
        players: Vec<String>,
    },
}

pub fn import(records: Records) -> Option<Imported> {
    let mut imported = Imported {
        games: Vec::new(),
        tried: records.cleared,
    };
    for record in records.results {
        // A board that was left with help but without a move has had its try, but was not played.
        if record.outcome == "unfinished" && record.score == 0 && record.helped {
            imported.tried.push(record.deal);
            continue;
        }
        let draft = GameToSave {
            time: Timestamp::from_second(record.time).unwrap_or_default(),
            entry: entry(record)?,
            parts: Vec::new(),
            details: PageDetails::default(),
            date: None,
        };
        imported.games.push((GameId::fresh(), draft));
    }
    Some(imported)
}

/// A record has the score of the first person at the table.
pub fn own_score(seats: &[Seat]) -> Option<u32> {
    seats.iter().find(|seat| seat.player == Seat::HUMAN)?.score
}

fn entry(record: Record) -> Option<Entry> {
    let entry = Entry {
        mode: "deal".into(),
        deal: record.deal,
        outcome: match record.outcome.as_str() {
            "won" => EntryOutcome::Won,
            "lost" => EntryOutcome::Lost,
            "drawn" => EntryOutcome::Tied,
            "unfinished" => EntryOutcome::Unfinished,
            _ => return None,
        },
        help: if record.helped {
            Help::Used
        } else {
            Help::None
        },
        par: record.par,
        proven: record.proven,
        ..Entry::default()
    };
    Some(match record.setting {
        Setting::Flood {
            width,
            height,
            colors,
            level,
        } => {
            let level = level.map_or(Some(None), |word| Level::from_word(&word).map(Some))?;
            let stars = controller::flood::modes::solo::stars(record.score, record.par);
            Entry {
                game: controller::flood::Snapshot::GAME.into(),
                mode: level.map_or("loaded", |_| "deal").into(),
                setting: flood::format::setting(Shape::new(width, height)?, colors, level),
                stars: stars * u8::from(entry.outcome == EntryOutcome::Won),
                seats: vec![Seat::new(Seat::HUMAN, record.score)],
                unit: "moves".into(),
                ..entry
            }
        }
        Setting::Concentration {
            width,
            height,
            rule,
            players,
        } => {
            let (shape, rule) = (Shape::new(width, height)?, MatchRule::from_word(&rule)?);
            Entry {
                game: controller::concentration::Snapshot::GAME.into(),
                setting: concentration::setting(shape, &players, rule),
                seats: seats(&players, record.score, record.par)?,
                unit: concentration::unit(players.len()).into(),
                ..entry
            }
        }
    })
}

fn seats(players: &[String], own: u32, best_rival: Option<u32>) -> Option<Vec<Seat>> {
    let person = players.iter().position(|player| player == Seat::HUMAN)?;
    let seat = |(index, player): (usize, &String)| Seat {
        score: match index == person {
            true => Some(own),
            false => best_rival.filter(|_| players.len() == 2),
        },
        ..Seat::new(player, 0)
    };
    (players.len() <= MAX_PLAYERS).then(|| players.iter().enumerate().map(seat).collect())
}
