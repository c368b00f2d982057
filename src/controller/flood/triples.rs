//! The `ROW COL COLOUR` triples of `init` and `include`.

use std::fmt;
use std::num::IntErrorKind;

use tr::tr;

use crate::controller::{Refusal, printable};
use crate::model::flood::{Board, Color};
use crate::model::grid::{Coord, Grid};

/// Three numbers, which need not fit the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Triple {
    pub row: i64,
    pub column: i64,
    pub color: i64,
}

impl Triple {
    /// The cell and colour that are meant, or a note on why the triple is ignored.
    pub fn on(self, board: &Board) -> Result<(Coord, Color), String> {
        let place = usize::try_from(self.column)
            .ok()
            .zip(usize::try_from(self.row).ok());
        let at = place.and_then(|(x, y)| board.coord(x, y)).ok_or_else(|| {
            let (row, column) = (board.height() - 1, board.width() - 1);
            tr!(
                "ignored `{}`: rows go from 0 to {}, and columns from 0 to {}",
                self,
                row,
                column
            )
        })?;
        let color = Color::new(self.color)
            .filter(|&color| board.allows(color))
            .ok_or_else(|| {
                tr!(
                    "ignored `{}`: colours go from 0 to {}",
                    self,
                    board.colors() - 1
                )
            })?;
        Ok((at, color))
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
        let name = Color::from_name(word).map(|color| i64::from(color.number()));
        self.numbers
            .push(match (whole_number(word), name, self.numbers.len()) {
                (Some(number), ..) | (_, Some(number), 2) => number,
                (.., 2) => return Err(Refusal(tr!("`{}` is no colour", printable(word)))),
                _ => return Err(Refusal(tr!("`{}` is not a whole number", printable(word)))),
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
fn whole_number(word: &str) -> Option<i64> {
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
