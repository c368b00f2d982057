//! One game's line in the records.

use std::cmp::Ordering;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Change;
use crate::ai::opponent::perfect_turns;
use crate::controller::concentration::{self, Seat};
use crate::controller::flood::{self, Origin};
use crate::controller::{Attempt, GameKind};
use crate::model::concentration::{MAX_PLAYERS, MatchRule, Turn};
use crate::model::flood::{Level, Standing, Status, Step};
use crate::model::grid::Grid;
use crate::storage::format::flood::{rows, steps_data};
use crate::storage::format::{Document, fingerprint};

/// What makes games comparable. The words are those of the command language.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Setting {
    Flood {
        width: usize,
        height: usize,
        colors: u8,
        /// `None` for a board that was loaded or made by hand.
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

impl Setting {
    pub fn game(&self) -> GameKind {
        match self {
            Self::Flood { .. } => GameKind::Flood,
            Self::Concentration { .. } => GameKind::Concentration,
        }
    }

    /// Whether the score is pairs against a rival's, where more is better, and not moves or turns.
    pub fn has_rivals(&self) -> bool {
        matches!(self, Self::Concentration { players, .. } if players.len() > 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// The fingerprint of the first board or of the cards.
    pub(super) deal: String,
    /// In seconds since 1970.
    time: i64,
    pub setting: Setting,
    pub outcome: Outcome,
    pub helped: bool,
    /// Moves, turns, or against rivals the pairs taken.
    pub score: u32,
    /// Par, perfect memory's turns, or the pairs of the best rival.
    pub par: Option<u32>,
    /// False if par is only the best found.
    pub proven: bool,
    /// Of an unfinished game: how many steps it had taken, and their fingerprint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    trail: Option<(usize, String)>,
}

/// An entry, with the steps that tell whether it is the first try at its deal.
pub struct Try {
    pub(super) entry: Entry,
    steps: Steps,
}

enum Steps {
    Flood(Vec<Step>),
    Concentration(Vec<(usize, usize)>),
}

impl Steps {
    fn trail(&self, count: usize) -> Option<(usize, String)> {
        let mark = match self {
            Self::Flood(steps) => fingerprint(&steps_data(steps.get(..count)?)),
            Self::Concentration(flips) => fingerprint(&flips.get(..count)?),
        };
        Some((count, mark))
    }

    fn len(&self) -> usize {
        match self {
            Self::Flood(steps) => steps.len(),
            Self::Concentration(flips) => flips.len(),
        }
    }
}

impl Try {
    /// Whether this takes up a game that was put aside. A fresh start that repeats its every
    /// step knows no more than it did, so that is the same try too.
    pub(super) fn continues(&self, old: &Entry) -> bool {
        old.setting == self.entry.setting
            && old
                .trail
                .as_ref()
                .is_some_and(|(count, _)| self.steps.trail(*count) == old.trail)
    }
}

impl Entry {
    /// The change that counts an attempt. A game without a person has none.
    pub(in crate::storage) fn of(attempt: &Attempt, now: Timestamp) -> Option<Change> {
        let mut counted = match attempt {
            Attempt::Flood(game, standing) => of_flood(game, standing, now),
            Attempt::Concentration(game) => of_concentration(game, now)?,
        };
        if counted.entry.outcome == Outcome::Unfinished {
            counted.entry.trail = counted.steps.trail(counted.steps.len());
        }
        Some(Change::Count(counted))
    }

    pub fn time(&self) -> Timestamp {
        Timestamp::from_second(self.time).unwrap_or_default()
    }

    /// Whether the game can set a record.
    pub fn is_unaided_win(&self) -> bool {
        self.outcome == Outcome::Won && !self.helped
    }

    /// The score less par. A game of Flood It has one only if it was won.
    pub fn margin(&self) -> Option<i64> {
        let is_complete = match self.outcome {
            Outcome::Won => true,
            Outcome::Lost | Outcome::Drawn => self.setting.has_rivals(),
            Outcome::Unfinished => false,
        };
        Some(i64::from(self.score) - i64::from(self.par.filter(|_| is_complete)?))
    }

    /// A board that was left with help but without a move has had its first try, but was not played.
    pub(super) fn was_played(&self) -> bool {
        self.outcome != Outcome::Unfinished || self.score > 0 || !self.helped
    }

    pub(super) fn is_sound(&self) -> bool {
        match &self.setting {
            Setting::Flood { level, .. } => level
                .as_deref()
                .is_none_or(|word| Level::from_word(word).is_some()),
            Setting::Concentration { rule, players, .. } => {
                MatchRule::from_word(rule).is_some()
                    && (1..=MAX_PLAYERS).contains(&players.len())
                    && players.iter().all(|word| Seat::from_word(word).is_some())
            }
        }
    }
}

fn of_flood(game: &flood::Snapshot, standing: &Standing, now: Timestamp) -> Try {
    let level = match game.origin {
        Origin::Dealt(deal) => Some(deal.level),
        Origin::Daily(_) => Some(Level::default()),
        Origin::Handmade | Origin::Loaded | Origin::Edited(_) => None,
    };
    let entry = Entry {
        deal: fingerprint(&rows(&game.first)),
        time: now.as_second(),
        setting: Setting::Flood {
            width: game.first.width(),
            height: game.first.height(),
            colors: game.first.colors(),
            level: level.map(|level| level.word().into()),
        },
        outcome: match standing.status {
            Status::Playing => Outcome::Unfinished,
            Status::Won => Outcome::Won,
            Status::Lost | Status::PlayingOn | Status::FloodedLate => Outcome::Lost,
        },
        // To paint cells during a game is help too.
        helped: game.helped || game.steps.iter().any(|step| step.color().is_none()),
        score: match standing.status {
            Status::Playing => game.steps.iter().filter_map(Step::color).count() as u32,
            _ => standing.moves,
        },
        par: game.par.as_ref().map(|par| par.moves.len() as u32),
        proven: game.par.as_ref().is_some_and(|par| par.proven),
        trail: None,
    };
    let steps = Steps::Flood(game.steps[..game.position].to_vec());
    Try { entry, steps }
}

/// The result is that of the first person at the table.
fn of_concentration(snapshot: &concentration::Snapshot, now: Timestamp) -> Option<Try> {
    let seat = snapshot
        .deal
        .seats
        .iter()
        .position(|&seat| seat == Seat::Human)?;
    let (game, data) = (snapshot.replayed().ok()?, snapshot.to_data());
    let mut rivals = game.scores().to_vec();
    let pairs = rivals.remove(seat);
    let best_rival = rivals.into_iter().max();
    let entry = Entry {
        deal: fingerprint(&data.cards),
        time: now.as_second(),
        setting: Setting::Concentration {
            width: snapshot.deal.shape.width(),
            height: snapshot.deal.shape.height(),
            rule: data.rule,
            players: data.players,
        },
        outcome: match (game.turn(), Some(pairs).cmp(&best_rival)) {
            (Turn::Over(_), Ordering::Greater) => Outcome::Won,
            (Turn::Over(_), Ordering::Equal) => Outcome::Drawn,
            (Turn::Over(_), Ordering::Less) => Outcome::Lost,
            _ => Outcome::Unfinished,
        },
        helped: false,
        score: best_rival.map_or((game.flips().len() / 2) as u32, |_| pairs),
        par: best_rival.or_else(|| Some(perfect_turns(game.layout(), game.flips()))),
        proven: true,
        trail: None,
    };
    let steps = Steps::Concentration(data.flips);
    Some(Try { entry, steps })
}
