//! A board in the symbols in which it was written.

use crate::formats::code::Code;
use crate::formats::lines::Line;
use crate::formats::numbers::number;
use crate::formats::wording::{Fault, legible};
use crate::model::flood::{Color, Start};
use crate::model::grid::Grid;

/// The symbols `0-9a-z` are the digits of this base.
pub const SYMBOLS: u32 = 36;

/// Cells that need not fit the game: the solver takes more colours.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub width: usize,
    /// Row by row, each below 36.
    pub cells: Vec<u8>,
    /// The start that a code names.
    pub start: Option<Start>,
    /// The spelling of each colour that occurs.
    symbols: Vec<Option<String>>,
    is_parted: bool,
}

impl Written {
    /// A line of the `lines` format: a square of symbols, a code or a link.
    pub(super) fn line(line: &Line) -> Result<Self, Fault> {
        let text = line
            .text
            .trim_matches(|c: char| c.is_whitespace() || ",;\u{feff}".contains(c));
        legible(text)?;
        // With a `#` it is the seed form of a code, which gets its own advice.
        if text.contains([':', '#'])
            && !text.starts_with('#')
            && !text.contains(char::is_whitespace)
        {
            let code = text.parse::<Code>()?;
            return Self::code(&code, text.contains('@'));
        }
        if line.words().len() > 1 {
            return Err(Fault::SeveralWords);
        }
        let row = Self::row(line)?;
        let width = row.width.isqrt();
        match width * width == row.width {
            true => Ok(Self { width, ..row }),
            false => Err(Fault::NotSquare(row.width)),
        }
    }

    pub(super) fn code(Code { board, .. }: &Code, names_start: bool) -> Result<Self, Fault> {
        let start = Some(board.start()).filter(|&start| names_start || start != Start::default());
        let digits = Self::numbers(board.width(), board.cells().map(Color::number))?;
        Ok(Self {
            start,
            is_parted: false,
            ..digits
        })
    }

    pub(super) fn numbers(
        width: usize,
        cells: impl IntoIterator<Item = u8>,
    ) -> Result<Self, Fault> {
        let mut board = Self {
            width,
            is_parted: true,
            ..Self::default()
        };
        cells
            .into_iter()
            .try_for_each(|cell| board.push_word(&cell.to_string()))?;
        Ok(board)
    }

    /// The first row of a grid.
    pub(super) fn row(line: &Line) -> Result<Self, Fault> {
        let mut row = Self::default();
        row.add_row(line).map(|()| row)
    }

    pub(super) fn add_row(&mut self, line: &Line) -> Result<(), Fault> {
        let before = self.cells.len();
        match line.words().collect::<Vec<_>>()[..] {
            [joined] => joined
                .chars()
                .try_for_each(|symbol| self.push_symbol(symbol))?,
            ref words => {
                self.is_parted = true;
                words.iter().try_for_each(|word| self.push_word(word))?;
            }
        }
        let letters = self
            .symbols
            .iter()
            .flatten()
            .filter(|symbol| symbol.len() == 1);
        let has = |case: fn(char) -> bool| letters.clone().any(|letter| letter.contains(case));
        if has(char::is_lowercase) && has(char::is_uppercase) {
            return Err(Fault::MixedCase);
        }
        let found = self.cells.len() - before;
        if before == 0 {
            self.width = found;
        }
        match self.width {
            first if first == found => Ok(()),
            first => Err(Fault::Ragged { found, first }),
        }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width.max(1)
    }

    /// `moves` in the board's own symbols, with spaces between them if its cells were parted.
    pub fn spell(&self, moves: &[u8]) -> String {
        let symbol = |&color: &u8| self.symbols.get(usize::from(color))?.as_deref();
        let symbols: Vec<_> = moves.iter().filter_map(symbol).collect();
        symbols.join(if self.is_parted { " " } else { "" })
    }

    fn push_symbol(&mut self, symbol: char) -> Result<(), Fault> {
        let mut bytes = [0; 4];
        let spelling = symbol.encode_utf8(&mut bytes);
        legible(spelling)?;
        self.push(
            symbol.to_digit(SYMBOLS).ok_or(Fault::Symbol(symbol))?,
            spelling,
        )
    }

    fn push_word(&mut self, word: &str) -> Result<(), Fault> {
        match (word.parse(), number(word), Color::from_name(word)) {
            (Ok(symbol), ..) => self.push_symbol(symbol),
            // Counted from 1, the 36th colour takes the place of 0.
            (_, Some(number @ 0..=36), _) => {
                self.push(number as u32 % SYMBOLS, &number.to_string())
            }
            (_, Some(37..), _) => Err(Fault::ColorOverLimit {
                word: word.into(),
                limit: SYMBOLS as u8,
            }),
            (.., Some(color)) => self.push(color.number().into(), word),
            _ => Err(Fault::of(word, Fault::NoColor)),
        }
    }

    fn push(&mut self, color: u32, spelling: &str) -> Result<(), Fault> {
        self.symbols.resize(SYMBOLS as usize, None);
        self.cells.push(color as u8);
        match self.symbols[color as usize].get_or_insert_with(|| spelling.into()) {
            first if first == spelling => Ok(()),
            first if !first.eq_ignore_ascii_case(spelling) => {
                Err(Fault::MixedSymbols(first.clone(), spelling.into()))
            }
            letter if letter.len() == 1 => Err(Fault::MixedCase),
            _name => Ok(()),
        }
    }
}
