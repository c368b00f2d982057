//! What can be wrong with an input, and the limits that it may pass.

use std::io;

use crate::model::grid::Shape;

/// The longest word, in bytes.
pub const MAX_WORD: usize = 64 << 10;
/// The longest file of cells, in bytes.
pub const MAX_FILE: u64 = 256 << 20;

/// Why an input cannot be read. A `String` is the word at fault, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// In the system's words.
    Io(String),
    NoSuchFile,
    /// Missing, as far as the Flatpak of this id can see.
    Sandboxed(String),
    Folder,
    Device,
    FileTooLong,
    WordTooLong,
    NotUtf8,
    NoNumber(String),
    NoColor(String),
    NoDigits(String),
    ColorTooHigh {
        color: u8,
        colors: u8,
    },
    UnfinishedTriple,
    UnlikeHeader,
    NoCells,
    Ragged {
        found: usize,
        first: usize,
    },
    TooLarge {
        side: usize,
    },
    OtherSize {
        found: (usize, usize),
        present: Shape,
    },
    TooManyColors {
        colors: u8,
    },
    /// Past the count in the first line of a `sized` board.
    UndeclaredColor {
        color: u8,
        colors: usize,
    },
    Code(CodeError),
    // The rest are only in files of boards.
    Title,
    SeveralWords,
    Symbol(char),
    MixedCase,
    MixedSymbols(String, String),
    NotSquare(usize),
    NoSize,
    CellCount {
        rows: usize,
        columns: usize,
        found: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// The form with `#`, which names a random seed and not a board.
    Seed,
    Malformed,
    /// A link or a save of another of Tatham's puzzles.
    OtherPuzzle,
    Size,
    Start,
    CellCount {
        shape: Shape,
        found: usize,
    },
    Cell(char),
    Limit,
}

/// Something that was passed over or guessed, which does not stop the reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Outside {
        triple: String,
        shape: Shape,
    },
    NoSuchColor {
        triple: String,
        colors: u8,
    },
    /// But for this word, the title would be a line of cells.
    TakenAsTitle(String),
    CouldBeTriples,
    /// That many lines of that many symbols.
    CouldBeGrid(usize),
    ColumnNames,
}

/// A fault or a note, and the line that it is about, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AtLine<T> {
    pub line: u64,
    pub what: T,
}

/// Why the file of this name gave no cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    Unopened(String, Fault),
    Unread(String, AtLine<Fault>),
}

/// A note on the file of this name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileNote {
    One(String, AtLine<Note>),
    /// How many more there were.
    LeftOut(String, u64),
}

impl<T> AtLine<T> {
    pub fn new(line: u64, what: T) -> Self {
        Self { line, what }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

impl std::error::Error for AtLine<Fault> {}
