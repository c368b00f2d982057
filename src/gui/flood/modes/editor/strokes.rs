//! What the brush has painted, for undo and redo.

use crate::model::flood::Color;
use crate::model::grid::Coord;
use crate::model::history::History;

pub type Cells = Vec<(Coord, Color)>;

struct Stroke {
    color: Color,
    /// Each cell that it has changed, with the colour that the cell had.
    covered: Cells,
}

#[derive(Default)]
pub struct Strokes {
    finished: History<Stroke>,
    /// The stroke that the pointer is making, once it has changed a cell.
    open: Option<Stroke>,
}

impl Strokes {
    pub fn can_undo(&self) -> bool {
        self.open.is_some() || !self.finished.taken().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.open.is_none() && self.finished.taken().len() < self.finished.all().len()
    }

    pub fn finish(&mut self) {
        if let Some(stroke) = self.open.take() {
            self.finished.push(stroke);
        }
    }

    /// Adds cells, each with its old colour, to the open stroke. Returns what to paint.
    pub fn cover(&mut self, cells: Cells, color: Color) -> Cells {
        if self
            .open
            .as_ref()
            .is_some_and(|stroke| stroke.color != color)
        {
            self.finish();
        }
        let stroke = self.open.get_or_insert(Stroke {
            color,
            covered: Vec::new(),
        });
        stroke.covered.extend(&cells);
        recolored(&cells, color)
    }

    pub fn undo(&mut self) -> Cells {
        self.finish();
        self.finished
            .undo()
            .map(|stroke| stroke.covered.clone())
            .unwrap_or_default()
    }

    pub fn redo(&mut self) -> Cells {
        self.finish();
        self.finished
            .redo()
            .map(|stroke| recolored(&stroke.covered, stroke.color))
            .unwrap_or_default()
    }
}

fn recolored(cells: &Cells, color: Color) -> Cells {
    cells.iter().map(|&(at, _)| (at, color)).collect()
}
