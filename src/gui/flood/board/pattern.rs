//! Stripes and dots, which tell two players' cells apart without colour.

use std::f64::consts::TAU;

use gtk::cairo::Context;

use crate::gui::flood::look::Rgb;
use crate::gui::flood::scene::Side;
use crate::gui::widgets::{Drawn, Rect};

/// Fills the path, from the corner of `bounds` on, with the pattern of a side.
pub fn fill(cairo: &Context, bounds: Rect, step: f64, side: Side, ground: Rgb) -> Drawn {
    cairo.save()?;
    cairo.clip();
    // One square of the pattern is drawn, and repeated.
    cairo.translate(bounds.x, bounds.y);
    let square =
        cairo
            .target()
            .create_similar(gtk::cairo::Content::ColorAlpha, step as i32, step as i32)?;
    let pen = Context::new(&square)?;
    let is_high_contrast = adw::StyleManager::default().is_high_contrast();
    ground
        .ink()
        .set_source(&pen, if is_high_contrast { 0.7 } else { 0.3 });
    pen.scale(step, step);
    match side {
        Side::Striped => {
            for start in [0.0, 1.0, 2.0] {
                pen.move_to(start + 1.0, -1.0);
                pen.line_to(start - 2.0, 2.0);
            }
            pen.set_line_width(0.17);
            pen.stroke()?;
        }
        Side::Dotted => {
            pen.arc(0.5, 0.5, 0.2, 0.0, TAU);
            pen.fill()?;
        }
    }
    cairo.set_source_surface(&square, 0.0, 0.0)?;
    cairo.source().set_extend(gtk::cairo::Extend::Repeat);
    cairo.paint()?;
    cairo.restore()
}
