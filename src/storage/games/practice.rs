//! Practice in the history. Its positions are the reviewed mistakes of the games, and each answer
//! is a hidden entry, whose number stands for the position.

use std::collections::HashSet;

use rusqlite::Result;

use super::fingerprint;
use crate::ai::practice::Try;
use crate::ai::reasons::Idea;
use crate::ai::review::Review;
use crate::controller::GameId;
use crate::controller::flood::Snapshot;
use crate::model::flood::{Board, Color, Start};
use crate::storage::entry::{Entry, EntryOutcome, Saved, SavedMistake, SavedReview, Visibility};
use crate::storage::history::{Filter, History};

const MODE: &str = "practice";
/// Only the latest mistakes are practised.
const MOST_POSITIONS: u32 = 200;
const MOST_TRIES: u32 = 10 * MOST_POSITIONS;

/// A position in which the player made a mistake.
#[derive(Clone, Debug)]
pub struct Misplay {
    pub game: GameId,
    pub key: i64,
    pub board: Board,
    pub played: Color,
    pub idea: Option<Idea>,
}

pub struct Answer {
    id: GameId,
    key: i64,
    color: Color,
    right: bool,
}

impl Answer {
    pub fn new(key: i64, color: Color, right: bool) -> Self {
        let id = GameId::fresh();
        Self {
            id,
            key,
            color,
            right,
        }
    }
}

impl Saved for Answer {
    const GAME: &str = Snapshot::GAME;

    fn id(&self) -> GameId {
        self.id
    }

    fn entry(&self) -> Entry {
        Entry {
            game: Self::GAME.into(),
            mode: MODE.into(),
            number: Some(self.key),
            deal: MODE.into(),
            visibility: Visibility::Hidden,
            outcome: if self.right {
                EntryOutcome::Won
            } else {
                EntryOutcome::Lost
            },
            ..Entry::default()
        }
    }

    fn parts(&self) -> Vec<String> {
        vec![self.color.to_string()]
    }

    /// An answer is never opened: its entry says all that is needed.
    fn from_parts(_: GameId, _: &[String]) -> Option<Self> {
        None
    }

    fn again(self) -> Self {
        self
    }
}

/// The same for one position, in whichever game it came up.
pub fn key_of(board: &Board) -> i64 {
    let start = match (board.start(), board.origin()) {
        (Start::Choose, Some(at)) => format!("{},{}", at.y(), at.x()),
        (start, _) => start.word().into(),
    };
    let digits = fingerprint(&(board.to_string(), start));
    u64::from_str_radix(&digits, 16).map_or(0, u64::cast_signed)
}

/// The moves of a complete review that are proven good or bad, and the mistakes among them.
pub fn summary(review: &Review) -> SavedReview {
    let is_proven = |position| review.finish(position).is_some_and(|finish| finish.proven);
    let is_judged =
        |&at: &usize| review.steps()[at].color().is_some() && is_proven(at) && is_proven(at + 1);
    let proven = review
        .mistakes()
        .filter(|mistake| is_judged(&mistake.position));
    let mistakes = proven.map(|mistake| SavedMistake {
        position: mistake.position as u32,
        played: mistake.exercise.played().to_string(),
        better: mistake.exercise.reason.color().to_string(),
        idea: mistake
            .exercise
            .reason
            .idea()
            .map(|idea| <&str>::from(idea).into()),
    });
    SavedReview {
        moves: (0..review.steps().len()).filter(is_judged).count() as u32,
        mistakes: mistakes.collect(),
    }
}

pub fn idea_of(mistake: &SavedMistake) -> Option<Idea> {
    mistake.idea.as_ref()?.parse().ok()
}

/// Those of the last game first, and each position once.
pub fn misplays(history: &History) -> Result<Vec<Misplay>> {
    let mistakes = history.mistakes(Snapshot::GAME, MOST_POSITIONS)?;
    let mut misplays = Vec::new();
    let mut seen = HashSet::new();
    for of_game in mistakes.chunk_by(|a, b| a.0 == b.0) {
        let id = of_game[0].0;
        let Some(Snapshot::Solo(game)) = Snapshot::from_parts(id, &history.parts(id)?) else {
            continue;
        };
        let mut board = game.first;
        for (position, step) in (0..=of_game[of_game.len() - 1].1.position).zip(&game.steps) {
            // After an undo, the game may have gone another way than the one reviewed.
            let mut faults = of_game.iter().map(|(_, mistake)| mistake);
            if let Some(played) = step.color()
                && let Some(fault) =
                    faults.find(|it| it.position == position && it.played == played.to_string())
                && seen.insert(key_of(&board))
            {
                misplays.push(Misplay {
                    game: id,
                    key: key_of(&board),
                    board: board.clone(),
                    played,
                    idea: idea_of(fault),
                });
            }
            step.apply(&mut board);
        }
    }
    Ok(misplays)
}

/// The oldest first.
pub fn tries(history: &History) -> Result<Vec<Try>> {
    let filter = Filter {
        game: Some(Snapshot::GAME.into()),
        mode: Some(MODE.into()),
        ..Filter::default()
    };
    let answers = history.games(&filter, MOST_TRIES)?.into_iter().rev();
    let tries = answers.filter_map(|kept| {
        let right = kept.entry.outcome == EntryOutcome::Won;
        kept.entry.number.map(|key| Try { key, right })
    });
    Ok(tries.collect())
}
