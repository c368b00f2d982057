//! Version 1's `flood.json`.

use serde::Deserialize;

use crate::ai::advisor;
use crate::controller::flood::Snapshot;
use crate::controller::{GameId, Help};
use crate::model::flood::{Board, Color, Start, Step};
use crate::model::grid::Grid;
use crate::storage::games::flood;
use crate::storage::games::flood::format::{
    self, OriginData, ParData, RulesData, SavedGame, State,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Data {
    board: Vec<String>,
    colors: u8,
    origin: OriginData,
    game: Option<Game>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Game {
    limit: Option<u32>,
    classic: bool,
    steps: Vec<Steps>,
    position: usize,
    playing_on: bool,
    helped: bool,
    par: Option<ParData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Steps {
    /// A step for each digit.
    Moves(String),
    /// One step: each cell's row, column and colour.
    Edit(Vec<(u16, u16, u8)>),
}

pub fn snapshot(data: Data) -> Option<Snapshot> {
    let first = format::board(&data.board, data.colors)?;
    let has_begun = data.game.is_some();
    let game = data.game.unwrap_or_default();
    let steps = steps(game.steps, &first)?;
    let helped = game.helped || steps.iter().any(|step| step.color().is_none());
    let is_handmade = matches!(
        data.origin,
        OriginData::Handmade | OriginData::Edited { .. }
    );
    let state = State {
        colors: data.colors,
        start: Start::default().word().into(),
        origin: data.origin,
        rules: has_begun.then_some(RulesData {
            limit: game.limit,
            classic: game.classic,
        }),
        position: game.position,
        playing_on: game.playing_on,
        flooded: false,
        drawn: is_handmade && !first.is_one_color(),
        help: format::help_word(if helped { Help::Used } else { Help::None }),
        par: game.par,
    };
    let mut saved = flood::snapshot(GameId::fresh(), SavedGame::new(state, first, steps)?)?;
    // A huge board would hold the import up. It is checked when it is opened, like any other game.
    if advisor::can_solve(saved.first_board()) {
        saved.is_legal().then_some(())?;
        if let Snapshot::Solo(game) = &mut saved {
            let mut board = game.first.clone();
            for step in &game.steps {
                step.apply(&mut board);
            }
            game.flooded = board.is_one_color();
        }
    }
    Some(saved)
}

fn steps(data: Vec<Steps>, board: &Board) -> Option<Vec<Step>> {
    let cell = |(row, column, color): (u16, u16, u8)| {
        let at = board.coord(column.into(), row.into());
        at.zip(Color::new(color))
    };
    let mut steps = Vec::new();
    for run in data {
        match run {
            Steps::Moves(digits) => steps.extend(format::moves(&digits)?),
            Steps::Edit(mut cells) => {
                // An edit is in reading order. Of two colours for one cell, the last holds.
                cells.reverse();
                cells.sort_by_key(|&(row, column, _)| (row, column));
                cells.dedup_by_key(|&mut (row, column, _)| (row, column));
                steps.push(Step::Edit(
                    cells.into_iter().map(cell).collect::<Option<_>>()?,
                ));
            }
        }
    }
    Some(steps)
}
