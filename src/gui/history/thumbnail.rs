//! The small picture of a game in a list.

use gtk::cairo;

use super::presenter::HistoryPresenter;
use crate::gui::widgets::{self, Drawn, Rect};

/// Draws an entry's picture as large as it fits. A faint outline keeps white cells visible.
pub fn paint(
    game: &dyn HistoryPresenter,
    picture: &str,
    cairo: &cairo::Context,
    width: f64,
    height: f64,
) -> Drawn {
    let rows = picture.lines().count().max(1) as f64;
    let columns = picture.lines().next().map_or(1, str::len) as f64;
    let cell_height = (height / rows).min(width / columns / game.cell_aspect());
    let cell_width = cell_height * game.cell_aspect();
    let (left, top) = (
        (width - columns * cell_width) / 2.0,
        (height - rows * cell_height) / 2.0,
    );
    // Whole pixels leave no seams.
    let span = |start: f64, size: f64, from: f64, to: f64| {
        let near = (start + from * size).round();
        (near, (start + to * size).round() - near)
    };
    let area = |(x0, y0), (x1, y1)| {
        let ((x, width), (y, height)) = (
            span(left, cell_width, x0, x1),
            span(top, cell_height, y0, y1),
        );
        Rect {
            x,
            y,
            width,
            height,
        }
    };
    widgets::rounded_rectangle(cairo, area((0.0, 0.0), (columns, rows)), 4.0);
    let edge = cairo.copy_path()?;
    cairo.clip();
    for (y, row) in (0..).map(f64::from).zip(picture.lines()) {
        for (x, symbol) in (0..).map(f64::from).zip(row.chars()) {
            game.paint(cairo, symbol, area((x, y), (x + 1.0, y + 1.0)))?;
        }
    }
    cairo.append_path(&edge);
    cairo.set_source_rgba(0.5, 0.5, 0.5, 0.35);
    cairo.set_line_width(2.0);
    cairo.stroke()
}
