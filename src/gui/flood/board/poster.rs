//! A board for a picture that leaves the window. It has a dark ground in any theme.

use gtk::cairo::Context;

use super::map;
use super::painter::Painter;
use super::pixels::Pixels;
use crate::ai::review::Map;
use crate::gui::flood::look::Look;
use crate::gui::flood::scene::Scene;
use crate::gui::widgets::{Drawn, Geometry, Rect, TileStyle};
use crate::model::flood::Board;
use crate::model::grid::Shaped;

/// Draws the board, or its map, as large as it fits into the frame.
pub fn paint_poster(
    cairo: &Context,
    frame: Rect,
    board: &Board,
    map: Option<&Map>,
    look: Look,
) -> Drawn {
    // With a margin, the cells are whole pixels.
    let style = TileStyle {
        margin: 1.0,
        ..TileStyle::default()
    };
    let geometry = &Geometry::new(
        board.shape(),
        style,
        Default::default(),
        frame.width,
        frame.height,
    );
    let scene = &Scene::bare(board.clone());
    let painter = Painter {
        cairo,
        geometry,
        scene,
        look,
    };
    cairo.save()?;
    cairo.translate(frame.x, frame.y);
    painter.frame()?;
    match map {
        Some(map) => painter.map(map, &map::image(map, board, look)?)?,
        None => painter.groups_on_dark(&Pixels::new(board, look).image()?)?,
    }
    cairo.restore()
}
