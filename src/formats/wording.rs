//! What can be wrong with an input, each case beside its sentence. Text prints the sentences as
//! they stand here; the window translates them.

use std::fmt::Display;
use std::io;

use strum::VariantNames;
use thiserror::Error;
use tr::tr;

use crate::model::flood::{MAX_LIMIT, MAX_PUZZLE_SIDE, MIN_SIDE, Start};
use crate::model::grid::Shape;

/// The longest word, in bytes.
pub const MAX_WORD: usize = 64 << 10;
/// The longest file of cells, in bytes.
pub const MAX_FILE: u64 = 256 << 20;

/// Why an input cannot be read.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Fault {
    #[error("{0}")]
    Io(String),
    #[error("{}", tr!("there is no such file"))]
    NoSuchFile,
    #[error("{}", tr!("it is missing, or the Flatpak's sandbox hides it: use Open in the editor, \
        or `flatpak run --filesystem=FOLDER {}`", printable(.0)))]
    Sandboxed(String),
    #[error("{}", tr!("it is a folder: name a file in it"))]
    Folder,
    #[error("{}", tr!("it is a device or a pipe: save the cells to a file"))]
    Device,
    #[error("{}", tr!("it is larger than the limit of {} MiB", MAX_FILE >> 20))]
    FileTooLong,
    #[error("{}", tr!("a word is longer than the limit of {} KiB", MAX_WORD >> 10))]
    WordTooLong,
    #[error("{}", tr!("this is not a text file in UTF-8: save the file as UTF-8"))]
    NotUtf8,
    #[error("{}", tr!("`{}` is not a whole number", printable(.0)))]
    NoNumber(String),
    #[error("{}", tr!("`{}` is no colour", printable(.0)))]
    NoColor(String),
    #[error("{}", tr!("`{}` is too high for a colour: the limit here is {}", printable(word), limit))]
    ColorOverLimit { word: String, limit: u8 },
    #[error("{}", tr!("`{}` is not a row of digits", printable(.0)))]
    NoDigits(String),
    #[error("{}", tr!("`{}` is no colour of this board: they go from 0 to {}", color, colors - 1))]
    ColorTooHigh { color: u8, colors: u8 },
    #[error("{}", tr!("`{}` is no colour: the board's first line says that there are {}",
        color, colors))]
    UndeclaredColor { color: u8, colors: usize },
    #[error("{}", tr!("this board has too many colours: the limit here is {}", colors))]
    TooManyColors { colors: u8 },
    #[error("{}", tr!("a triple is unfinished: each has a row, a column and a colour"))]
    UnfinishedTriple,
    #[error("{}", tr!("this line does not fit the header: give it one row, one column and one colour"))]
    UnlikeHeader,
    #[error("{}", tr!("no cells follow: write ROW COL COLOUR on each line, or a whole board"))]
    NoCells,
    #[error("{}", tr!("this row has {n} cell, and the first has {}"
        | "this row has {n} cells, and the first has {}" % *found, first))]
    Ragged { found: usize, first: usize },
    #[error("{}", tr!("a board is at most {0}x{0}", side))]
    TooLarge { side: usize },
    #[error("{}", tr!("this is a {}x{} board, and the present one is {}: make them the same size, \
        or end triples with `-1 -1`", width, height, old))]
    OtherSize {
        width: usize,
        height: usize,
        old: Shape,
    },
    #[error("{0}")]
    Code(CodeError),

    // Only `flood solve` meets the rest, and it is not translated.
    #[error("this is no board: begin a title with `#`")]
    Title,
    #[error("a line holds one board, with no spaces in it: for other files there is `--format`")]
    SeveralWords,
    #[error("{0:?} is no colour: a cell is one of 0-9 and a-z")]
    Symbol(char),
    #[error("the board has both small and capital letters: use one kind")]
    MixedCase,
    #[error("`{0}` and `{1}` would be the same of the 36 colours: use one kind of symbol")]
    MixedSymbols(String, String),
    #[error(
        "{0} cells make no square: a line holds a whole board, row after row, or a code such \
        as 3x2:012210; for a row a line, use `--format grid`"
    )]
    NotSquare(usize),
    #[error("a `sized` board begins with ROWS COLUMNS COLOURS, and is from {least}x{least} to {most}x{most}: \
        if this is a row, use `--format grid`", least = MIN_SIDE, most = MAX_PUZZLE_SIDE)]
    NoSize,
    #[error(
        "the board needs {needed} numbers, and has {found}: if its first line is a row, use \
        `--format grid`"
    )]
    CellCount { needed: usize, found: usize },
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum CodeError {
    #[error("{}", tr!("that is a random seed, not a board: copy the Game ID instead, under Game, Specific"))]
    Seed,
    #[error("{}", tr!("that is not a game code: one looks like 3x2:012210,4"))]
    Malformed,
    #[error("{}", tr!("that is not from Flood, but from another puzzle"))]
    OtherPuzzle,
    #[error("{}", tr!("a code's board is from {0}x{0} to {1}x{1}", MIN_SIDE, MAX_PUZZLE_SIDE))]
    Size,
    #[error("{}", tr!("the start after the `@` is one of {}", Start::VARIANTS.join(", ")))]
    Start,
    #[error("{}", tr!("the start stands between the size and the colon before the cells, as in 3x2@choose:012210,4"))]
    Order,
    #[error("{}", tr!("a {} board has {n} cell, but the code has {}: copy all of it"
        | "a {} board has {n} cells, but the code has {}: copy all of it" % shape.area(), shape, found))]
    CellCount { shape: Shape, found: usize },
    #[error("{}", tr!("`{}` in the code is no colour: each cell is a digit", printable(&.0.to_string())))]
    Cell(char),
    #[error("{}", tr!("the limit after the comma is from 1 to {}, or left out", MAX_LIMIT))]
    Limit,
}

/// Something that was passed over or guessed, which does not stop the reading.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Note {
    #[error("{}", tr!("ignored `{}`: rows go from 0 to {}, and columns from 0 to {}",
        triple, shape.rows() - 1, shape.columns() - 1))]
    Outside { triple: String, shape: Shape },
    #[error("{}", tr!("ignored `{}`: colours go from 0 to {}", triple, colors - 1))]
    NoSuchColor { triple: String, colors: u8 },
    #[error("{}", tr!("skipped as a title, since `{}` is no number or colour", printable(.0)))]
    TakenAsTitle(String),
    #[error("{}", tr!("read as a whole board: if these are triples, end them with `-1 -1`"))]
    CouldBeTriples,
    #[error("read as {0} boards: if these are the rows of one, use `--format grid`")]
    CouldBeGrid(usize),
    #[error("skipped as the names of the columns")]
    ColumnNames,
}

/// A fault or a note, and the line that it is about, from 1.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("line {line}: {what}")]
pub struct AtLine<T> {
    pub line: u64,
    pub what: T,
}

/// Why the file of this name gave no cells.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum FileError {
    #[error("{}", tr!("cannot read {}: {}", file_name(.0), .1))]
    Unopened(String, Fault),
    #[error("{}", in_file(.0, .1))]
    Unread(String, AtLine<Fault>),
}

/// A note on the file of this name.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum FileNote {
    #[error("{}", in_file(.0, .1))]
    One(String, AtLine<Note>),
    #[error("{}", tr!("{}: {n} more note is left out" | "{}: {n} more notes are left out" % *count,
        file_name(name)))]
    LeftOut { name: String, count: usize },
}

impl Fault {
    /// The fault of a word, unless its encoding is to blame.
    pub fn of(word: &str, fault: fn(String) -> Self) -> Self {
        legible(word).err().unwrap_or_else(|| fault(word.into()))
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

impl From<CodeError> for Fault {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::Cell(char::REPLACEMENT_CHARACTER) => Self::NotUtf8,
            error => Self::Code(error),
        }
    }
}

impl<T> AtLine<T> {
    pub fn new(line: u64, what: T) -> Self {
        Self { line, what }
    }
}

/// Refuses a word that was spoiled by being saved in some other encoding.
pub fn legible(word: &str) -> Result<(), Fault> {
    match word.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        true => Err(Fault::NotUtf8),
        false => Ok(()),
    }
}

/// What a user typed, made safe to echo: short, and free of characters that would drive a
/// terminal or reorder the line.
pub fn printable(text: &str) -> String {
    const LONGEST: usize = 120;
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let safe = |c| if steers(c) { '\u{fffd}' } else { c };
    let shown = text.chars().take(LONGEST).map(safe);
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    shown.chain(ellipsis).collect()
}

/// The system's words for an error, without its number.
pub fn io_cause(error: &io::Error) -> String {
    error.to_string().split(" (os error").take(1).collect()
}

pub fn in_file(name: &str, at: &AtLine<impl Display>) -> String {
    tr!("{}, line {}: {}", file_name(name), at.line, at.what)
}

/// A long path loses its beginning, since the end says more.
fn file_name(name: &str) -> String {
    match name.char_indices().nth_back(100) {
        Some((cut @ 1.., _)) => printable(&format!("…{}", &name[cut..])),
        _ => printable(name),
    }
}
