//! A game of Flood It: its state, its first board, and then its steps.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::{duel, fingerprint, json, picture};
use crate::ai::advisor::{self, Advice};
use crate::ai::puzzles::PuzzleNumber;
use crate::controller::flood::{Origin, Snapshot};
use crate::controller::{GameId, Help};
use crate::model::flood::{Board, Color, Deal, Level, MAX_LIMIT, Rules, Start, Step};
use crate::model::grid::{Coord, Grid, Shape, Shaped};
use crate::storage::entry::{DAILY, Entry, EntryOutcome, Saved, Seat, Visibility};

/// Begins a part that is an edit. Any other part after the board is a run of moves.
const EDIT: char = 'e';

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub colors: u8,
    pub start: String,
    pub origin: OriginData,
    /// `None` for a board on which no game has started.
    pub rules: Option<RulesData>,
    pub position: usize,
    pub playing_on: bool,
    pub flooded: bool,
    pub drawn: bool,
    pub help: String,
    pub par: Option<ParData>,
}

/// A seed is a string, since many readers of JSON round a number of 64 bits.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum OriginData {
    Handmade,
    Loaded,
    Edited { level: String },
    Dealt { level: String, seed: String },
    Daily { seed: String },
    Puzzle { number: u32 },
    Duel(duel::SetupData),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesData {
    pub limit: Option<u32>,
    pub classic: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ParData {
    moves: String,
    proven: bool,
}

impl Saved for Snapshot {
    const GAME: &str = "flood";

    fn id(&self) -> GameId {
        self.id
    }

    fn entry(&self) -> Entry {
        let (mode, number, level, visibility) = match self.origin {
            Origin::Dealt(deal) => ("deal", None, Some(deal.level), Visibility::Records),
            Origin::Daily(day) => (
                DAILY,
                Some(day),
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
            Origin::Duel(setup) => return duel::entry(self, setup),
            Origin::Loaded => ("loaded", None, None, Visibility::Records),
            Origin::Handmade | Origin::Edited(_) => ("drawn", None, None, Visibility::Records),
        };
        let (outcome, moves) = outcome(self);
        let mut setting = setting(self.first.shape(), self.first.colors(), level);
        let (rows, start) = (self.first.to_string(), self.first.start());
        let mut position: Vec<_> = rows.lines().collect();
        if start != Start::default() {
            setting += &format!(" start={start}");
            position.push(start.word());
        }
        Entry {
            game: Self::GAME.into(),
            mode: mode.into(),
            number: number.and_then(|number| number.try_into().ok()),
            setting,
            deal: fingerprint(&position),
            visibility,
            outcome,
            help: self.help,
            stars: self.stars(),
            seats: vec![Seat::new(Seat::HUMAN, moves)],
            unit: "moves".into(),
            par: self.par.as_ref().map(|par| par.moves.len() as u32),
            proven: self.par.as_ref().is_some_and(|par| par.proven),
            milliseconds: None,
            picture: picture(&self.first),
        }
    }

    fn parts(&self) -> Vec<String> {
        let level = |level: Level| level.word().into();
        let state = State {
            colors: self.first.colors(),
            start: self.first.start().word().into(),
            origin: match self.origin {
                Origin::Handmade => OriginData::Handmade,
                Origin::Loaded => OriginData::Loaded,
                Origin::Duel(setup) => OriginData::Duel(setup.into()),
                Origin::Puzzle(puzzle) => OriginData::Puzzle {
                    number: puzzle.get(),
                },
                Origin::Edited(at) => OriginData::Edited { level: level(at) },
                Origin::Dealt(deal) => OriginData::Dealt {
                    level: level(deal.level),
                    seed: deal.seed.to_string(),
                },
                Origin::Daily(seed) => OriginData::Daily {
                    seed: seed.to_string(),
                },
            },
            rules: (self.rules).map(|Rules { limit, classic }| RulesData { limit, classic }),
            position: self.position,
            playing_on: self.playing_on,
            flooded: self.flooded,
            drawn: self.drawn,
            help: <&str>::from(self.help).into(),
            par: self.par.as_ref().map(|par| ParData {
                moves: par.moves.iter().map(|color| color.digit()).collect(),
                proven: par.proven,
            }),
        };
        let mut parts = vec![json(&state), self.first.to_string()];
        for run in self
            .steps
            .chunk_by(|a, b| a.color().and(b.color()).is_some())
        {
            parts.push(match run {
                [Step::Edit(cells)] => edit_text(cells, self.first.shape()),
                moves => moves
                    .iter()
                    .flat_map(Step::color)
                    .map(Color::digit)
                    .collect(),
            });
        }
        parts
    }

    fn from_parts(id: GameId, parts: &[String]) -> Option<Self> {
        let [state, rows, runs @ ..] = parts else {
            return None;
        };
        let state: State = serde_json::from_str(state).ok()?;
        let first = board(&rows.lines().collect::<Vec<_>>(), state.colors)?;
        let mut steps = Vec::new();
        for run in runs {
            match run.strip_prefix(EDIT) {
                Some(cells) => steps.push(edit(cells, first.shape())?),
                None => steps.extend(moves(run)?),
            }
        }
        snapshot(id, state, first, steps)
    }

    fn again(self) -> Self {
        self.afresh()
    }
}

/// A board that was loaded or made by hand has no level.
pub fn setting(shape: Shape, colors: u8, level: Option<Level>) -> String {
    let level = level.map_or("own", Level::word);
    format!("{shape} colors={colors} level={level}")
}

/// With the moves that count: none of those after the limit.
fn outcome(game: &Snapshot) -> (EntryOutcome, u32) {
    let limit = game.rules.and_then(|rules| rules.limit).unwrap_or(u32::MAX);
    let moves = game.moves();
    let outcome = if game.steps.is_empty() && game.help == Help::None {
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
    };
    (outcome, moves.min(limit))
}

pub fn snapshot(id: GameId, state: State, first: Board, steps: Vec<Step>) -> Option<Snapshot> {
    let first = first.starting_at(state.start.parse().ok()?);
    let is_limit = |limit| (1..=MAX_LIMIT).contains(&limit);
    let rules = (state.rules).map(|RulesData { limit, classic }| Rules { limit, classic });
    let needs_no_rules = steps.is_empty() || matches!(state.origin, OriginData::Duel(_));
    let is_sound = rules.map_or(needs_no_rules, |rules| rules.limit.is_none_or(is_limit));
    let par = match state.par {
        Some(ParData { moves, proven }) => Some(Advice {
            moves: colors(&moves)?,
            proven,
        }),
        None => None,
    };
    (is_sound && state.position <= steps.len()).then_some(Snapshot {
        id,
        origin: origin(state.origin, &first)?,
        first,
        rules,
        steps,
        position: state.position,
        playing_on: state.playing_on,
        flooded: state.flooded,
        drawn: state.drawn,
        help: state.help.parse().ok()?,
        par,
    })
}

pub fn board(rows: &[impl AsRef<str>], count: u8) -> Option<Board> {
    let rows: Vec<_> = rows.iter().map(AsRef::as_ref).collect();
    let shape = Shape::new(rows.first()?.len(), rows.len())
        .filter(|shape| rows.iter().all(|row| row.len() == shape.columns()))?;
    Board::new(shape, count, colors(&rows.concat())?)
}

pub fn moves(digits: &str) -> Option<impl Iterator<Item = Step> + use<>> {
    Some(colors(digits)?.into_iter().map(Step::Move))
}

fn colors(digits: &str) -> Option<Vec<Color>> {
    digits.chars().map(Color::from_digit).collect()
}

fn origin(data: OriginData, board: &Board) -> Option<Origin> {
    Some(match data {
        OriginData::Handmade => Origin::Handmade,
        OriginData::Edited { level } => Origin::Edited(Level::from_word(&level)?),
        _ if !advisor::can_solve(board) => return None,
        OriginData::Loaded => Origin::Loaded,
        OriginData::Duel(setup) => Origin::Duel(setup.read()?),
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
        OriginData::Daily { seed } => Origin::Daily(seed.parse().ok()?),
    })
}

/// The board in reading order, with a digit for each cell that is set. A dot skips one cell, and
/// `(N)` that many, so an edit never takes more than a byte a cell.
fn edit_text(cells: &[(Coord, Color)], shape: Shape) -> String {
    let (mut text, mut next) = (String::from(EDIT), 0);
    for &(at, color) in cells {
        match shape.index(at) - next {
            skipped @ 0..4 => text.extend(repeat_n('.', skipped)),
            skipped => text += &format!("({skipped})"),
        }
        text.push(color.digit());
        next = shape.index(at) + 1;
    }
    text
}

fn edit(text: &str, shape: Shape) -> Option<Step> {
    let (mut cells, mut next, mut rest) = (Vec::new(), 0_usize, text.chars());
    while let Some(symbol) = rest.next() {
        let mut passed = 1;
        if symbol == '(' {
            let (count, after) = rest.as_str().split_once(')')?;
            (passed, rest) = (count.parse().ok()?, after.chars());
        } else if symbol != '.' {
            let at = shape.coord(next % shape.columns(), next / shape.columns());
            cells.push(at.zip(Color::from_digit(symbol))?);
        }
        next = next.checked_add(passed)?;
    }
    Some(Step::Edit(cells.into()))
}
