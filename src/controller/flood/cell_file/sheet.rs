//! A file read as a whole board, and whether it was meant as one.

use tr::tr;

use super::lines::Line;
use super::list::List;
use super::{Remark, Sizing, words};
use crate::controller::printable;
use crate::model::flood::{Board, Color, MAX_SIDE, MIN_SIDE};
use crate::model::grid::{Grid, Shape, Shaped};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Form {
    /// A row is one word, with a digit for each cell.
    Printed,
    /// A delimiter parts the cells.
    Tabular,
    #[default]
    Spaced,
}

#[derive(Default)]
pub struct Sheet {
    form: Form,
    width: usize,
    cells: Vec<Color>,
    /// The line of each row that was read.
    rows: Vec<u64>,
    /// How many lines there were, those from the fault on included.
    lines: usize,
    has_names: bool,
    /// Whether a line was neither a printed row nor a slip of one.
    has_loose_numbers: bool,
    fault: Option<Remark>,
}

impl Sheet {
    pub fn is_open(&self) -> bool {
        self.fault.is_none() && !self.rows.is_empty()
    }

    pub fn is_printed(&self) -> bool {
        self.form == Form::Printed && !self.has_loose_numbers
    }

    pub fn take(&mut self, line: &Line) {
        self.lines += 1;
        if self.fault.is_some() {
            return;
        }
        let mut words = line.words();
        let lone_word = words
            .next()
            .filter(|word| word.len() > 1 && words.next().is_none());
        self.has_loose_numbers |= lone_word.is_none();
        if self.rows.is_empty() {
            self.form = match lone_word {
                Some(word) if words::is_digits(word) => Form::Printed,
                _ if line.is_tabular() => Form::Tabular,
                _ => Form::Spaced,
            };
        }
        match self.read_row(line) {
            Ok(()) => self.rows.push(line.number),
            Err(why) => self.fault = Some(line.remark(why)),
        }
    }

    /// Whether the file is a board, or a try at one, rather than the triples of `list`.
    pub fn is_meant(&self, old: &Board, list: &List) -> bool {
        let (width, height) = (self.width, self.rows.len());
        let is_rectangle = self.fault.is_none() && height >= MIN_SIDE;
        let has_old_size = (width, self.lines) == (old.width(), old.height());
        match self.form {
            _ if width < MIN_SIDE => false,
            Form::Printed => self.is_printed() || height >= MIN_SIDE && list.has_failed(),
            _ if list.has_end_mark() => false,
            _ if width == 3 && list.has_failed() => is_rectangle,
            _ if width == 3 => is_rectangle && has_old_size && height != 3 && !self.has_names,
            _ if width > 3 && has_old_size => true,
            Form::Tabular if width > 3 => self.lines >= MIN_SIDE,
            // Parted by spaces, such rows are more likely several triples to a line.
            _ if width % 3 == 0 => is_rectangle && (width == height || list.has_failed()),
            _ => height >= MIN_SIDE,
        }
    }

    /// A note, if the rows of the board would have made good triples too.
    pub fn doubt(&self, list: &List) -> Option<Remark> {
        (self.form != Form::Printed && self.width == 3 && list.is_flawless()).then(|| Remark {
            line: self.rows[0],
            text: tr!("read as a whole board: if these are triples, end them with `-1 -1`"),
        })
    }

    pub fn into_board(self, old: &Board, sizing: Sizing) -> Result<Board, Remark> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let colors = match (sizing, self.cells.iter().max()) {
            (Sizing::Take, Some(highest)) => old.colors().max(highest.number() + 1),
            _ => old.colors(),
        };
        let shape = Shape::new(self.width, self.rows.len())
            .filter(|shape| shape.sides_within(MIN_SIDE, MAX_SIDE))
            .filter(|&shape| sizing == Sizing::Take || shape == old.shape())
            .ok_or_else(|| Remark {
                line: self.rows[0],
                text: tr!(
                    "this is a {}x{} board, and the present one is {}: make them the same size, or end triples with `-1 -1`",
                    self.width,
                    self.rows.len(),
                    old.shape()
                ),
            })?;
        Board::new(shape, colors, self.cells.iter().copied()).ok_or_else(|| {
            let stranger = self.cells.iter().position(|color| color.number() >= colors);
            let index = stranger.unwrap_or_default();
            Remark {
                line: self.rows[index / self.width],
                text: tr!(
                    "`{}` is no colour of this board: they go from 0 to {}",
                    self.cells[index],
                    colors - 1
                ),
            }
        })
    }

    fn read_row(&mut self, line: &Line) -> Result<(), String> {
        let start = self.cells.len();
        for word in line.words() {
            let no_color = || tr!("`{}` is no colour", printable(word));
            if self.form != Form::Printed {
                let color = words::value(word).and_then(Color::new);
                self.cells.push(color.ok_or_else(no_color)?);
                self.has_names |= !words::looks_like_a_number(word);
            } else if words::is_digits(word) {
                self.cells
                    .extend(word.chars().filter_map(Color::from_digit));
            } else {
                return Err(tr!("`{}` is not a row of digits", printable(word)));
            }
        }
        let width = self.cells.len() - start;
        if self.rows.is_empty() {
            self.width = width;
        }
        if width > MAX_SIDE || self.rows.len() == MAX_SIDE || !line.is_whole() {
            return Err(tr!("a board is at most {0}x{0}", MAX_SIDE));
        }
        if width != self.width {
            return Err(tr!(
                "this row has {n} cell, and the first has {}"
                    | "this row has {n} cells, and the first has {}" % width,
                self.width
            ));
        }
        Ok(())
    }
}
