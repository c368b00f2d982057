//! Widgets and drawing helpers that the games share.

mod actions;
mod dialog;
mod double_click;
mod drawing;
mod rules;
mod stage;
mod tile_grid;
mod timer;
mod tree;
mod wrap;

pub use actions::{add_action, enable_action, tell};
pub use drawing::{Drawn, centered_text, rounded_rectangle, set_painter};
pub use tree::{children, descendants, texts};

pub use dialog::{Dialog, present_over};
pub use double_click::ignore_double_click_across_pages;
use gtk::prelude::*;

pub use super::compat::animates;
pub use rules::{Rule, rules_page};
pub use stage::Stage;
pub use tile_grid::{Geometry, Rect, TileGrid, TileStyle};
pub use timer::{Timer, after_next_frame};
pub use wrap::Wrap;

/// Gives a widget the name that a screen reader says.
pub fn set_name(widget: &impl IsA<gtk::Widget>, name: &str) {
    let widget = widget.as_ref();
    // Orca would prefer the title of a row to its name.
    widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
    widget.update_property(&[gtk::accessible::Property::Label(name)]);
}

pub fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, present: bool) {
    if present {
        widget.add_css_class(class)
    } else {
        widget.remove_css_class(class)
    }
}

/// Puts quotation marks in place of the backticks that mark what can be typed.
pub fn with_quotes(text: &str) -> String {
    let quoted = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned(),
        _ => tr::tr!("“{}”", part),
    };
    text.split('`').enumerate().map(quoted).collect()
}
