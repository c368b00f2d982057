//! Boards that are written into the program.

use crate::model::flood::{Board, Color};
use crate::model::grid::Shape;

/// The board of these rows, one digit a cell.
pub fn board_of_rows(rows: &[&str]) -> Board {
    let cells: Vec<_> = rows
        .concat()
        .chars()
        .filter_map(Color::from_digit)
        .collect();
    let colors = cells.iter().max().map_or(0, |last| last.number() + 1);
    Shape::new(rows[0].len(), rows.len())
        .and_then(|shape| Board::new(shape, colors, cells))
        .expect("a test reads every built-in board")
}
