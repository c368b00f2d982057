//! Faults and notes in words. Text prints them as they stand here; the window translates them.

use std::fmt::{Display, Formatter, Result};

use strum::VariantNames;
use tr::tr;

use super::fault::{AtLine, CodeError, Fault, FileError, FileNote, MAX_FILE, MAX_WORD, Note};
use super::lexer::legible;
use crate::model::flood::{MAX_LIMIT, MAX_PUZZLE_SIDE, MIN_SIDE, Start};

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

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::Io(why) => why.clone(),
            Self::NoSuchFile => tr!("there is no such file"),
            Self::Sandboxed(id) => tr!(
                "it is missing, or the Flatpak's sandbox hides it: use Open in the editor, or `flatpak run --filesystem=FOLDER {}`",
                printable(id)
            ),
            Self::Folder => tr!("it is a folder: name a file in it"),
            Self::Device => tr!("it is a device or a pipe: save the cells to a file"),
            Self::FileTooLong => tr!("it is larger than the limit of {} MiB", MAX_FILE >> 20),
            Self::WordTooLong => tr!("a word is longer than the limit of {} KiB", MAX_WORD >> 10),
            Self::NotUtf8 => tr!("this is not a text file in UTF-8: save the file as UTF-8"),
            Self::NoNumber(word) | Self::NoColor(word) | Self::NoDigits(word)
                if legible(word).is_err() => Self::NotUtf8.to_string(),
            Self::NoNumber(word) => tr!("`{}` is not a whole number", printable(word)),
            Self::NoColor(word) => tr!("`{}` is no colour", printable(word)),
            Self::NoDigits(word) => tr!("`{}` is not a row of digits", printable(word)),
            Self::ColorTooHigh { color, colors } => tr!(
                "`{}` is no colour of this board: they go from 0 to {}",
                color,
                colors - 1
            ),
            Self::UnfinishedTriple => tr!("a triple is unfinished: each has a row, a column and a colour"),
            Self::UnlikeHeader => tr!(
                "this line does not fit the header: give it one row, one column and one colour"
            ),
            Self::NoCells => tr!("no cells follow: write ROW COL COLOUR on each line, or a whole board"),
            Self::Ragged { found, first } => tr!(
                "this row has {n} cell, and the first has {}"
                    | "this row has {n} cells, and the first has {}" % *found,
                first
            ),
            Self::TooLarge { side } => tr!("a board is at most {0}x{0}", side),
            Self::OtherSize { found, present } => tr!(
                "this is a {}x{} board, and the present one is {}: make them the same size, or end triples with `-1 -1`",
                found.0,
                found.1,
                present
            ),
            Self::TooManyColors { colors } => tr!("this board has too many colours: the limit here is {}", colors),
            Self::UndeclaredColor { color, colors } => tr!("`{}` is no colour: the board's first line says that there are {}", color, colors),
            Self::Code(error) => error.to_string(),
            // Only `flood solve` meets the rest, and it is not translated.
            Self::Title => "this is no board: begin a title with `#`".into(),
            Self::SeveralWords => "a line holds one board, with no spaces in it: for other files there is `--format`".into(),
            Self::Symbol(symbol) => format!("{symbol:?} is no colour: a cell is one of 0-9 and a-z"),
            Self::MixedCase => "the board has both small and capital letters: use one kind".into(),
            Self::MixedSymbols(one, other) => format!("`{one}` and `{other}` would be the same of the 36 colours: use one kind of symbol"),
            Self::NotSquare(cells) => format!("{cells} cells make no square: a line holds a whole board, row after row, or a code such as 3x2:012210; for a row a line, use `--format grid`"),
            Self::NoSize => format!("a `sized` board begins with ROWS COLUMNS COLOURS, and is from {MIN_SIDE}x{MIN_SIDE} to {MAX_PUZZLE_SIDE}x{MAX_PUZZLE_SIDE}: if this is a row, use `--format grid`"),
            Self::CellCount { rows, columns, found } => format!("{rows} rows of {columns} need {} numbers, and the board has {found}: if its first line is a row, use `--format grid`", rows * columns),
        })
    }
}

impl Display for CodeError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match *self {
            Self::Seed => tr!(
                "that is a random seed, not a board: copy the Game ID instead, under Game, Specific"
            ),
            Self::Malformed => tr!("that is not a game code: one looks like 3x2:012210,4"),
            Self::OtherPuzzle => tr!("that is not from Flood, but from another puzzle"),
            Self::Start => tr!(
                "the start after the `@` is one of {}",
                Start::VARIANTS.join(", ")
            ),
            Self::Size => tr!(
                "a code's board is from {0}x{0} to {1}x{1}",
                MIN_SIDE,
                MAX_PUZZLE_SIDE
            ),
            Self::CellCount { shape, found } => tr!(
                "a {} board has {n} cell, but the code has {}: copy all of it"
                    | "a {} board has {n} cells, but the code has {}: copy all of it"
                        % shape.area(),
                shape,
                found
            ),
            Self::Cell(char::REPLACEMENT_CHARACTER) => Fault::NotUtf8.to_string(),
            Self::Cell(symbol) => tr!(
                "`{}` in the code is no colour: each cell is a digit",
                printable(&symbol.to_string())
            ),
            Self::Limit => tr!(
                "the limit after the comma is from 1 to {}, or left out",
                MAX_LIMIT
            ),
        })
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::Outside { triple, shape } => tr!(
                "ignored `{}`: rows go from 0 to {}, and columns from 0 to {}",
                triple,
                shape.rows() - 1,
                shape.columns() - 1
            ),
            Self::NoSuchColor { triple, colors } => {
                tr!("ignored `{}`: colours go from 0 to {}", triple, colors - 1)
            }
            Self::TakenAsTitle(word) => tr!(
                "skipped as a title, since `{}` is no number or colour",
                printable(word)
            ),
            Self::CouldBeGrid(side) => {
                format!("read as {side} boards: if these are the rows of one, use `--format grid`")
            }
            Self::ColumnNames => "skipped as the names of the columns".into(),
            Self::CouldBeTriples => {
                tr!("read as a whole board: if these are triples, end them with `-1 -1`")
            }
        })
    }
}

impl<T: Display> Display for AtLine<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "line {}: {}", self.line, self.what)
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::Unopened(name, fault) => tr!("cannot read {}: {}", file_name(name), fault),
            Self::Unread(name, fault) => in_file(name, fault),
        })
    }
}

impl Display for FileNote {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&match self {
            Self::One(name, note) => in_file(name, note),
            Self::LeftOut(name, count) => tr!(
                "{}: {n} more note is left out" | "{}: {n} more notes are left out" % *count,
                file_name(name)
            ),
        })
    }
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
