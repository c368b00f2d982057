//! The boards that the chapters with a free start choose from. An even pattern is best begun in its centre, so these
//! are uneven, though each keeps a symmetry.

use super::bands::LAYOUTS;
use super::patterns::FAMILIES;
use crate::ai::puzzles::chapter::Chapter;
use crate::model::chance::Draw;
use crate::model::flood::{Board, Color, Start, Territory};
use crate::model::grid::{Coord, Grid, Shape, Shaped};

/// A board and the name of its family, if this try gives one.
pub fn board(
    chapter: Chapter,
    side: usize,
    colors: u8,
    rng: &mut impl Draw,
) -> Option<(&'static str, Board)> {
    let has_inlay = chapter == Chapter::OneOfAKind;
    let ground = colors - u8::from(has_inlay);
    let family = &FAMILIES[rng.below(FAMILIES.len() as u32) as usize];
    let layout = &LAYOUTS[rng.below(LAYOUTS.len() as u32) as usize];
    let (name, mut board) = match rng.below(8) {
        0 => (layout.name, layout.board(side, ground, rng)?),
        1 | 2 => (
            family.name,
            graded(&family.board(side - side / 3, ground, rng)?, side)?,
        ),
        _ => (family.name, family.board(side, ground, rng)?),
    };
    if has_inlay {
        board = inlaid(&board, rng)?;
    }
    is_symmetric(&board).then(|| (name, board.starting_at(Start::Choose)))
}

/// The board with its first rows and columns doubled, until it has that side.
fn graded(board: &Board, side: usize) -> Option<Board> {
    let doubled = side - board.width();
    let source = |index: usize| (index / 2).max(index.saturating_sub(doubled));
    let color = |index| Some(board.color(board.coord(source(index % side), source(index / side))?));
    let cells: Option<Vec<_>> = (0..side * side).map(color).collect();
    Board::new(Shape::new(side, side)?, board.colors(), cells?)
}

/// The board with one group, on its middle column or its diagonal, in a colour of its own.
fn inlaid(board: &Board, rng: &mut impl Draw) -> Option<Board> {
    let cells: Vec<_> = board.shape().coords().collect();
    let is_on_axis = |at: &Coord| at.x() == board.width() / 2 || at.x() == at.y();
    let on_axis: Vec<_> = cells.iter().copied().filter(is_on_axis).collect();
    let (group, new) = (
        Territory::at(board, rng.pick(&on_axis)?),
        Color::new(board.colors())?,
    );
    let color = |&at: &Coord| {
        if group.contains(board, at) {
            new
        } else {
            board.color(at)
        }
    };
    Board::new(board.shape(), board.colors() + 1, cells.iter().map(color))
}

/// Whether a mirror or a half turn leaves the square board as it is.
fn is_symmetric(board: &Board) -> bool {
    let last = board.width() - 1;
    let images = |at: Coord| {
        let (x, y) = (at.x(), at.y());
        [(last - x, y), (y, x), (last - x, last - y)]
    };
    (0..3).any(|which| {
        board.shape().coords().all(|at| {
            let (x, y) = images(at)[which];
            board
                .coord(x, y)
                .is_some_and(|image| board.color(image) == board.color(at))
        })
    })
}
