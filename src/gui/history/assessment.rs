//! Compares one game with the player's earlier ones. This runs on the storage thread.

use tr::tr;

use super::trend::Trend;
use super::wording;
use crate::controller::GameId;
use crate::formats::share;
use crate::storage::{EntryOutcome, History, HistoryRow, Visibility};

#[derive(Default)]
pub struct GameAssessment {
    pub row: Option<HistoryRow>,
    new_best: bool,
    average: Option<Trend>,
}

impl GameAssessment {
    pub fn of(history: &History, id: GameId) -> rusqlite::Result<Self> {
        let row = history.game(id)?;
        let counted = row
            .as_ref()
            .filter(|row| row.is_first_try() && row.entry.visibility == Visibility::Records);
        let mut new_best = false;
        let mut average = None;
        if let Some(row @ HistoryRow { entry, .. }) = counted
            && let Some(person) = entry.first_person()
        {
            let margins = history.margins(row, person, Trend::SPAN as u32)?;
            // A first win has beaten nothing.
            new_best =
                margins.len() > 1 && history.best(&entry.game, &entry.setting, person)? == Some(id);
            if entry.unit == "moves" {
                average = Trend::of(margins.into_iter().map(|margin| margin as f64));
            }
        }
        Ok(Self {
            row,
            new_best,
            average,
        })
    }

    /// The score to beat, if a shared line started the game.
    pub fn note(&self) -> Option<String> {
        let HistoryRow { entry, to_beat, .. } = self.row.as_ref()?;
        let score = to_beat.as_ref()?.parse().ok()?;
        let own = entry.seats.first().and_then(|seat| seat.score);
        let own = own.filter(|_| entry.outcome == EntryOutcome::Won);
        let (count, words) = match score {
            share::Score::Moves(count) => (Some(count), wording::score(count, "moves")),
            share::Score::Turns(count) => (Some(count), wording::score(count, "turns")),
            share::Score::Seats(_) => (None, score.to_string()),
        };
        Some(match own.zip(count) {
            Some((own, count)) if own < count => tr!("You beat {}", words),
            _ => tr!("To beat: {}", words),
        })
    }

    pub fn praise(&self) -> String {
        let average = self.average.filter(|average| average.games > 1);
        joined([
            self.row.as_ref().and_then(wording::first_try),
            self.new_best.then(|| tr!("New best")),
            average.map(|it| tr!("Lately {} over par", wording::tenths(it.now))),
        ])
    }
}

fn joined<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
