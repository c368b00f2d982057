//! Two columns, as a spreadsheet saves or copies them.

use std::cmp::Reverse;

use encoding_rs::UTF_8;

use super::contents::{Pair, tidy};
use super::error::{DeckError, MAX_CHARACTERS, MAX_LIST_BYTES, MAX_PAIRS};

/// Of two that make as many pairs the earlier wins, since it is the rarer in a text.
const SEPARATORS: [u8; 3] = *b"\t;,";

const HEADERS: [[&str; 2]; 6] = [
    ["front", "back"],
    ["term", "definition"],
    ["question", "answer"],
    ["vorderseite", "rückseite"],
    ["begriff", "definition"],
    ["frage", "antwort"],
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub title: Option<String>,
    pub pairs: Vec<Pair>,
    /// Whether anything stood in a third column.
    pub has_more_columns: bool,
    /// The lines that were left out for having one face only.
    pub half_lines: Vec<u64>,
}

/// A record that is not empty.
struct Row<'a> {
    line: u64,
    /// As it stands in the text.
    source: &'a str,
    /// The column and the text of each cell that has one.
    cells: Vec<(usize, String)>,
}

impl Row<'_> {
    fn is_comment(&self) -> bool {
        self.source.starts_with('#')
    }

    fn cell(&self, column: usize) -> Option<&str> {
        let found = self.cells.iter().find(|cell| cell.0 == column);
        found.map(|cell| cell.1.as_str())
    }

    /// The columns of the two faces, if this row names them.
    fn as_header(&self) -> Option<[usize; 2]> {
        let column = |name| Some(self.cells.iter().find(|it| it.1.to_lowercase() == name)?.0);
        HEADERS
            .iter()
            .find_map(|&[first, second]| Some([column(first)?, column(second)?]))
    }

    /// The reader takes all the rest of the text for such a cell, and reports nothing.
    fn has_open_quote(&self) -> bool {
        self.source.contains('\n') && self.source.matches('"').count() % 2 == 1
    }
}

/// Reads UTF-8, or UTF-16 with its byte order mark.
pub fn read(bytes: &[u8]) -> Result<List, DeckError> {
    if bytes.len() as u64 > MAX_LIST_BYTES {
        return Err(DeckError::ListTooLarge);
    }
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    if is_malformed {
        return Err(DeckError::NotUtf8);
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let pair_count = |separator| {
        let pairs = rows(&text, separator).filter(|row| row.cells.len() > 1 && !row.is_comment());
        pairs.take(MAX_PAIRS).count()
    };
    let best = SEPARATORS
        .into_iter()
        .min_by_key(|&it| Reverse(pair_count(it)));
    collect(rows(&text, best.expect("there are separators")))
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row<'_>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let records = std::iter::from_fn(move || {
        let start = reader.position().clone();
        reader.read_record(&mut record).ok()?.then_some(())?;
        let read = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        let source = read.trim_start_matches('\n');
        let cells = record.iter().map(tidy).enumerate();
        Some(Row {
            line: start.line() + (read.len() - source.len()) as u64,
            source: source.trim_end(),
            cells: cells.filter(|cell| !cell.1.is_empty()).collect(),
        })
    });
    records.filter(|row| !row.cells.is_empty())
}

fn collect<'a>(rows: impl Iterator<Item = Row<'a>>) -> Result<List, DeckError> {
    let mut list = List::default();
    let mut columns = None;
    for row in rows {
        if row.has_open_quote() {
            return Err(DeckError::OpenQuote(row.line));
        }
        if list.pairs.is_empty() && row.is_comment() {
            continue;
        }
        let face_columns = match (columns, &row.cells[..]) {
            (Some(known), _) => known,
            (None, [first, second, ..]) => {
                let header = row.as_header();
                let found = *columns.insert(header.unwrap_or([first.0, second.0]));
                if header.is_some() {
                    continue;
                }
                found
            }
            (None, _) => {
                let title = Some(&row.cells[0].1).filter(|text| is_title(text));
                list.title = list.title.or(title.cloned());
                continue;
            }
        };
        list.has_more_columns |= row.cells.iter().any(|it| !face_columns.contains(&it.0));
        match face_columns.map(|column| row.cell(column)) {
            [Some(first), Some(second)] => {
                if first.chars().count().max(second.chars().count()) > MAX_CHARACTERS {
                    return Err(DeckError::LineTooLong(row.line));
                }
                if list.pairs.len() == MAX_PAIRS {
                    return Err(DeckError::TooManyPairs);
                }
                list.pairs.push(Pair::of_texts(first, second));
            }
            [None, None] => {}
            _ if is_fence(row.source) => {}
            _ => list.half_lines.push(row.line),
        }
    }
    match list.pairs.is_empty() {
        true => Err(DeckError::NoPairs),
        false => Ok(list),
    }
}

/// Excel may put a line such as `sep=;` first.
fn is_title(text: &str) -> bool {
    !text.starts_with("sep=") && !is_fence(text) && text.chars().count() <= MAX_CHARACTERS
}

/// A list that is copied from a chat comes between two such lines.
fn is_fence(text: &str) -> bool {
    text.starts_with("```")
}
