//! A line that names the columns of a list of triples.

use crate::formats::lines::Line;
use crate::formats::wording::Fault;

/// The names of the row, the column and the colour.
const NAMES: [&[&str]; 3] = [
    &["row", "rows", "r", "y"],
    &["column", "columns", "col", "cols", "c", "x"],
    &["colour", "colours", "color", "colors"],
];

pub struct Header {
    /// The columns that hold the row, the column and the colour.
    places: [usize; 3],
    /// Whether there are other columns too.
    has_others: bool,
    width: usize,
}

impl Header {
    /// The header that the line is, if it is one. A column is known by its first word.
    pub fn of(line: &Line) -> Option<Self> {
        let mut titles: Vec<_> = line.columns().collect();
        titles.dedup_by_key(|&mut (column, _)| column);
        let named = NAMES.map(|names| {
            let mut fitting = titles.iter().filter(|(_, title)| {
                let mut words = title.split(|c: char| !c.is_alphabetic());
                let word = words.find(|word| !word.is_empty()).unwrap_or_default();
                names.iter().any(|name| name.eq_ignore_ascii_case(word))
            });
            let (first, second) = (fitting.next(), fitting.next());
            first
                .filter(|_| second.is_none())
                .map(|&(column, _)| column)
        });
        // Of three columns, two names are enough to tell the third.
        let left_over = || {
            let mut columns = titles.iter().map(|&(column, _)| column);
            let is_told = titles.len() == 3 && named.iter().flatten().count() == 2;
            columns.find(|&column| is_told && !named.contains(&Some(column)))
        };
        let [row, column, color] = named.map(|place| place.or_else(left_over));
        Some(Self {
            places: [row?, column?, color?],
            has_others: titles.len() > 3,
            width: line.width(),
        })
    }

    /// Whether the triples are written just as they would be without a header.
    pub fn is_plain(&self) -> bool {
        self.places.is_sorted() && !self.has_others
    }

    /// The words of the row, the column and the colour.
    pub fn pick<'a>(&self, line: &'a Line) -> Result<[&'a str; 3], Fault> {
        let by_rank = |place| {
            let rank = self.places.iter().filter(|&&other| other < place).count();
            line.words().nth(rank)
        };
        let by_column = |place| {
            let mut words = line.columns().filter(|&(column, _)| column == place);
            let (first, second) = (words.next(), words.next());
            first.filter(|_| second.is_none()).map(|(_, word)| word)
        };
        let picked = if line.words().len() == 3 && (!self.has_others || line.width() == 3) {
            self.places.map(by_rank)
        } else if self.has_others && (line.is_delimited() || line.width() == self.width) {
            self.places.map(by_column)
        } else {
            [None; 3]
        };
        match picked {
            [Some(row), Some(column), Some(color)] if line.is_whole() => Ok([row, column, color]),
            _ => Err(Fault::UnlikeHeader),
        }
    }
}
