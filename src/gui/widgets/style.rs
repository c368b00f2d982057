//! Names and style classes.

use gtk::prelude::*;

/// Gives a widget the name that a screen reader says.
pub fn set_name(widget: &impl IsA<gtk::Widget>, name: &str) {
    let widget = widget.as_ref();
    // Orca would prefer the title of a row to its name.
    widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
    widget.update_property(&[gtk::accessible::Property::Label(name)]);
}

/// Makes a flat button of an icon, with the name that its tooltip shows and a screen reader says.
pub fn set_icon(button: &gtk::Button, icon: &str, name: &str) {
    button.set_icon_name(icon);
    button.set_has_frame(false);
    button.set_tooltip_text(Some(name));
    set_name(button, name);
}

pub fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, present: bool) {
    if present {
        widget.add_css_class(class)
    } else {
        widget.remove_css_class(class)
    }
}

/// Gives a widget the style class that a text property of `state` names, whichever that is.
pub fn bind_class(state: &impl ObjectType, property: &str, widget: &impl IsA<gtk::Widget>) {
    let own = widget.css_classes();
    state
        .bind_property(property, widget, "css-classes")
        .transform_to(move |_, class: &str| {
            let classes = own.iter().map(|own| own.as_str()).chain([class]);
            Some(
                classes
                    .filter(|class| !class.is_empty())
                    .collect::<Vec<_>>()
                    .to_value(),
            )
        })
        .sync_create()
        .build();
}

/// How many times as large as GNOME's default a widget's text is, and at least 1.
pub fn text_scale(widget: &impl IsA<gtk::Widget>) -> f64 {
    /// 11 points, in pixels.
    const USUAL: f64 = 14.7;
    // GTK gives the font its size in pixels, with the desktop's scaling of text applied.
    let font = widget.pango_context().font_description();
    let size = font.map_or(0, |font| font.size());
    (f64::from(size) / f64::from(gtk::pango::SCALE) / USUAL).max(1.0)
}

/// A length that is `pixels` beside text of the usual size, and grows with the widget's text.
pub fn for_text(widget: &impl IsA<gtk::Widget>, pixels: i32) -> i32 {
    (f64::from(pixels) * text_scale(widget)) as i32
}
