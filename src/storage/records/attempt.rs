//! Turns a game into its entry, and tells whether it goes on with an earlier one.

use std::cmp::Ordering;

use jiff::Timestamp;

use super::{Entry, Outcome, Setting};
use crate::ai::opponent::perfect_turns;
use crate::ai::solver::Cancel;
use crate::controller::flood::{self, Origin};
use crate::controller::{Seat, concentration};
use crate::model::concentration::Turn;
use crate::model::flood::{Level, Standing, Status, Step};
use crate::model::grid::Grid;
use crate::storage::format::flood::{rows, steps_data};
use crate::storage::format::{Document, fingerprint};

/// A game that was begun, and has ended or made way for another.
pub enum Attempt {
    Flood(flood::Snapshot),
    Concentration(concentration::Snapshot),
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
    /// A game without a person is no try.
    pub fn of(attempt: &Attempt, now: Timestamp) -> Option<Self> {
        let mut counted = match attempt {
            Attempt::Flood(game) => of_flood(
                game,
                &game.replay(&Cancel::default()).ok()?.standing()?,
                now,
            ),
            Attempt::Concentration(game) => of_concentration(game, now)?,
        };
        if counted.entry.outcome == Outcome::Unfinished {
            counted.entry.trail = counted.steps.trail(counted.steps.len());
        }
        Some(counted)
    }

    /// Whether this takes up a game that was put aside. A fresh start that repeats its every
    /// step knows no more than it did, so that is the same try too. With help, which sets no
    /// record, the steps may differ, as they do after an undo.
    pub(super) fn continues(&self, old: &Entry) -> bool {
        let repeats = |(count, _): &(usize, String)| self.steps.trail(*count) == old.trail;
        old.setting == self.entry.setting
            && old
                .trail
                .as_ref()
                .is_some_and(|trail| self.entry.helped || repeats(trail))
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
