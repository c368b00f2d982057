//! The types in which the history describes a game of any kind.

use jiff::Timestamp;
use jiff::civil::Date;
use strum::{EnumString, IntoStaticStr};

use crate::controller::{GameId, Help};

/// The mode of a day's deal, whose number is its date, such as 20260131.
pub const DAILY: &str = "daily";

/// A game's snapshot that can be saved. The store calls these methods on its own thread.
pub trait Saved: Sized + Send + 'static {
    /// The game's word in the command language.
    const GAME: &str;

    fn id(&self) -> GameId;

    /// What the lists and the records need to know.
    fn entry(&self) -> Entry;

    /// The snapshot as texts. Only those that have changed are written, so what is large and
    /// stays the same belongs in a text of its own.
    fn parts(&self) -> Vec<String>;

    /// Undoes [`Saved::parts`]. The rules are checked later, by the controller.
    fn from_parts(id: GameId, parts: &[String]) -> Option<Self>;

    /// Another game from the same first position.
    fn again(self) -> Self;
}

/// The summary of a game that the lists and the records use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub game: String,
    /// How it was started, such as `deal` or [`DAILY`].
    pub mode: String,
    /// Which one of its mode it is: a date, or a puzzle.
    pub number: Option<i64>,
    /// What makes games comparable, in the words of a command: `14x14 colors=5 level=normal`.
    pub setting: String,
    /// The same for all games from one first position.
    pub deal: String,
    pub visibility: Visibility,
    /// The outcome for the first seat that a person has.
    pub outcome: EntryOutcome,
    pub help: Help,
    /// 0 unless the game gives stars and was won.
    pub stars: u8,
    pub seats: Vec<Seat>,
    /// What the scores count, such as `moves`.
    pub unit: String,
    /// The score to measure a lone player against.
    pub par: Option<u32>,
    /// False if par is only the best found.
    pub proven: bool,
    pub milliseconds: Option<i64>,
    /// A line for each row and a character for each cell, which the game's page can draw.
    pub picture: String,
}

/// Which lists show a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Visibility {
    /// In the history and in the records.
    #[default]
    Records,
    /// In the history alone.
    History,
    /// Only a query for its mode returns it.
    Hidden,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum EntryOutcome {
    /// Nothing has been done yet, so the row is deleted when the game leaves its page.
    #[default]
    Untouched,
    /// A board that was made by hand, and has not been played.
    Drawing,
    Unfinished,
    Won,
    Lost,
    Tied,
}

impl EntryOutcome {
    /// Whether the game was played to its end.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Tied)
    }

    /// Whether there is something to go on with.
    pub fn is_begun(self) -> bool {
        matches!(self, Self::Unfinished | Self::Drawing)
    }

    /// Whether the player has had a try at the deal.
    pub fn is_try(self) -> bool {
        !matches!(self, Self::Untouched | Self::Drawing)
    }

    /// The outcome of a finished game in which the higher score wins.
    pub fn against(score: u32, best_rival: u32) -> Self {
        match score.cmp(&best_rival) {
            std::cmp::Ordering::Greater => Self::Won,
            std::cmp::Ordering::Equal => Self::Tied,
            std::cmp::Ordering::Less => Self::Lost,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    /// [`Seat::HUMAN`], or a computer's level.
    pub player: String,
    /// Who sits there, or `None` for a computer. Saving fills it in from the page's names.
    pub person: Option<Person>,
    /// Version 1 did not keep every seat's.
    pub score: Option<u32>,
    /// In percent, if the game had chances to remember.
    pub memory: Option<u8>,
}

impl Seat {
    pub const HUMAN: &str = "human";

    pub fn new(player: &str, score: u32) -> Self {
        Self {
            player: player.into(),
            score: Some(score),
            ..Self::default()
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Person {
    /// The first, second, … person at a table, from 1, in a seat without a name.
    Unnamed(u8),
    Named(String),
}

/// What is saved with a game but comes from its page, not from its snapshot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct PageDetails {
    /// The seats' names, in order. A missing or empty one leaves its seat unnamed.
    pub names: Vec<String>,
    /// The score in the shared line that started the game.
    pub to_beat: Option<String>,
}

/// A row of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryRow {
    pub id: GameId,
    pub entry: Entry,
    /// Whether another game was the first on its deal.
    pub replay: bool,
    pub to_beat: Option<String>,
    /// When it ended, or else when it was last played.
    pub time: Timestamp,
    /// The local date on which it ended.
    pub finished_on: Option<Date>,
    /// The sort key. A game played later has a higher one, even if the clock was set back.
    pub place: i64,
    /// False for a result imported from version 1, which has no moves.
    pub can_open: bool,
}

impl HistoryRow {
    /// Whether it was the first game on its deal, and ended without help.
    pub fn is_first_try(&self) -> bool {
        !self.replay && self.entry.help == Help::None && self.entry.outcome.is_over()
    }
}

/// A mistake that a review has found. The moves are in the game's own notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMistake {
    /// How many steps came before it.
    pub position: u32,
    pub played: String,
    pub better: String,
    /// The word of the idea that it missed.
    pub idea: Option<String>,
}

/// What is kept of a game's review.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedReview {
    /// How many moves were proven good or bad.
    pub moves: u32,
    pub mistakes: Vec<SavedMistake>,
}

impl Entry {
    /// Whether the list of all games has it.
    pub fn is_listed(&self) -> bool {
        self.outcome != EntryOutcome::Untouched && self.visibility != Visibility::Hidden
    }

    /// Whether this game stops later ones on its deal from being first tries. A game with help does
    /// so even if no move was made.
    pub(super) fn uses_up_deal(&self) -> bool {
        self.outcome.is_try() || self.help != Help::None
    }

    /// The first person at the table, whose outcome the entry has.
    pub fn first_person(&self) -> Option<&Person> {
        self.seats.iter().find_map(|seat| seat.person.as_ref())
    }

    /// Fills in `person` for each human seat that lacks it. A repeated name goes to the first seat.
    pub(super) fn seat_people(&mut self, names: &[String]) {
        let mut seated = Vec::new();
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if seat.player == Seat::HUMAN && seat.person.is_none() {
                let name = names.get(index).map(|name| name.trim());
                let person = name
                    .filter(|name| !name.is_empty())
                    .map(|name| Person::Named(name.into()))
                    .filter(|person| !seated.contains(person))
                    .unwrap_or(Person::Unnamed(seated.len() as u8 + 1));
                seated.push(person.clone());
                seat.person = Some(person);
            }
        }
    }

    /// Merges a game's saved entry with its `new` one. A final result stays, whatever is undone or
    /// played afterwards, except that a loss can become a win.
    pub(super) fn followed_by(self, mut new: Self) -> Self {
        match (self.outcome, new.outcome) {
            (EntryOutcome::Untouched, _) => new,
            (old, now)
                if old.is_over() && (old, now) != (EntryOutcome::Lost, EntryOutcome::Won) =>
            {
                Self {
                    // Par may be found after the end, and the stars with it.
                    stars: self
                        .stars
                        .max(new.stars * u8::from(old == EntryOutcome::Won)),
                    par: new.par.or(self.par),
                    proven: new.proven || self.proven,
                    ..self
                }
            }
            (old, now) => {
                // The page's names may have been changed for the next game, so the old stay.
                for (seat, before) in new.seats.iter_mut().zip(self.seats) {
                    seat.person = before.person;
                }
                Self {
                    outcome: if now == EntryOutcome::Untouched {
                        old
                    } else {
                        now
                    },
                    help: new.help.max(self.help),
                    ..new
                }
            }
        }
    }
}
