//! A duel, whose steps are both players' moves in turn.

use serde::{Deserialize, Serialize};

use super::format::{self, SavedGame, State};
use crate::ai::advisor;
use crate::controller::flood::modes::duel::{Setup, Snapshot};
use crate::controller::{self, GameId, Help};
use crate::model::duel::Player;
use crate::model::flood::Step;
use crate::model::grid::Shaped;
use crate::storage::entry::{Entry, EntryOutcome, Seat};
use crate::storage::games::{fingerprint, picture};

const MODE: &str = "duel";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum OriginData {
    Duel {
        players: [String; 2],
        seed: String,
        dealt: bool,
    },
}

pub fn parts(duel: &Snapshot) -> Vec<String> {
    let origin = OriginData::Duel {
        players: duel.setup.seats.map(|seat| seat.word().into()),
        seed: duel.setup.seed.to_string(),
        dealt: duel.setup.dealt,
    };
    let state = State {
        position: duel.position,
        flooded: duel.has_ended,
        help: format::help_word(duel.help),
        ..State::new(&duel.first, origin)
    };
    let steps: Vec<_> = duel.moves.iter().copied().map(Step::Move).collect();
    state.into_parts(&duel.first, &steps)
}

pub fn snapshot(id: GameId, saved: SavedGame<OriginData>) -> Option<Snapshot> {
    if !advisor::can_solve(&saved.first) {
        return None;
    }
    let OriginData::Duel {
        players,
        seed,
        dealt,
    } = saved.state.origin;
    let [first, second] = players.map(|word| controller::Seat::from_word(&word));
    Some(Snapshot {
        id,
        first: saved.first,
        setup: Setup {
            seats: [first?, second?],
            seed: seed.parse().ok()?,
            dealt,
        },
        moves: saved.steps.iter().map(Step::color).collect::<Option<_>>()?,
        position: saved.state.position,
        help: saved.state.help.parse().ok()?,
        has_ended: saved.state.flooded,
    })
}

pub fn entry(duel: &Snapshot) -> Entry {
    let setup = duel.setup;
    let is_person = |player| setup.seat(player) == controller::Seat::Human;
    // A rematch swaps the seats, and belongs to the same records.
    let mut order = Player::BOTH;
    order.sort_by_key(|&player| !is_person(player));
    let players = order.map(|player| setup.seat(player).word()).join(",");
    let shape = duel.first.shape();
    let colors = duel.first.colors();
    let entry = Entry {
        game: format::GAME.into(),
        mode: MODE.into(),
        setting: format!("{MODE} {shape} colors={colors} players={players}"),
        deal: fingerprint(&(MODE, duel.first.to_string(), is_person(Player::BOTH[0]))),
        help: duel.help,
        unit: "cells".into(),
        picture: picture(&duel.first),
        ..Entry::default()
    };
    let Ok(game) = duel.replay() else {
        return entry;
    };
    let last = game.positions().last().filter(|it| it.outcome().is_some());
    let position = last.unwrap_or(game.position());
    let seat = |player| Seat::new(setup.seat(player).word(), position.score(player) as u32);
    let [own, rival] = order.map(|player| position.score(player) as u32);
    let has_moved = (0..duel.moves.len()).any(|made| is_person(Player::of_move(made)));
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
