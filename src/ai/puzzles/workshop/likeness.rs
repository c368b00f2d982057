//! Tells boards apart, however they are turned or recoloured.

use crate::model::flood::Board;
use crate::model::grid::{Grid, Shaped};

/// The same for boards that look alike because their groups do, whatever their colours: how many
/// cells have no, one, two, three and four neighbours of their own colour.
pub fn outline(board: &Board) -> [usize; 5] {
    let (shape, mut counts) = (board.shape(), [0; 5]);
    for at in shape.coords() {
        let alike = |&next: &_| board.color(next) == board.color(at);
        counts[shape.neighbors(at).filter(alike).count()] += 1;
    }
    counts
}

/// The same for a board, its turns, its mirror images and their recolourings, and for no other.
pub fn likeness(board: &Board) -> Vec<Vec<usize>> {
    let cells: Vec<_> = board.cells().map(|color| color.index()).collect();
    let mut rows: Vec<_> = cells.chunks(board.width()).map(<[_]>::to_vec).collect();
    // Flipping and transposing in turn goes through all eight images.
    let images = (0..8).map(|step| {
        if step % 2 == 0 {
            rows.reverse();
        } else {
            let column = |x| rows.iter().map(|row: &Vec<_>| row[x]).collect();
            rows = (0..rows[0].len()).map(column).collect();
        }
        let cells = rows.concat();
        let first_alike = |&color: &usize| cells.iter().take_while(|&&c| c != color).count();
        let renamed = |row: &Vec<_>| row.iter().map(first_alike).collect();
        rows.iter().map(renamed).collect()
    });
    images.min().unwrap()
}
