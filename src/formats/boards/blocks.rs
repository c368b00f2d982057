//! The boards that take several lines.

use std::io::Read;

use super::source::Source;
use super::written::{SYMBOLS, Written};
use crate::formats::code::Code;
use crate::formats::lines::Line;
use crate::formats::numbers::number;
use crate::formats::sized::SizedBoard;
use crate::formats::wording::{AtLine, Fault, MAX_WORD, Note};
use crate::model::flood::MAX_PUZZLE_SIDE;

pub const TOO_LARGE: Fault = Fault::TooLarge {
    side: MAX_PUZZLE_SIDE,
};

pub fn save(source: &mut Source<impl Read>, first: &Line) -> Result<Written, Fault> {
    let mut save = first.text.clone();
    while let Some(line) = source.line() {
        if save.len() < MAX_WORD {
            save.extend(["\n", &line.text]);
        }
    }
    Written::code(&Code::find(&save)?, false)
}

pub fn grid(
    source: &mut Source<impl Read>,
    first: Line,
    note: &mut Option<AtLine<Note>>,
) -> Result<Written, AtLine<Fault>> {
    let (mut grid, mut next) = (Written::default(), Some(first));
    while let Some(line) = next {
        let mut added = grid.add_row(&line);
        if grid.width.max(grid.height()) > MAX_PUZZLE_SIDE || line.goes_on {
            added = Err(TOO_LARGE);
        }
        if let Err(fault) = added {
            return source.give_up(line.at(fault));
        }
        next = source.row();
        let has_numbers = |row: &Line| row.words().all(|word| number(word).is_some());
        if grid.height() == 1 && names_columns(&line) && next.as_ref().is_some_and(has_numbers) {
            *note = Some(line.at(Note::ColumnNames));
            grid = Written::default();
        }
    }
    Ok(grid)
}

pub fn sized(source: &mut Source<impl Read>, first: &Line) -> Result<Written, AtLine<Fault>> {
    let Some(mut board) = SizedBoard::begin(first, MAX_PUZZLE_SIDE, SYMBOLS as u8) else {
        return source.give_up(first.at(Fault::NoSize));
    };
    let needed = board.rows * board.columns;
    let miscount = |found| Fault::CellCount { needed, found };
    let mut after_blank = false;
    while !board.is_full() {
        // Blank lines may lie among the cells, but three numbers after one begin the next board.
        let may_end = after_blank && !board.cells.is_empty();
        match source.line() {
            Some(line) if line.is_blank() => after_blank = true,
            Some(line) if line.goes_on => return source.give_up(line.at(TOO_LARGE)),
            Some(line) if !may_end || SizedBoard::header(&line).is_none() => {
                after_blank = false;
                let fits = board.take(&line);
                let found = board.cells.len() + line.words().len();
                if let Some(fault) = board
                    .fault
                    .take()
                    .or((!fits).then(|| line.at(miscount(found))))
                {
                    return source.give_up(fault);
                }
            }
            next => {
                source.put_back = next;
                return Err(first.at(miscount(board.cells.len())));
            }
        }
    }
    Written::numbers(board.columns, board.cells).map_err(|fault| first.at(fault))
}

/// Whether the line is a spreadsheet's `A,B,C`.
fn names_columns(line: &Line) -> bool {
    let mut words = line.words().zip('A'..='Z');
    line.words().len() > 1 && words.all(|(word, letter)| word.parse() == Ok(letter))
}
