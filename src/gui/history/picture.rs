//! The small picture of a game.

use std::rc::Rc;

use gtk::cairo;
use gtk::prelude::*;

use super::presenter::HistoryPresenter;
use crate::gui::widgets::{self, Drawn, Rect};

/// Shows an entry's picture in a square of that many pixels.
pub fn thumbnail(game: Rc<dyn HistoryPresenter>, picture: &str, side: i32) -> gtk::Widget {
    let area = gtk::DrawingArea::builder()
        .content_width(side)
        .content_height(side)
        .valign(gtk::Align::Center)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    show_picture(&area, game, picture.into());
    area.upcast()
}

/// Has the area draw the picture as large as it fits.
pub fn show_picture(area: &gtk::DrawingArea, game: Rc<dyn HistoryPresenter>, picture: String) {
    widgets::set_painter(area, move |_, cairo, room_width, room_height| {
        let aspect = picture_aspect(&*game, &picture);
        let height = room_height.min(room_width / aspect);
        let width = height * aspect;
        let x = (room_width - width) / 2.0;
        let y = (room_height - height) / 2.0;
        paint_picture(
            &*game,
            &picture,
            cairo,
            Rect {
                x,
                y,
                width,
                height,
            },
        )
    });
}

/// The picture's width over its height.
fn picture_aspect(game: &dyn HistoryPresenter, picture: &str) -> f64 {
    let (columns, rows) = size(picture);
    columns * game.cell_aspect() / rows
}

/// Fills the frame with the picture. A faint outline keeps white cells visible.
pub fn paint_picture(
    game: &dyn HistoryPresenter,
    picture: &str,
    cairo: &cairo::Context,
    frame: Rect,
) -> Drawn {
    let (columns, rows) = size(picture);
    // Whole pixels leave no seams.
    let edge_x = |column: f64| (frame.x + frame.width * column / columns).round();
    let edge_y = |row: f64| (frame.y + frame.height * row / rows).round();
    let area = |(x0, y0), (x1, y1)| Rect {
        x: edge_x(x0),
        y: edge_y(y0),
        width: edge_x(x1) - edge_x(x0),
        height: edge_y(y1) - edge_y(y0),
    };
    widgets::rounded_rectangle(cairo, area((0.0, 0.0), (columns, rows)), 6.0);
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

/// The columns and the rows, at least one of each.
fn size(picture: &str) -> (f64, f64) {
    let columns = picture.lines().next().map_or(0, str::len);
    (columns.max(1) as f64, picture.lines().count().max(1) as f64)
}
