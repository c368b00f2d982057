//! From GTK 4.22 on, the desktop asks for less animation by Reduced Motion.

use gtk::glib;
use gtk::prelude::*;

/// Whether the widget is in sight, on a desktop that wants animation.
pub fn animates(widget: &impl IsA<gtk::Widget>) -> bool {
    const MOTION: &str = "gtk-interface-reduced-motion";
    let settings = widget.settings();
    let is_reduced = settings.has_property(MOTION)
        && glib::EnumValue::from_value(&settings.property_value(MOTION))
            .is_some_and(|(_, motion)| motion.nick() == "reduce");
    widget.is_mapped() && settings.is_gtk_enable_animations() && !is_reduced
}
