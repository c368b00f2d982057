//! A file read as a whole board, and whether it was meant as one.

use super::list::List;
use crate::formats::lines::Line;
use crate::formats::numbers;
use crate::formats::sized::SizedBoard;
use crate::formats::wording::{AtLine, Fault, Note};
use crate::model::flood::{Board, Color, MAX_SIDE, MIN_SIDE};
use crate::model::grid::{Grid, Shape, Shaped};

/// Whether a file that holds a whole board may change the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizing {
    Keep,
    Take,
}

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
    fault: Option<AtLine<Fault>>,
}

impl Sheet {
    /// A board that was written in some other way, from that line on.
    pub fn of(board: &Board, line: u64) -> Self {
        Self {
            width: board.width(),
            cells: board.cells().collect(),
            rows: vec![line; board.height()],
            ..Self::default()
        }
    }

    /// Its colours count from 1 if none is 0.
    pub fn of_sized(sized: SizedBoard, old: &Board, sizing: Sizing) -> Result<Self, AtLine<Fault>> {
        if let Some(fault) = sized.fault {
            return Err(fault);
        }
        let first = u8::from(!sized.cells.contains(&0));
        let colors = if sizing == Sizing::Take {
            Color::COUNT
        } else {
            old.colors()
        };
        let color = |cell| Color::new(cell - first).filter(|color| color.number() < colors);
        let cells = sized.cells.into_iter().map(color).collect::<Option<_>>();
        Ok(Self {
            width: sized.columns,
            cells: cells.ok_or(AtLine::new(sized.line, Fault::TooManyColors { colors }))?,
            rows: vec![sized.line; sized.rows],
            ..Self::default()
        })
    }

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
            .filter(|word| word.len() > 1 && words.len() == 0);
        self.has_loose_numbers |= lone_word.is_none();
        if self.rows.is_empty() {
            self.form = match lone_word {
                Some(word) if numbers::is_digits(word) => Form::Printed,
                _ if line.is_tabular() => Form::Tabular,
                _ => Form::Spaced,
            };
        }
        match self.read_row(line) {
            Ok(()) => self.rows.push(line.number),
            Err(fault) => self.fault = Some(line.at(fault)),
        }
    }

    /// Whether the file is a board, or a try at one, rather than the triples of `list`.
    pub fn is_meant(&self, list: &List) -> bool {
        let (width, height) = (self.width, self.rows.len());
        let is_rectangle = self.fault.is_none() && height >= MIN_SIDE;
        let has_old_size = (width, self.lines) == (list.board.width(), list.board.height());
        let is_no_list = list.fault.is_some();
        match self.form {
            _ if width < MIN_SIDE => false,
            Form::Printed => self.is_printed() || height >= MIN_SIDE && is_no_list,
            _ if list.has_end_mark => false,
            _ if width == 3 && is_no_list => is_rectangle,
            _ if width == 3 => is_rectangle && has_old_size && height != 3 && !self.has_names,
            _ if width > 3 && has_old_size => true,
            Form::Tabular if width > 3 => self.lines >= MIN_SIDE,
            // Parted by spaces, such rows are more likely several triples to a line.
            _ if width % 3 == 0 => is_rectangle && (width == height || is_no_list),
            _ => height >= MIN_SIDE,
        }
    }

    /// A note, if the rows of the board would have made good triples too.
    pub fn doubt(&self, list: &List) -> Option<AtLine<Note>> {
        let is_doubtful = self.form != Form::Printed && self.width == 3 && list.is_flawless();
        is_doubtful.then(|| AtLine::new(self.rows[0], Note::CouldBeTriples))
    }

    pub fn into_board(self, old: &Board, sizing: Sizing) -> Result<Board, AtLine<Fault>> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let colors = match (sizing, self.cells.iter().max()) {
            (Sizing::Take, Some(highest)) => old.colors().max(highest.number() + 1),
            _ => old.colors(),
        };
        let (width, height) = (self.width, self.rows.len());
        let other_size = Fault::OtherSize {
            width,
            height,
            old: old.shape(),
        };
        let shape = Shape::new(width, height)
            .filter(|shape| shape.sides_within(MIN_SIDE, MAX_SIDE))
            .filter(|&shape| sizing == Sizing::Take || shape == old.shape())
            .ok_or(AtLine::new(self.rows[0], other_size))?;
        let board = Board::new(shape, colors, self.cells.iter().copied());
        board
            .map(|board| board.starting_at(old.start()))
            .ok_or_else(|| {
                let stranger = self.cells.iter().position(|color| color.number() >= colors);
                let index = stranger.unwrap_or_default();
                let (line, color) = (self.rows[index / self.width], self.cells[index].number());
                AtLine::new(line, Fault::ColorTooHigh { color, colors })
            })
    }

    fn read_row(&mut self, line: &Line) -> Result<(), Fault> {
        let start = self.cells.len();
        for word in line.words() {
            if self.form != Form::Printed {
                let color = numbers::value(word).and_then(Color::new);
                let color = color.ok_or_else(|| Fault::of(word, Fault::NoColor))?;
                self.cells.push(color);
                self.has_names |= !numbers::looks_like_a_number(word);
            } else if numbers::is_digits(word) {
                let digits = word.chars().filter_map(Color::from_digit);
                self.cells.extend(digits);
            } else {
                return Err(Fault::of(word, Fault::NoDigits));
            }
        }
        let found = self.cells.len() - start;
        if self.rows.is_empty() {
            self.width = found;
        }
        if found > MAX_SIDE || self.rows.len() == MAX_SIDE || !line.is_whole() {
            return Err(Fault::TooLarge { side: MAX_SIDE });
        }
        match self.width {
            first if first == found => Ok(()),
            first => Err(Fault::Ragged { found, first }),
        }
    }
}
