//! What the widgets of the duel show.

use std::sync::Arc;

use gtk::glib;

use crate::model::duel::Position;
use crate::model::flood::{Color, Ripple};
use crate::model::grid::Coord;

/// A position on show: the game's own, or one of its review. There is none before the first duel.
#[derive(Clone, Default, glib::Boxed)]
#[boxed_type(name = "FloodDuelScene")]
pub struct Scene {
    pub position: Option<Arc<Position>>,
    /// The move that has just led to it.
    pub ripple: Option<Arc<Ripple>>,
    /// The cells that each colour would take.
    gains: Arc<[Vec<Coord>]>,
}

impl Scene {
    pub fn new(position: &Arc<Position>, ripple: Option<Arc<Ripple>>) -> Self {
        let colors = Color::first(position.board().colors());
        Self {
            gains: colors.map(|color| position.gain(color)).collect(),
            position: Some(position.clone()),
            ripple,
        }
    }

    pub fn gain(&self, color: Color) -> &[Coord] {
        self.gains.get(color.index()).map_or(&[], Vec::as_slice)
    }
}
