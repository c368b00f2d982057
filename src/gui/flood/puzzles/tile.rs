//! A puzzle on the map: a button with its picture, its number and its stars.

use gtk::prelude::*;
use gtk::{cairo, glib};
use tr::tr;

use super::progress::MOST_STARS;
use super::wording;
use crate::ai::puzzles::PuzzleNumber;
use crate::gui::flood::look::{Look, Rgb};
use crate::gui::widgets::{self, Drawn, Rect, rounded_rectangle};
use crate::model::flood::Board;
use crate::model::grid::{Grid, Shaped};

/// The least and the most side of the picture, which has the width that the tile can spare.
const SIDES: (i32, i32) = (44, 66);

/// It activates `flood.puzzle` with the puzzle's number.
pub fn tile(puzzle: PuzzleNumber, stars: u32, look: Look) -> gtk::Button {
    let (board, picture) = (puzzle.board(), gtk::DrawingArea::new());
    picture.set_size_request(SIDES.0, SIDES.1);
    widgets::set_painter(&picture, move |_, cairo, width, height| {
        let side = width.min(height);
        cairo.translate(
            ((width - side) / 2.0).round(),
            ((height - side) / 2.0).round(),
        );
        paint(cairo, &board, look, side)
    });

    let column = gtk::Box::new(gtk::Orientation::Vertical, 2);
    let number = gtk::Label::builder().label(puzzle.to_string());
    column.append(&picture);
    column.append(&number.css_classes(["caption-heading"]).build());
    column.append(&star_row(stars));
    let button = gtk::Button::builder()
        .child(&column)
        .action_name("flood.puzzle")
        .action_target(&glib::Variant::from(puzzle.get()))
        .css_classes(["flat", "puzzle"])
        .build();
    let earned = match stars {
        0 => tr!("not won yet"),
        _ => tr!("{n} star" | "{n} stars" % stars),
    };
    widgets::set_name(&button, &format!("{}, {earned}", wording::title(puzzle)));
    button
}

fn star_row(stars: u32) -> gtk::Box {
    let row = gtk::Box::builder()
        .halign(gtk::Align::Center)
        .spacing(2)
        .css_classes(["stars"])
        .build();
    for place in 0..MOST_STARS {
        let star = gtk::Image::builder()
            .icon_name("starred-symbolic")
            .pixel_size(widgets::for_text(&row, 12))
            .build();
        widgets::set_class(&star, "earned", place < stars);
        row.append(&star);
    }
    row
}

fn paint(cairo: &cairo::Context, board: &Board, look: Look, side: f64) -> Drawn {
    let bounds = Rect {
        width: side,
        height: side,
        ..Rect::default()
    };
    rounded_rectangle(cairo, bounds, side / 12.0);
    cairo.clip();
    // Edges on whole pixels leave no seams.
    let edge = |index: usize| (index as f64 * side / board.width() as f64).round();
    for at in board.shape().coords() {
        let (left, top) = (edge(at.x()), edge(at.y()));
        cairo.rectangle(left, top, edge(at.x() + 1) - left, edge(at.y() + 1) - top);
        look.rgb(board.color(at)).set_source(cairo, 1.0);
        cairo.fill()?;
    }
    rounded_rectangle(cairo, bounds, side / 12.0);
    Rgb(0x808080).set_source(cairo, 0.5);
    cairo.stroke()
}
