//! The `sized` format: `ROWS COLUMNS COLOURS`, the cells, and perhaps a known optimum.

use super::lines::Line;
use super::numbers::number;
use super::wording::{AtLine, Fault};
use crate::model::flood::MIN_SIDE;

/// Gathers the lines of one board.
pub struct SizedBoard {
    pub line: u64,
    pub rows: usize,
    pub columns: usize,
    pub cells: Vec<u8>,
    /// The first word that is no colour. Its cell is counted all the same.
    pub fault: Option<AtLine<Fault>>,
    colors: usize,
    /// The highest colour that the reader takes, whatever the header says.
    limit: u8,
    has_optimum: bool,
}

impl SizedBoard {
    /// The three numbers of a line, if that is all that it holds.
    pub fn header(line: &Line) -> Option<[usize; 3]> {
        let mut numbers = line.words().map(|word| number(word)?.try_into().ok());
        let header = [numbers.next()??, numbers.next()??, numbers.next()??];
        (numbers.len() == 0 && line.is_whole()).then_some(header)
    }

    /// The board that begins with this line, if its sides are from 2 to `longest`.
    pub fn begin(line: &Line, longest: usize, limit: u8) -> Option<Self> {
        let [rows, columns, colors] = Self::header(line)?;
        let sides = MIN_SIDE..=longest;
        (sides.contains(&rows) && sides.contains(&columns)).then(|| Self {
            line: line.number,
            rows,
            columns,
            cells: Vec::new(),
            fault: None,
            colors,
            limit,
            has_optimum: false,
        })
    }

    pub fn is_full(&self) -> bool {
        self.cells.len() == self.rows * self.columns
    }

    /// Returns false, and takes nothing, if the board has no room for the line.
    pub fn take(&mut self, line: &Line) -> bool {
        if self.is_full() {
            return Self::is_optimum(line) && !std::mem::replace(&mut self.has_optimum, true)
                || line.words().len() == 0;
        }
        if self.cells.len() + line.words().len() > self.rows * self.columns {
            return false;
        }
        for word in line.words() {
            let value = number(word).and_then(|number| usize::try_from(number).ok());
            let color = value.and_then(|value| u8::try_from(value).ok());
            let fault = match (value, color) {
                (None, _) => Some(Fault::of(word, Fault::NoColor)),
                (Some(value), Some(color)) if value > self.colors => Some(Fault::UndeclaredColor {
                    color,
                    colors: self.colors,
                }),
                (Some(value), _) if value > self.limit.into() => Some(Fault::ColorOverLimit {
                    word: word.into(),
                    limit: self.limit,
                }),
                _ => None,
            };
            self.fault = self.fault.take().or(fault.map(|fault| line.at(fault)));
            self.cells.push(color.unwrap_or_default());
        }
        true
    }

    pub fn is_optimum(line: &Line) -> bool {
        line.words().len() == 1 && line.words().all(|word| number(word).is_some())
    }
}
