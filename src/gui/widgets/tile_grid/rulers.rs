//! The row and column numbers that typed commands refer to.

use gtk::cairo;
use gtk::prelude::*;

use super::Geometry;
use crate::gui::widgets::centered_text;

const TEXT_SIZE: f64 = 11.0;
/// From the board's edge to the middle of a number.
const DISTANCE: f64 = 10.0;

pub fn draw(cairo: &cairo::Context, grid: &impl IsA<gtk::Widget>, geometry: &Geometry) {
    let ink = grid.style_context().color();
    cairo.set_source_rgba(ink.red().into(), ink.green().into(), ink.blue().into(), 0.7);
    let shape = geometry.shape;
    let bounds = geometry.view;
    let [columns, rows] = geometry.spans();
    let room = TEXT_SIZE * if shape.sides_within(1, 100) { 1.5 } else { 3.0 };
    // Where tiles are too small for a number each, every few get one.
    let stride = |tile: f64| {
        let strides = [1, 2, 5, 10, 20, 50, 100, 200];
        strides
            .into_iter()
            .find(|&stride| stride as f64 * tile >= room)
            .unwrap_or(500)
    };
    for column in columns.filter(|column| column % stride(geometry.tile_width) == 0) {
        let x = geometry.corner(column, 0).0 + geometry.tile_width / 2.0;
        centered_text(
            cairo,
            grid,
            &column.to_string(),
            TEXT_SIZE,
            (x, bounds.y - DISTANCE),
        );
    }
    for row in rows.filter(|row| row % stride(geometry.tile_height) == 0) {
        let number = row.to_string();
        let y = geometry.corner(0, row).1 + geometry.tile_height / 2.0;
        let overhang = number.len().saturating_sub(2) as f64 * TEXT_SIZE / 3.0;
        centered_text(
            cairo,
            grid,
            &number,
            TEXT_SIZE,
            (bounds.x - DISTANCE - overhang, y),
        );
    }
}
