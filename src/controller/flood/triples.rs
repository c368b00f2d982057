//! The `ROW COL COLOUR` triples of `init` and `include`.

use std::fmt;
use std::num::IntErrorKind;

use tr::tr;

use crate::controller::{Refusal, printable};
use crate::model::flood::{Board, Color};
use crate::model::grid::{Coord, Grid, Shape, Shaped};

/// Three numbers, which need not fit the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triple {
    pub row: i64,
    pub column: i64,
    pub color: i64,
}

impl Triple {
    /// The cell and colour that are meant, or why the triple is ignored.
    pub fn on(self, board: &Board) -> Result<(Coord, Color), Ignored> {
        let place = usize::try_from(self.column)
            .ok()
            .zip(usize::try_from(self.row).ok());
        let at = place
            .and_then(|(x, y)| board.coord(x, y))
            .ok_or(Ignored::Outside(self, board.shape()))?;
        let color = Color::new(self.color)
            .filter(|&color| board.allows(color))
            .ok_or(Ignored::NoColor(self, board.colors()))?;
        Ok((at, color))
    }
}

/// A triple that does not fit the board. It prints as a note for the player.
#[derive(Clone, Copy, Debug)]
pub enum Ignored {
    Outside(Triple, Shape),
    NoColor(Triple, u8),
}

impl fmt::Display for Ignored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Outside(triple, shape) => tr!(
                "ignored `{}`: rows go from 0 to {}, and columns from 0 to {}",
                triple,
                shape.rows() - 1,
                shape.columns() - 1
            ),
            Self::NoColor(triple, colors) => {
                tr!("ignored `{}`: colours go from 0 to {}", triple, colors - 1)
            }
        })
    }
}

impl fmt::Display for Triple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.row, self.column, self.color)
    }
}

/// What a word has completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    Unfinished,
    Cell(Triple),
    /// The pair `-1 -1`.
    End,
}

/// Gathers words into triples.
#[derive(Default)]
pub struct Triples {
    numbers: Vec<i64>,
}

impl Triples {
    /// Reads a word. One that is refused leaves the triple as it was.
    pub fn push(&mut self, word: &str) -> Result<Listed, Refusal> {
        self.push_read(word, whole_number(word))
    }

    /// As [`Triples::push`], for a caller with its own idea of which `number` the word is.
    pub fn push_read(&mut self, word: &str, number: Option<i64>) -> Result<Listed, Refusal> {
        self.numbers.push(match (number, self.numbers.len()) {
            (Some(number), _) => number,
            (None, 2) => Color::from_name(word)
                .map(|color| color.number().into())
                .ok_or_else(|| Refusal(tr!("`{}` is no colour", printable(word))))?,
            (None, _) => return Err(Refusal(tr!("`{}` is not a whole number", printable(word)))),
        });
        let listed = match self.numbers[..] {
            [-1, -1] => Listed::End,
            [row, column, color] => Listed::Cell(Triple { row, column, color }),
            _ => return Ok(Listed::Unfinished),
        };
        self.numbers.clear();
        Ok(listed)
    }

    /// Whether a triple has been begun.
    pub fn is_unfinished(&self) -> bool {
        !self.numbers.is_empty()
    }
}

/// A number too large to hold is still a number, and outside every board.
pub(super) fn whole_number(word: &str) -> Option<i64> {
    let is_digits = word
        .trim_start_matches(['-', '+'])
        .bytes()
        .all(|byte| byte.is_ascii_digit());
    match word.parse::<i64>().map_err(|error| *error.kind()) {
        Ok(number) => Some(number),
        Err(IntErrorKind::PosOverflow) if is_digits => Some(i64::MAX),
        Err(IntErrorKind::NegOverflow) if is_digits => Some(i64::MIN),
        Err(_) => None,
    }
}
