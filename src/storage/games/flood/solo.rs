//! A game for one.

use super::format::{self, OriginData, ParData, RulesData, SavedGame, State};
use crate::ai::advisor::{self, Advice};
use crate::ai::puzzles::PuzzleNumber;
use crate::ai::quilts::Quilt;
use crate::controller::flood::modes::solo::{Origin, Snapshot};
use crate::controller::{GameId, Help};
use crate::model::flood::{Board, Deal, Level, MAX_LIMIT, Rules};
use crate::model::grid::Shaped;
use crate::storage::entry::{DAILY, Entry, EntryOutcome, Seat, Visibility};

pub fn entry(game: &Snapshot) -> Entry {
    let (mode, number, level, visibility) = match game.origin {
        Origin::Dealt(deal) => ("deal", None, Some(deal.level), Visibility::Records),
        Origin::Daily(_) | Origin::Quilt(_) => (
            DAILY,
            game.origin.day(),
            Some(Level::default()),
            Visibility::Records,
        ),
        Origin::Puzzle(puzzle) => {
            let number = Some(puzzle.get().into());
            (
                "puzzle",
                number,
                Some(PuzzleNumber::LEVEL),
                Visibility::History,
            )
        }
        Origin::Loaded => ("loaded", None, None, Visibility::Records),
        Origin::Handmade | Origin::Edited(_) => ("drawn", None, None, Visibility::Records),
    };

    let limit = game.rules.limit.unwrap_or(u32::MAX);
    Entry {
        mode: mode.into(),
        number: number.and_then(|number| number.try_into().ok()),
        visibility,
        outcome: outcome(game),
        help: game.help,
        stars: game.stars(),
        // Moves after the limit do not count.
        seats: vec![Seat::new(Seat::HUMAN, game.moves().min(limit))],
        par: game.par.as_ref().map(|par| par.moves.len() as u32),
        proven: game.par.as_ref().is_some_and(|par| par.proven),
        ..format::board_entry(&game.first, level)
    }
}

pub fn parts(game: &Snapshot) -> Vec<String> {
    let Rules { limit, classic } = game.rules;
    let state = State {
        rules: Some(RulesData { limit, classic }),
        position: game.position,
        playing_on: game.playing_on,
        flooded: game.flooded,
        drawn: game.drawn,
        help: format::help_word(game.help),
        par: game.par.as_ref().map(|par| ParData {
            start: par.start.map(format::cell_text),
            moves: par.moves.iter().map(|color| color.digit()).collect(),
            proven: par.proven,
        }),
        ..State::new(&game.first, origin_data(game.origin))
    };
    state.into_parts(&game.first, &game.steps)
}

pub fn snapshot(id: GameId, saved: SavedGame) -> Option<Snapshot> {
    let SavedGame {
        state,
        first,
        steps,
    } = saved;
    let RulesData { limit, classic } = state.rules?;
    if limit.is_some_and(|limit| !(1..=MAX_LIMIT).contains(&limit)) {
        return None;
    }
    let par = match state.par {
        Some(ParData {
            start,
            moves,
            proven,
        }) => Some(Advice {
            start: match start {
                Some(text) => Some(format::cell(&text, first.shape())?),
                None => None,
            },
            moves: format::colors(&moves)?,
            proven,
        }),
        None => None,
    };
    Some(Snapshot {
        id,
        origin: origin(state.origin, &first)?,
        first,
        rules: Rules { limit, classic },
        steps,
        position: state.position,
        playing_on: state.playing_on,
        flooded: state.flooded,
        drawn: state.drawn,
        help: state.help.parse().ok()?,
        par,
    })
}

fn outcome(game: &Snapshot) -> EntryOutcome {
    if game.steps.is_empty() && game.help == Help::None {
        match game.drawn {
            true => EntryOutcome::Drawing,
            false => EntryOutcome::Untouched,
        }
    } else if game.is_won() {
        EntryOutcome::Won
    } else if game.has_ended() {
        EntryOutcome::Lost
    } else {
        EntryOutcome::Unfinished
    }
}

fn origin_data(origin: Origin) -> OriginData {
    match origin {
        Origin::Handmade => OriginData::Handmade,
        Origin::Loaded => OriginData::Loaded,
        Origin::Puzzle(puzzle) => OriginData::Puzzle {
            number: puzzle.get(),
        },
        Origin::Edited(level) => OriginData::Edited {
            level: level.word().into(),
        },
        Origin::Dealt(deal) => OriginData::Dealt {
            level: deal.level.word().into(),
            seed: deal.seed.to_string(),
        },
        Origin::Quilt(quilt) => OriginData::Quilt { day: quilt.day() },
        Origin::Daily(seed) => OriginData::Daily {
            seed: seed.to_string(),
        },
    }
}

fn origin(data: OriginData, board: &Board) -> Option<Origin> {
    Some(match data {
        OriginData::Handmade => Origin::Handmade,
        OriginData::Edited { level } => Origin::Edited(Level::from_word(&level)?),
        _ if !advisor::can_solve(board) => return None,
        OriginData::Loaded => Origin::Loaded,
        // A later version may have more puzzles.
        OriginData::Puzzle { number } => {
            PuzzleNumber::new(number).map_or(Origin::Loaded, Origin::Puzzle)
        }
        OriginData::Dealt { level, seed } => Origin::Dealt(Deal {
            shape: board.shape(),
            colors: Some(board.colors()).filter(|colors| Deal::COLORS.contains(colors))?,
            level: Level::from_word(&level)?,
            seed: seed.parse().ok()?,
            start: board.start(),
        }),
        OriginData::Quilt { day } => Origin::Quilt(Quilt::of_day(day)?),
        OriginData::Daily { seed } => Origin::Daily(seed.parse().ok()?),
    })
}
