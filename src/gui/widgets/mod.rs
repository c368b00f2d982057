//! Widgets and drawing helpers that the games share.

mod dialog;
mod rules;
mod tile_grid;
mod timer;
mod wrap;

use std::f64::consts::FRAC_PI_2;

pub use dialog::{Dialog, present_over};
use gtk::prelude::*;
use gtk::{cairo, gio, glib};
pub use rules::{Rule, rules_page};
pub use tile_grid::{Geometry, Rect, TileGrid, TileStyle};
pub use timer::Timer;
pub use wrap::Wrap;

/// What comes of drawing.
pub type Drawn = Result<(), cairo::Error>;

/// Gives a widget the name that a screen reader says.
pub fn set_name(widget: &impl IsA<gtk::Widget>, name: &str) {
    let widget = widget.as_ref();
    // Orca would prefer the title of a row to its name.
    widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
    widget.update_property(&[gtk::accessible::Property::Label(name)]);
}

/// The text of each label inside `widget`.
pub fn texts(widget: &impl IsA<gtk::Widget>) -> Vec<String> {
    let inside = descendants(widget).into_iter();
    inside
        .filter_map(|widget| Some(widget.downcast::<gtk::Label>().ok()?.text().into()))
        .collect()
}

pub fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, present: bool) {
    if present {
        widget.add_css_class(class)
    } else {
        widget.remove_css_class(class)
    }
}

/// Every widget inside `widget`, each before its own children.
pub fn descendants(widget: &impl IsA<gtk::Widget>) -> Vec<gtk::Widget> {
    let children = std::iter::successors(widget.first_child(), |child| child.next_sibling());
    children
        .flat_map(|child| std::iter::once(child.clone()).chain(descendants(&child)))
        .collect()
}

/// Shows a line of plain text in the widget's window for a few seconds, and has it spoken.
pub fn toast(widget: &impl IsA<gtk::Widget>, text: &str) {
    widget
        .activate_action("win.toast", Some(&text.to_variant()))
        .ok();
}

/// Whether the widget is in sight, on a desktop that wants animation.
pub fn animates(widget: &impl IsA<gtk::Widget>) -> bool {
    widget.is_mapped() && widget.settings().is_gtk_enable_animations()
}

/// Adds an action that calls `activate` on `owner`, which it does not keep alive.
pub fn add_action<T: IsA<glib::Object>>(
    actions: &gio::SimpleActionGroup,
    name: &str,
    owner: &T,
    activate: impl Fn(&T) + 'static,
) {
    let (action, owner) = (gio::SimpleAction::new(name, None), owner.downgrade());
    action.connect_activate(move |_, _| owner.upgrade().iter().for_each(&activate));
    actions.add_action(&action);
}

pub fn enable_action(actions: &gio::SimpleActionGroup, name: &str, enabled: bool) {
    if let Some(action) = actions
        .lookup_action(name)
        .and_downcast::<gio::SimpleAction>()
    {
        action.set_enabled(enabled);
    }
}

/// Sets a drawing area's function to one that can use `?`. Cairo fails only when memory runs
/// out, and then a frame is not worth a crash.
pub fn set_painter(
    area: &gtk::DrawingArea,
    paint: impl Fn(&cairo::Context, f64, f64) -> Result<(), cairo::Error> + 'static,
) {
    area.set_draw_func(move |_, cairo, width, height| {
        if let Err(error) = paint(cairo, width.into(), height.into()) {
            glib::g_warning!("flood", "cannot draw: {error}");
        }
    });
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
    let (left, top, right, bottom) = (
        x + radius,
        y + radius,
        x + width - radius,
        y + height - radius,
    );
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
}
