//! The boards of `flood solve`: which files hold them, and where their floods start.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use crate::ai::solver::{Puzzle, PuzzleError};
use crate::formats::boards::{self, Entry, Format, Written};
use crate::formats::{AtLine, in_file};
use crate::model::flood::Start;
use crate::model::grid::Shape;
use crate::text::tell;

#[derive(Clone, clap::Args)]
pub struct Input {
    /// The files of boards; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// How the boards are written [default: told from each file's first lines]
    #[arg(long, value_parser = PossibleValuesParser::new(Format::VARIANTS).try_map(|word| word.parse::<Format>()))]
    format: Option<Format>,
    /// Where the flood starts: top-left, top-right, bottom-left, bottom-right, center, ROW,COL from 0, or choose for the best of all
    #[arg(long, value_name = "WHERE", default_value = "top-left", value_parser = Place::parse)]
    start: Place,
}

#[derive(Clone, Copy)]
enum Place {
    Named(Start),
    Cell { row: usize, column: usize },
}

/// A board, or the message that says why there is none.
pub struct Line {
    /// How many came before it.
    pub place: usize,
    pub board: Result<Board, String>,
}

pub struct Board {
    pub puzzle: Puzzle,
    /// Whether the answer has to name the start.
    pub starts_anywhere: bool,
    written: Written,
}

/// The boards of all the files, each read only when it is asked for. Notes, and files that cannot
/// be read, are told on the way.
pub struct Boards {
    input: Input,
    /// How many of the files have been opened.
    opened: usize,
    entries: Option<boards::Boards<Box<dyn Read + Send>>>,
    lines: usize,
    has_failed: bool,
}

impl Input {
    pub fn open(&self) -> Boards {
        Boards {
            input: self.clone(),
            opened: 0,
            entries: None,
            lines: 0,
            has_failed: false,
        }
    }

    pub fn reads_stdin(&self) -> bool {
        self.files.iter().any(|path| path == "-")
    }

    /// The number of lines to answer, if every file can be read twice.
    pub fn count(&self) -> Option<u64> {
        let count = |path: &PathBuf| {
            let file = (path != "-" && path.is_file())
                .then(|| File::open(path))?
                .ok()?;
            let is_answered = |entry: &Entry| matches!(entry, Entry::Board(_) | Entry::Refused(_));
            Some(
                boards::Boards::new(file, self.format)
                    .filter(is_answered)
                    .count() as u64,
            )
        };
        self.files.iter().map(count).sum()
    }
}

impl Place {
    fn parse(text: &str) -> Result<Self, String> {
        let cell = || {
            let (row, column) = text.split_once(',')?;
            let (row, column) = (row.trim().parse().ok()?, column.trim().parse().ok()?);
            Some(Self::Cell { row, column })
        };
        let place = text.parse().ok().map(Self::Named).or_else(cell);
        place.ok_or_else(|| format!("give one of {}, or ROW,COL", Start::VARIANTS.join(", ")))
    }
}

impl Board {
    fn new(written: Written, start: Place) -> Result<Self, PuzzleError> {
        let (width, height) = (written.width, written.height());
        let puzzle = Puzzle::new(width, height, &written.cells)?;
        let cell = match written.start.map_or(start, Place::Named) {
            Place::Cell { row, column } => Some((row, column)),
            Place::Named(start) => {
                let shape = Shape::new(width, height).expect("a puzzle has a shape");
                start.cell(shape).map(|at| (at.y(), at.x()))
            }
        };
        let puzzle = match cell {
            Some((row, column)) => puzzle.starting_at(row, column)?,
            None => puzzle.starting_anywhere(),
        };
        Ok(Self {
            puzzle,
            starts_anywhere: cell.is_none(),
            written,
        })
    }

    /// `moves` in the symbols in which the board was written.
    pub fn spell(&self, moves: &[u8]) -> String {
        self.written.spell(moves)
    }
}

impl Boards {
    /// Whether some file could not be read to its end.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    fn path(&self) -> &Path {
        &self.input.files[self.opened - 1]
    }

    fn located(&self, at: &AtLine<impl std::fmt::Display>) -> String {
        match self.path() {
            path if path == "-" => at.to_string(),
            path => in_file(&path.to_string_lossy(), at),
        }
    }

    fn open_next(&mut self) {
        self.opened += 1;
        let bytes: Box<dyn Read + Send> = match self.path() {
            path if path == "-" => Box::new(io::stdin()),
            path => match File::open(path) {
                Ok(file) => Box::new(file),
                Err(error) => return self.fail(&error),
            },
        };
        self.entries = Some(boards::Boards::new(bytes, self.input.format));
    }

    fn fail(&mut self, why: &impl std::fmt::Display) {
        self.has_failed = true;
        tell(&match self.path() {
            path if path == "-" => format!("flood: cannot read the input: {why}"),
            path => format!("flood: cannot read {path:?}: {why}"),
        });
    }
}

impl Iterator for Boards {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let board = loop {
            match self.entries.as_mut().and_then(Iterator::next) {
                Some(Entry::Board(AtLine { line, what })) => {
                    let board = Board::new(what, self.input.start);
                    break board.map_err(|why| self.located(&AtLine::new(line, why)));
                }
                Some(Entry::Refused(fault)) => break Err(self.located(&fault)),
                Some(Entry::Note(note)) => tell(&self.located(&note)),
                Some(Entry::Failed(fault)) => self.fail(&fault),
                None if self.opened < self.input.files.len() => self.open_next(),
                None => return None,
            }
        };
        let place = self.lines;
        self.lines += 1;
        Some(Line { place, board })
    }
}
