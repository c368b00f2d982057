//! The number or symbol that stands for a colour.

use std::f64::consts::{PI, TAU};

use gtk::cairo::{self, Context};
use gtk::prelude::*;

use super::look::{Look, Marks};
use crate::gui::widgets::centered_text;
use crate::model::flood::Color;

/// On a smaller cell a number could not be read, so none is drawn.
pub const SMALLEST_CELL: f64 = 12.0;

/// Draws the colour's mark for a cell `size` pixels wide.
pub fn draw(
    cairo: &Context,
    widget: &impl IsA<gtk::Widget>,
    look: Look,
    color: Color,
    size: f64,
    center: (f64, f64),
) -> Result<(), cairo::Error> {
    look.rgb(color).ink().set_source(cairo, 0.92);
    // A mark fills more of a small cell than of a large one.
    let height = (0.3 * size + 7.5).min(0.9 * size);
    match look.marks {
        Marks::None => {}
        Marks::Numbers => centered_text(cairo, widget, &color.to_string(), height, center),
        Marks::Symbols => {
            cairo.save()?;
            cairo.translate(center.0, center.1);
            cairo.scale(0.42 * height, 0.42 * height);
            symbol(cairo, color)?;
            cairo.restore()?;
        }
    }
    Ok(())
}

/// Draws within a circle of radius about 1.
fn symbol(cairo: &Context, color: Color) -> Result<(), cairo::Error> {
    cairo.set_line_width(0.42);
    match color.number() {
        0 => {
            cairo.arc(0.0, 0.0, 0.72, 0.0, TAU);
            return cairo.stroke();
        }
        1 => cairo.rectangle(-0.75, -0.75, 1.5, 1.5),
        2 => polygon(cairo, 3, &[1.12], (0.0, 0.22)),
        3 => {
            cairo.rectangle(-0.95, -0.26, 1.9, 0.52);
            cairo.rectangle(-0.26, -0.95, 0.52, 1.9);
        }
        4 => polygon(cairo, 4, &[1.08], (0.0, 0.0)),
        5 => polygon(cairo, 10, &[1.15, 0.5], (0.0, 0.08)),
        6 => {
            cairo.arc(0.0, -0.42, 1.0, 0.0, PI);
            cairo.close_path();
        }
        7 => {
            cairo.rectangle(-0.9, -0.66, 1.8, 0.46);
            cairo.rectangle(-0.9, 0.2, 1.8, 0.46);
        }
        8 => cairo.rectangle(-0.27, -0.95, 0.54, 1.9),
        _ => {
            cairo.arc(-0.45, -0.3, 0.52, 0.78 * PI, 1.85 * PI);
            cairo.arc(0.45, -0.3, 0.52, 1.15 * PI, 0.22 * PI);
            cairo.line_to(0.0, 0.95);
        }
    }
    cairo.fill()
}

/// Corners spread evenly round `center`, the first at the top, at each of the radii in turn.
fn polygon(cairo: &Context, corners: u8, radii: &[f64], center: (f64, f64)) {
    for (corner, radius) in (0..corners).zip(radii.iter().cycle()) {
        let (sine, cosine) = (TAU * f64::from(corner) / f64::from(corners)).sin_cos();
        cairo.line_to(center.0 + radius * sine, center.1 - radius * cosine);
    }
}
