//! A colour as a small rounded tile.

use super::look::{Look, Marks, Rgb};
use super::marks;
use crate::gui::widgets::{self, Rect, rounded_rectangle};
use crate::model::flood::Color;

/// A tile of that colour, with the mark that its cells have.
pub fn swatch(color: Color, look: Look, size: i32) -> gtk::DrawingArea {
    tile(color, look, size, false)
}

/// A tile of that colour, with the number of its key.
pub fn numbered_swatch(color: Color, look: Look, size: i32) -> gtk::DrawingArea {
    tile(color, look, size, true)
}

fn tile(color: Color, look: Look, size: i32, numbered: bool) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .content_width(size)
        .content_height(size)
        .halign(gtk::Align::Center)
        .valign(gtk::Align::Center)
        .build();
    widgets::set_painter(&area, move |area, cairo, size, _| {
        let (rect, radius) = (
            Rect {
                width: size,
                height: size,
                ..Rect::default()
            },
            0.27 * size,
        );
        rounded_rectangle(cairo, rect, radius);
        look.rgb(color).set_source(cairo, 1.0);
        cairo.fill()?;

        // White needs a rim on a light window, and black on a dark one.
        let style = adw::StyleManager::default();
        let rim = if style.is_dark() {
            Rgb::WHITE
        } else {
            Rgb::BLACK
        };
        let blends_in = color.number() == u8::from(style.is_dark());
        rim.set_source(
            cairo,
            if style.is_high_contrast() {
                0.8
            } else if blends_in {
                0.36
            } else {
                0.1
            },
        );
        rounded_rectangle(cairo, rect.grown(-0.5), radius - 0.5);
        cairo.set_line_width(1.0);
        cairo.stroke()?;

        let number = Look {
            marks: Marks::Numbers,
            ..look
        };
        match (numbered, look.marks) {
            (false, _) => marks::draw(cairo, area, look, color, size, rect.center()),
            (true, Marks::Symbols) => {
                marks::draw(
                    cairo,
                    area,
                    look,
                    color,
                    0.7 * size,
                    (0.58 * size, 0.58 * size),
                )?;
                marks::draw(
                    cairo,
                    area,
                    number,
                    color,
                    0.28 * size,
                    (0.24 * size, 0.26 * size),
                )
            }
            (true, _) => marks::draw(cairo, area, number, color, 0.7 * size, rect.center()),
        }
    });
    area
}
