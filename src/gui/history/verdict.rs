//! What the history makes of one game. It is worked out on the history's thread.

use tr::tr;

use super::wording;
use crate::controller::{GameId, Help};
use crate::formats::share;
use crate::storage::{History, Kept, Outcome, Reach, Score, Tally, Trend};

#[derive(Default)]
pub struct Verdict {
    pub kept: Option<Kept>,
    new_best: bool,
    streak: u32,
    average: Option<Trend>,
}

impl Verdict {
    pub fn on(history: &History, id: GameId) -> rusqlite::Result<Self> {
        let kept = history.game(id)?;
        let counted = kept.as_ref().filter(|kept| {
            !kept.replay && kept.entry.reach == Reach::Records && kept.entry.outcome.is_finished()
        });
        let mut scores = Vec::new();
        if let Some(Kept { entry, .. }) = counted
            && let Some(person) = entry.first_person()
        {
            scores = history.scores(&entry.game, &entry.setting, person)?;
        }
        // A game that is opened later is judged as it was on its day.
        let own = scores.iter().position(|score| score.id == id);
        scores.truncate(own.map_or(0, |own| own + 1));
        let tally = Tally::of(&scores);
        Ok(Self {
            kept,
            new_best: tally.best_beat_another && tally.best.is_some_and(|best| best.id == id),
            streak: tally.streak,
            average: Trend::of(&scores, |it: &Score| {
                it.margin().filter(|_| it.unit == "moves")
            }),
        })
    }

    pub fn note(&self) -> Option<String> {
        let Kept {
            entry,
            replay,
            to_beat,
            ..
        } = self.kept.as_ref()?;
        let handicap = match (entry.outcome, entry.help) {
            _ if entry.reach != Reach::Records => None,
            (Outcome::Drawing, _) => None,
            (Outcome::GaveUp, _) => Some(tr!("Given up")),
            _ if *replay => Some(tr!("Replay: sets no record")),
            (_, Help::None) => None,
            (_, Help::Undo) => Some(tr!("With undo: sets no record")),
            (_, Help::Hint | Help::Solution) => Some(tr!("With help: sets no record")),
        };
        let challenge = to_beat.as_ref().and_then(|score| score.parse().ok());
        let challenge = challenge.map(|score| {
            let own = entry.seats.first().and_then(|seat| seat.score);
            let own = own.filter(|_| entry.outcome == Outcome::Won);
            let (count, words) = match score {
                share::Score::Moves(count) => (Some(count), wording::score(count, "moves")),
                share::Score::Turns(count) => (Some(count), wording::score(count, "turns")),
                share::Score::Seats(_) => (None, score.to_string()),
            };
            match own.zip(count) {
                Some((own, count)) if own < count => tr!("You beat {}", words),
                _ => tr!("To beat: {}", words),
            }
        });
        Some(joined([challenge, handicap]))
    }

    pub fn praise(&self) -> String {
        let entry = self.kept.as_ref().map(|kept| &kept.entry);
        let can_be_lost = entry.is_some_and(|entry| entry.unit != "turns");
        let average = self.average.filter(|average| average.games > 1);
        joined([
            self.new_best.then(|| tr!("New best")),
            (self.streak > 1 && can_be_lost).then(|| tr!("{} wins in a row", self.streak)),
            average.map(|it| tr!("Lately {} over par", wording::tenths(it.now))),
        ])
    }
}

fn joined<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
