//! What a board and its colour bar show. Every mode, the reviews and practice make one of these.

use std::sync::Arc;

use crate::ai::reasons::{Drawing, Reason};
use crate::ai::review::{Exercise, Map};
use crate::model::flood::{Board, Color, Territory};
use crate::model::grid::{Coord, Grid, Shaped};

/// Surveying a larger board would stall the main thread, so it has no outline, preview or counts.
const MOST_CELLS_SURVEYED: usize = 500_000;

#[derive(Clone)]
pub struct Scene {
    pub board: Board,
    pub holdings: Holdings,
    /// One for each colour, or none at all.
    pub previews: Vec<MovePreview>,
    pub signs: Signs,
    /// Shown in place of the colours.
    pub map: Option<Arc<Map>>,
    /// Its two lines are played side by side, in place of the board.
    pub comparison: Option<Arc<Exercise>>,
    /// Whether a computer is to move. Pointing at a colour then previews nothing.
    pub is_waiting: bool,
}

/// Who holds which cells.
#[derive(Clone)]
pub enum Holdings {
    /// No game is played on the board.
    Nobody,
    /// The flood of a lone player, unless the board is too large to survey.
    Flood(Option<Territory>),
    Sides {
        /// In reading order.
        cells: Vec<Option<Side>>,
        /// What a screen reader adds to a held cell's name, for each side.
        labels: [String; 2],
    },
}

/// One of two players, by the pattern that tells their cells apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Striped,
    Dotted,
}

/// What playing a colour would do.
#[derive(Clone, Default)]
pub struct MovePreview {
    pub gain: Vec<Coord>,
    /// How many cells of the colour are still free, where the game is to take them all.
    pub left: Option<usize>,
    pub is_barred: bool,
}

/// What a hint, a review or the editor points out.
#[derive(Clone, Default)]
pub struct Signs {
    /// The colour whose button wears a ring.
    pub chosen: Option<Color>,
    /// The picture of an idea.
    pub drawing: Drawing,
    /// A cell of each group that is a best place for the ring.
    pub starts: Vec<Coord>,
}

impl Signs {
    pub fn of_color(chosen: Option<Color>) -> Self {
        Self {
            chosen,
            ..Self::default()
        }
    }

    pub fn of_starts(starts: Vec<Coord>) -> Self {
        Self {
            starts,
            ..Self::default()
        }
    }

    /// The picture of its idea, without the move.
    pub fn of_idea(reason: &Reason) -> Self {
        Self {
            drawing: reason.drawing.clone(),
            ..Self::default()
        }
    }

    pub fn of_reason(reason: &Reason) -> Self {
        Self {
            chosen: Some(reason.color()),
            ..Self::of_idea(reason)
        }
    }
}

impl Scene {
    /// A board with no game on it.
    pub fn bare(board: Board) -> Self {
        Self {
            board,
            holdings: Holdings::Nobody,
            previews: Vec::new(),
            signs: Signs::default(),
            map: None,
            comparison: None,
            is_waiting: false,
        }
    }

    /// A board on which one player floods from the start cell.
    pub fn flood(board: Board) -> Self {
        let is_surveyed = board.shape().area() <= MOST_CELLS_SURVEYED;
        let territory = is_surveyed.then(|| Territory::of(&board));
        Self {
            previews: territory
                .as_ref()
                .map_or_else(Vec::new, |held| previews(&board, held)),
            holdings: Holdings::Flood(territory),
            ..Self::bare(board)
        }
    }

    pub fn with_signs(self, signs: Signs) -> Self {
        Self { signs, ..self }
    }

    /// The cells that a colour would take.
    pub fn gain(&self, color: Color) -> &[Coord] {
        self.previews
            .get(color.index())
            .map_or(&[], |preview| &preview.gain)
    }

    pub fn territory(&self) -> Option<&Territory> {
        match &self.holdings {
            Holdings::Flood(territory) => territory.as_ref(),
            _ => None,
        }
    }

    /// The group that the ring would take if it were placed on that cell, while it has yet to be placed.
    pub fn group_to_choose(&self, at: Coord) -> Option<Territory> {
        let is_open = self.territory().is_some() && self.board.origin().is_none();
        let at = self.board.coord(at.x(), at.y()).filter(|_| is_open)?;
        Some(Territory::at(&self.board, at))
    }

    pub fn side_at(&self, at: Coord) -> Option<Side> {
        match &self.holdings {
            Holdings::Sides { cells, .. } => cells[self.board.shape().index(at)],
            _ => None,
        }
    }

    pub fn is_held(&self, at: Coord) -> bool {
        let is_flooded = self
            .territory()
            .is_some_and(|held| held.contains(&self.board, at));
        is_flooded || self.side_at(at).is_some()
    }
}

fn previews(board: &Board, territory: &Territory) -> Vec<MovePreview> {
    let mut left = vec![0; board.colors().into()];
    for color in board.cells() {
        left[color.index()] += 1;
    }
    if let Some(own) = board.origin_color() {
        left[own.index()] -= territory.size();
    }
    let preview = |color: Color| MovePreview {
        gain: territory.gain(board, color),
        left: Some(left[color.index()]),
        is_barred: false,
    };
    Color::first(board.colors()).map(preview).collect()
}
