//! One game's line in the records.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::controller::Seat;
use crate::model::concentration::{MAX_PLAYERS, MatchRule};
use crate::model::flood::Level;
use crate::storage::GameKind;

/// What makes games comparable. The words are those of the command language.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Setting {
    Flood {
        width: usize,
        height: usize,
        colors: u8,
        /// `None` for a board that was loaded or made by hand.
        level: Option<String>,
    },
    Concentration {
        width: usize,
        height: usize,
        #[serde(rename = "match")]
        rule: String,
        players: Vec<String>,
    },
}

impl Setting {
    pub fn game(&self) -> GameKind {
        match self {
            Self::Flood { .. } => GameKind::Flood,
            Self::Concentration { .. } => GameKind::Concentration,
        }
    }

    /// Whether the score is pairs against a rival's, where more is better, and not moves or turns.
    pub fn has_rivals(&self) -> bool {
        matches!(self, Self::Concentration { players, .. } if players.len() > 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// The fingerprint of the first board or of the cards.
    pub(super) deal: String,
    /// In seconds since 1970.
    pub(super) time: i64,
    pub setting: Setting,
    pub outcome: Outcome,
    pub helped: bool,
    /// Moves, turns, or against rivals the pairs taken.
    pub score: u32,
    /// Par, perfect memory's turns, or the pairs of the best rival.
    pub par: Option<u32>,
    /// False if par is only the best found.
    pub proven: bool,
    /// Of an unfinished game: how many steps it had taken, and their fingerprint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) trail: Option<(usize, String)>,
}

impl Entry {
    pub fn time(&self) -> Timestamp {
        Timestamp::from_second(self.time).unwrap_or_default()
    }

    /// Whether the game can set a record.
    pub fn is_unaided_win(&self) -> bool {
        self.outcome == Outcome::Won && !self.helped
    }

    /// The score less par. A game of Flood It has one only if it was won.
    pub fn margin(&self) -> Option<i64> {
        let is_complete = match self.outcome {
            Outcome::Won => true,
            Outcome::Lost | Outcome::Drawn => self.setting.has_rivals(),
            Outcome::Unfinished => false,
        };
        Some(i64::from(self.score) - i64::from(self.par.filter(|_| is_complete)?))
    }

    /// A board that was left with help but without a move has had its first try, but was not played.
    pub(super) fn was_played(&self) -> bool {
        self.outcome != Outcome::Unfinished || self.score > 0 || !self.helped
    }

    pub(super) fn is_sound(&self) -> bool {
        match &self.setting {
            Setting::Flood { level, .. } => level
                .as_deref()
                .is_none_or(|word| Level::from_word(word).is_some()),
            Setting::Concentration { rule, players, .. } => {
                MatchRule::from_word(rule).is_some()
                    && (1..=MAX_PLAYERS).contains(&players.len())
                    && players.iter().all(|word| Seat::from_word(word).is_some())
            }
        }
    }
}
