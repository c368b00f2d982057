//! Cairo helpers.

use std::f64::consts::FRAC_PI_2;

use gtk::prelude::*;
use gtk::{cairo, glib};

use super::Rect;

/// The result of drawing with Cairo.
pub type Drawn = Result<(), cairo::Error>;

/// Sets a drawing area's function to one that can use `?`. Cairo fails only when memory runs
/// out, and then a frame is not worth a crash.
pub fn set_painter(
    area: &gtk::DrawingArea,
    paint: impl Fn(&gtk::DrawingArea, &cairo::Context, f64, f64) -> Drawn + 'static,
) {
    area.set_draw_func(move |area, cairo, width, height| {
        if let Err(error) = paint(area, cairo, width.into(), height.into()) {
            glib::g_warning!("flood", "cannot draw: {error}");
        }
    });
}

pub fn is_rtl(widget: &impl IsA<gtk::Widget>) -> bool {
    widget.direction() == gtk::TextDirection::Rtl
}

/// Mirrors what is drawn from now on if the locale reads from right to left, as GTK mirrors the
/// boxes and sliders around it. For whatever shows moves or time in order, but never for a board.
pub fn mirror_if_rtl(cairo: &cairo::Context, widget: &impl IsA<gtk::Widget>) {
    if is_rtl(widget) {
        cairo.translate(widget.width().into(), 0.0);
        cairo.scale(-1.0, 1.0);
    }
}

/// Draws from now on in the widget's text colour.
pub fn use_ink(cairo: &cairo::Context, widget: &impl IsA<gtk::Widget>, opacity: f32) {
    let ink = widget.style_context().color();
    cairo.set_source_color(&ink.with_alpha(ink.alpha() * opacity));
}

/// Draws from now on in a colour of the theme, such as `accent_color`.
pub fn use_named_color(
    cairo: &cairo::Context,
    widget: &impl IsA<gtk::Widget>,
    name: &str,
    opacity: f32,
) {
    match widget.style_context().lookup_color(name) {
        Some(color) => cairo.set_source_color(&color.with_alpha(color.alpha() * opacity)),
        None => use_ink(cairo, widget, opacity),
    }
}

/// Adds a rectangle with round corners to the path.
pub fn rounded_rectangle(
    cairo: &cairo::Context,
    Rect {
        x,
        y,
        width,
        height,
    }: Rect,
    radius: f64,
) {
    let radius = radius.min(width / 2.0).min(height / 2.0);
    let left = x + radius;
    let top = y + radius;
    let right = x + width - radius;
    let bottom = y + height - radius;
    cairo.new_sub_path();
    for (quarter, (x, y)) in (0..).zip([(right, bottom), (left, bottom), (left, top), (right, top)])
    {
        let start = f64::from(quarter) * FRAC_PI_2;
        cairo.arc(x, y, radius, start, start + FRAC_PI_2);
    }
    cairo.close_path();
}

/// Draws text in the current colour, `size` pixels to the em, with its ink centred on a point.
pub fn centered_text(
    cairo: &cairo::Context,
    widget: &impl IsA<gtk::Widget>,
    text: &str,
    size: f64,
    (x, y): (f64, f64),
) {
    // Text in a mirrored drawing is turned back, about its own middle.
    let matrix = cairo.matrix();
    if matrix.xx() < 0.0 {
        cairo.translate(2.0 * x, 0.0);
        cairo.scale(-1.0, 1.0);
    }
    let layout = pangocairo::functions::create_layout(cairo);
    let mut font = widget
        .pango_context()
        .font_description()
        .unwrap_or_default();
    font.set_absolute_size(size * f64::from(gtk::pango::SCALE));
    font.set_weight(gtk::pango::Weight::Bold);
    layout.set_font_description(Some(&font));
    layout.set_text(text);
    let (ink, _) = layout.pixel_extents();
    let middle = |start: i32, length: i32| f64::from(start) + f64::from(length) / 2.0;
    cairo.move_to(
        (x - middle(ink.x(), ink.width())).round(),
        (y - middle(ink.y(), ink.height())).round(),
    );
    pangocairo::functions::show_layout(cairo, &layout);
    cairo.new_path();
    cairo.set_matrix(matrix);
}
