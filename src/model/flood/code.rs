//! Game codes, in the format of Simon Tatham's Flood: `5x4:02021012011000020001,5`.

use std::fmt;
use std::str::FromStr;

use super::{Board, Color, MAX_LIMIT, MAX_PUZZLE_SIDE, MIN_SIDE};
use crate::model::grid::{Shape, Shaped};

/// A first board and its move limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub board: Board,
    pub limit: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// The form with `#`, which names a random seed and not a board.
    Seed,
    Malformed,
    Size,
    CellCount {
        shape: Shape,
        found: usize,
    },
    Cell(char),
    Limit,
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let Some((header, rest)) = text.split_once(':') else {
            return Err(if text.contains('#') {
                CodeError::Seed
            } else {
                CodeError::Malformed
            });
        };
        let shape = parse_header(header)?;
        let (digits, limit) = match rest.split_once(',') {
            Some((digits, limit)) => (digits, Some(parse_limit(limit)?)),
            None => (rest, None),
        };
        let cells: Vec<Color> = digits
            .chars()
            .map(|digit| Color::from_digit(digit).ok_or(CodeError::Cell(digit)))
            .collect::<Result<_, _>>()?;
        let found = cells.len();
        let colors = cells.iter().max().map_or(0, |highest| highest.number() + 1);
        let board =
            Board::new(shape, colors, cells).ok_or(CodeError::CellCount { shape, found })?;
        Ok(Self { board, limit })
    }
}

/// Tatham's header may go on with his generator's settings, as in `12x12c6m5`.
fn parse_header(header: &str) -> Result<Shape, CodeError> {
    let header = header.to_ascii_lowercase();
    let well_formed = header.starts_with(|c: char| c.is_ascii_digit())
        && header
            .chars()
            .all(|c| c.is_ascii_digit() || "xcm".contains(c));
    if !well_formed {
        return Err(CodeError::Malformed);
    }
    let size = header.split(['c', 'm']).next().unwrap_or_default();
    size.parse()
        .ok()
        .filter(|shape: &Shape| shape.sides_within(MIN_SIDE, MAX_PUZZLE_SIDE))
        .ok_or(CodeError::Size)
}

fn parse_limit(text: &str) -> Result<u32, CodeError> {
    text.parse()
        .ok()
        .filter(|limit| (1..=MAX_LIMIT).contains(limit))
        .ok_or(CodeError::Limit)
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: String = self.board.cells().map(Color::digit).collect();
        write!(f, "{}:{digits}", self.board.shape())?;
        self.limit.map_or(Ok(()), |limit| write!(f, ",{limit}"))
    }
}
