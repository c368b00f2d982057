//! The format in which every mode of Flood It is saved.

use std::iter::repeat_n;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::controller::Help;
use crate::model::flood::{Board, Color, Level, Start, Step};
use crate::model::grid::{Coord, Grid, Shape, Shaped};
use crate::storage::entry::{Entry, Seat, Visibility};
use crate::storage::games::{fingerprint, json, picture};

pub const GAME: &str = "flood";

/// These begin a part that is an edit, and one that places the ring. Any other part after the board is a run of moves.
const EDIT: char = 'e';
const PLACE: char = 'p';

/// The first part. A mode may have origins `O` of its own.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State<O = OriginData> {
    pub colors: u8,
    pub start: String,
    pub origin: O,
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
    Quilt { day: u64 },
    Puzzle { number: u32 },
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
    /// `ROW,COL`, where the start is chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    pub moves: String,
    pub proven: bool,
}

/// A game's parts, parsed. No mode has checked them yet.
pub struct SavedGame<O = OriginData> {
    pub state: State<O>,
    pub first: Board,
    pub steps: Vec<Step>,
}

impl<O: Serialize> State<O> {
    /// The state of a board on which nothing has happened.
    pub fn new(first: &Board, origin: O) -> Self {
        Self {
            colors: first.colors(),
            start: first.start().word().into(),
            origin,
            rules: None,
            position: 0,
            playing_on: false,
            flooded: false,
            drawn: false,
            help: help_word(Help::None),
            par: None,
        }
    }

    pub fn into_parts(self, first: &Board, steps: &[Step]) -> Vec<String> {
        let mut parts = vec![json(&self), first.to_string()];
        for run in steps.chunk_by(|a, b| a.color().and(b.color()).is_some()) {
            parts.push(match run {
                [Step::Edit(cells)] => edit_text(cells, first.shape()),
                [Step::Place(at)] => format!("{PLACE}{}", cell_text(*at)),
                moves => moves
                    .iter()
                    .flat_map(Step::color)
                    .map(Color::digit)
                    .collect(),
            });
        }
        parts
    }
}

impl<O: DeserializeOwned> SavedGame<O> {
    pub fn new(state: State<O>, first: Board, steps: Vec<Step>) -> Option<Self> {
        let first = first.starting_at(state.start.parse().ok()?);
        (state.position <= steps.len()).then_some(Self {
            state,
            first,
            steps,
        })
    }

    /// Undoes [`State::into_parts`].
    pub fn read(parts: &[String]) -> Option<Self> {
        let [state, rows, runs @ ..] = parts else {
            return None;
        };
        let state: State<O> = serde_json::from_str(state).ok()?;
        let first = board(&rows.lines().collect::<Vec<_>>(), state.colors)?;
        let mut steps = Vec::new();
        for run in runs {
            if let Some(cells) = run.strip_prefix(EDIT) {
                steps.push(edit(cells, first.shape())?);
            } else if let Some(text) = run.strip_prefix(PLACE) {
                steps.push(Step::Place(cell(text, first.shape())?));
            } else {
                steps.extend(moves(run)?);
            }
        }
        Self::new(state, first, steps)
    }
}

/// The entry of a hand-drawn board with no move on it. A game for one fills in what differs.
pub fn board_entry(first: &Board, level: Option<Level>) -> Entry {
    let mut setting = setting(first.shape(), first.colors(), level);
    let rows = first.to_string();
    let start = first.start();
    let mut position: Vec<_> = rows.lines().collect();
    if start != Start::default() {
        setting += &format!(" start={start}");
        position.push(start.word());
    }
    Entry {
        game: GAME.into(),
        mode: "drawn".into(),
        setting,
        deal: fingerprint(&position),
        visibility: Visibility::Records,
        seats: vec![Seat::new(Seat::HUMAN, 0)],
        unit: "moves".into(),
        picture: picture(first),
        ..Entry::default()
    }
}

pub fn help_word(help: Help) -> String {
    <&str>::from(help).into()
}

/// A board that was loaded or made by hand has no level.
pub fn setting(shape: Shape, colors: u8, level: Option<Level>) -> String {
    let level = level.map_or("own", Level::word);
    format!("{shape} colors={colors} level={level}")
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

pub fn colors(digits: &str) -> Option<Vec<Color>> {
    digits.chars().map(Color::from_digit).collect()
}

pub fn cell_text(at: Coord) -> String {
    format!("{},{}", at.y(), at.x())
}

pub fn cell(text: &str, shape: Shape) -> Option<Coord> {
    let (row, column) = text.split_once(',')?;
    shape.coord(column.parse().ok()?, row.parse().ok()?)
}

/// The board in reading order, with a digit for each cell that is set. A dot skips one cell, and
/// `(N)` that many, so an edit never takes more than a byte a cell.
fn edit_text(cells: &[(Coord, Color)], shape: Shape) -> String {
    let mut text = String::from(EDIT);
    let mut next = 0;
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
    let mut cells = Vec::new();
    let mut next = 0_usize;
    let mut rest = text.chars();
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
