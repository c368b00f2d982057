//! What a duel adds to a saved game of Flood It.

use serde::{Deserialize, Serialize};

use super::{fingerprint, picture};
use crate::controller::flood::Snapshot;
use crate::controller::flood::duel::Setup;
use crate::controller::{self, Help, Protocol, flood::FloodIt};
use crate::model::duel::Player;
use crate::model::grid::Shaped;
use crate::storage::entry::{Entry, EntryOutcome, Seat};

const MODE: &str = "duel";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetupData {
    players: [String; 2],
    seed: String,
    dealt: bool,
}

impl From<Setup> for SetupData {
    fn from(setup: Setup) -> Self {
        Self {
            players: setup.seats.map(|seat| seat.word().into()),
            seed: setup.seed.to_string(),
            dealt: setup.dealt,
        }
    }
}

impl SetupData {
    pub fn read(self) -> Option<Setup> {
        let [first, second] = self.players.map(|word| controller::Seat::from_word(&word));
        Some(Setup {
            seats: [first?, second?],
            seed: self.seed.parse().ok()?,
            dealt: self.dealt,
        })
    }
}

pub fn entry(duel: &Snapshot, setup: Setup) -> Entry {
    let is_person = |player| setup.seat(player) == controller::Seat::Human;
    // A rematch swaps the seats, and belongs to the same records.
    let mut order = Player::BOTH;
    order.sort_by_key(|&player| !is_person(player));
    let players = order.map(|player| setup.seat(player).word()).join(",");
    let (shape, colors) = (duel.first.shape(), duel.first.colors());
    let entry = Entry {
        game: FloodIt::WORD.into(),
        mode: MODE.into(),
        setting: format!("{MODE} {shape} colors={colors} players={players}"),
        deal: fingerprint(&(MODE, duel.first.to_string(), is_person(Player::BOTH[0]))),
        help: duel.help,
        unit: "cells".into(),
        picture: picture(&duel.first),
        ..Entry::default()
    };
    let Ok(game) = duel.replay_duel() else {
        return entry;
    };
    let last = game.positions().last().filter(|it| it.outcome().is_some());
    let position = last.unwrap_or(game.position());
    let seat = |player| Seat::new(setup.seat(player).word(), position.score(player) as u32);
    let [own, rival] = order.map(|player| position.score(player) as u32);
    let has_moved = (0..duel.steps.len()).any(|made| is_person(Player::of_move(made)));
    Entry {
        outcome: match last {
            Some(_) => EntryOutcome::against(own, rival),
            None if has_moved || duel.help != Help::None => EntryOutcome::Unfinished,
            None => EntryOutcome::Untouched,
        },
        seats: order.map(seat).into(),
        picture: picture(position.board()),
        ..entry
    }
}
