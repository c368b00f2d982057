//! `flood.json`: a first board, and the steps taken on it.

use serde::{Deserialize, Serialize};

use super::Document;
use crate::ai::advisor::{self, Advice};
use crate::controller::flood::{Origin, Snapshot};
use crate::model::flood::{Board, Color, Deal, Level, MAX_LIMIT, Rules, Step};
use crate::model::grid::{Grid, Shape, Shaped};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Data {
    board: Vec<String>,
    colors: u8,
    origin: OriginData,
    game: Option<GameData>,
}

/// A seed is a string, since many readers of JSON round a number of 64 bits.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum OriginData {
    Handmade,
    Loaded,
    Edited { level: String },
    Dealt { level: String, seed: String },
    Daily { seed: String },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameData {
    limit: Option<u32>,
    classic: bool,
    steps: Vec<StepsData>,
    position: usize,
    playing_on: bool,
    helped: bool,
    par: Option<ParData>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StepsData {
    /// A step for each digit.
    Moves(String),
    /// One step: each cell's row, column and colour.
    Edit(Vec<(u16, u16, u8)>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ParData {
    moves: String,
    proven: bool,
}

impl Document for Snapshot {
    const NAME: &str = "flood";
    type Data = Data;

    fn to_data(&self) -> Data {
        Data {
            board: rows(&self.first),
            colors: self.first.colors(),
            origin: match self.origin {
                Origin::Handmade => OriginData::Handmade,
                Origin::Loaded => OriginData::Loaded,
                Origin::Edited(level) => OriginData::Edited {
                    level: level.word().into(),
                },
                Origin::Dealt(deal) => OriginData::Dealt {
                    level: deal.level.word().into(),
                    seed: deal.seed.to_string(),
                },
                Origin::Daily(seed) => OriginData::Daily {
                    seed: seed.to_string(),
                },
            },
            game: self.rules.map(|rules| GameData {
                limit: rules.limit,
                classic: rules.classic,
                steps: steps_data(&self.steps),
                position: self.position,
                playing_on: self.playing_on,
                helped: self.helped,
                par: self.par.as_ref().map(|par| ParData {
                    moves: par.moves.iter().map(|color| color.digit()).collect(),
                    proven: par.proven,
                }),
            }),
        }
    }

    fn from_data(data: Data) -> Option<Self> {
        let first = board(&data.board, data.colors)?;
        let mut snapshot = Self {
            origin: origin(data.origin, &first)?,
            first,
            rules: None,
            steps: Vec::new(),
            position: 0,
            playing_on: false,
            par: None,
            helped: false,
        };
        if let Some(GameData {
            limit,
            classic,
            steps,
            position,
            playing_on,
            helped,
            par,
        }) = data.game
        {
            let is_limit = limit.is_none_or(|limit| (1..=MAX_LIMIT).contains(&limit));
            snapshot = Self {
                rules: Some(is_limit.then_some(Rules { limit, classic })?),
                steps: self::steps(steps, &snapshot.first)?,
                par: match par {
                    Some(ParData { moves, proven }) => Some(Advice {
                        moves: colors(&moves)?,
                        proven,
                    }),
                    None => None,
                },
                position,
                playing_on,
                helped,
                ..snapshot
            };
        }
        snapshot.is_legal().then_some(snapshot)
    }
}

pub fn rows(board: &Board) -> Vec<String> {
    board.to_string().lines().map(String::from).collect()
}

pub fn steps_data(steps: &[Step]) -> Vec<StepsData> {
    let mut data = Vec::new();
    for step in steps {
        match (step, data.last_mut()) {
            (Step::Move(color), Some(StepsData::Moves(digits))) => digits.push(color.digit()),
            (Step::Move(color), _) => data.push(StepsData::Moves(color.to_string())),
            (Step::Edit(cells), _) => {
                let cells = cells
                    .iter()
                    .map(|(at, color)| (at.y() as u16, at.x() as u16, color.number()));
                data.push(StepsData::Edit(cells.collect()));
            }
        }
    }
    data
}

fn colors(digits: &str) -> Option<Vec<Color>> {
    digits.chars().map(Color::from_digit).collect()
}

fn board(rows: &[String], count: u8) -> Option<Board> {
    let shape = Shape::new(rows.first()?.len(), rows.len())?;
    rows.iter()
        .all(|row| row.len() == shape.columns())
        .then_some(())?;
    Board::new(shape, count, colors(&rows.concat())?)
}

fn origin(data: OriginData, board: &Board) -> Option<Origin> {
    Some(match data {
        OriginData::Handmade => Origin::Handmade,
        _ if !advisor::can_solve(board) => return None,
        OriginData::Loaded => Origin::Loaded,
        OriginData::Edited { level } => Origin::Edited(Level::from_word(&level)?),
        OriginData::Dealt { level, seed } => Origin::Dealt(Deal {
            start: Default::default(),
            shape: board.shape(),
            colors: Some(board.colors()).filter(|colors| Deal::COLORS.contains(colors))?,
            level: Level::from_word(&level)?,
            seed: seed.parse().ok()?,
        }),
        OriginData::Daily { seed } => Origin::Daily(seed.parse().ok()?),
    })
}

fn steps(data: Vec<StepsData>, board: &Board) -> Option<Vec<Step>> {
    let cell = |(row, column, color): (u16, u16, u8)| {
        board
            .coord(column.into(), row.into())
            .zip(Color::new(color))
    };
    let mut steps = Vec::new();
    for run in data {
        match run {
            StepsData::Moves(digits) => steps.extend(colors(&digits)?.into_iter().map(Step::Move)),
            StepsData::Edit(cells) => steps.push(Step::Edit(
                cells.into_iter().map(cell).collect::<Option<_>>()?,
            )),
        }
    }
    Some(steps)
}
