//! The `ROW COL COLOUR` triples of `init` and `include`.

use super::numbers;
use super::wording::{Fault, Note, printable};
use crate::model::flood::{Board, Color};
use crate::model::grid::{Coord, Grid, Shaped};

/// Three numbers, which need not fit the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Triple {
    numbers: [i32; 3],
    /// The word of each number that was too large to hold, for the note that echoes it.
    huge: [Option<Box<str>>; 3],
}

impl Triple {
    /// The cell and colour that are meant, or why the triple is ignored.
    pub fn on(&self, board: &Board) -> Result<(Coord, Color), Note> {
        let [row, column, color] = self.numbers.map(|n| n.try_into().unwrap_or(usize::MAX));
        let at = board.coord(column, row).ok_or_else(|| Note::Outside {
            triple: self.echo(),
            shape: board.shape(),
        })?;
        let color = Color::new(color).filter(|&color| board.allows(color));
        let color = color.ok_or_else(|| Note::NoSuchColor {
            triple: self.echo(),
            colors: board.colors(),
        })?;
        Ok((at, color))
    }

    fn echo(&self) -> String {
        let word = |place: usize| match &self.huge[place] {
            Some(word) => printable(word),
            None => self.numbers[place].to_string(),
        };
        [0, 1, 2].map(word).join(" ")
    }
}

/// What a word has completed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listed {
    Unfinished,
    Cell(Triple),
    /// The pair `-1 -1`.
    End,
}

/// Gathers words into triples.
#[derive(Default)]
pub struct Triples {
    triple: Triple,
    gathered: usize,
}

impl Triples {
    /// Reads a word. One that is refused leaves the triple as it was.
    pub fn push(&mut self, word: &str) -> Result<Listed, Fault> {
        self.push_read(word, numbers::plain(word))
    }

    /// As [`Triples::push`], for a caller with its own idea of which `number` the word is.
    pub(super) fn push_read(&mut self, word: &str, number: Option<i32>) -> Result<Listed, Fault> {
        let number = match (number, self.gathered) {
            (Some(number), _) => number,
            (None, 2) => Color::from_name(word)
                .map(|color| color.number().into())
                .ok_or_else(|| Fault::of(word, Fault::NoColor))?,
            (None, _) => return Err(Fault::of(word, Fault::NoNumber)),
        };
        self.triple.numbers[self.gathered] = number;
        self.triple.huge[self.gathered] =
            matches!(number, i32::MIN | i32::MAX).then(|| word.into());
        self.gathered += 1;
        let listed = match self.triple.numbers[..self.gathered] {
            [-1, -1] => Listed::End,
            [_, _, _] => Listed::Cell(std::mem::take(&mut self.triple)),
            _ => return Ok(Listed::Unfinished),
        };
        self.gathered = 0;
        Ok(listed)
    }

    /// Whether a triple has been begun.
    pub(super) fn is_unfinished(&self) -> bool {
        self.gathered > 0
    }
}
