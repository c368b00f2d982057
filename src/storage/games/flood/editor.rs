//! A drawing, which is saved as a board with no rules and no steps.

use super::format::{OriginData, SavedGame, State, board_entry};
use crate::controller::GameId;
use crate::controller::flood::modes::editor::Snapshot;
use crate::storage::entry::{Entry, EntryOutcome};

pub fn entry(drawing: &Snapshot) -> Entry {
    Entry {
        outcome: if drawing.drawn {
            EntryOutcome::Drawing
        } else {
            EntryOutcome::Untouched
        },
        ..board_entry(&drawing.board, None)
    }
}

pub fn parts(drawing: &Snapshot) -> Vec<String> {
    let state = State {
        drawn: drawing.drawn,
        ..State::new(&drawing.board, OriginData::Handmade)
    };
    state.into_parts(&drawing.board, &[])
}

pub fn snapshot(id: GameId, saved: SavedGame) -> Option<Snapshot> {
    saved.steps.is_empty().then_some(Snapshot {
        id,
        board: saved.first,
        drawn: saved.state.drawn,
    })
}
