//! A saved game of Flood It: its state, its first board, and then its steps. Each mode has a file.

mod duel;
mod editor;
pub mod format;
mod solo;
#[cfg(test)]
mod tests;

use self::format::{SavedGame, State};
use crate::controller::GameId;
use crate::controller::flood::Snapshot;
use crate::storage::entry::{Entry, Saved};

impl Saved for Snapshot {
    const GAME: &str = format::GAME;

    fn id(&self) -> GameId {
        self.id()
    }

    fn entry(&self) -> Entry {
        match self {
            Self::Editor(drawing) => editor::entry(drawing),
            Self::Solo(game) => solo::entry(game),
            Self::Duel(game) => duel::entry(game),
        }
    }

    fn parts(&self) -> Vec<String> {
        match self {
            Self::Editor(drawing) => editor::parts(drawing),
            Self::Solo(game) => solo::parts(game),
            Self::Duel(game) => duel::parts(game),
        }
    }

    fn from_parts(id: GameId, parts: &[String]) -> Option<Self> {
        match SavedGame::read(parts) {
            Some(saved) => snapshot(id, saved),
            None => duel::snapshot(id, SavedGame::read(parts)?).map(Self::Duel),
        }
    }

    fn again(self) -> Self {
        self.afresh()
    }
}

/// A game for one, or without rules a drawing. The two have the same kinds of origin.
pub fn snapshot(id: GameId, saved: SavedGame) -> Option<Snapshot> {
    match saved.state {
        State { rules: Some(_), .. } => solo::snapshot(id, saved).map(Snapshot::Solo),
        State { rules: None, .. } => editor::snapshot(id, saved).map(Snapshot::Editor),
    }
}
