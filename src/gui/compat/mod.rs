//! All that differs between our oldest GTK, 4.8, and today's. Each item names the versions that
//! need it.

mod announce;

pub use announce::Announcer;
use gtk::glib;
use gtk::prelude::*;

/// Whether the widget is in sight, on a desktop that wants animation. From GTK 4.22 on, the
/// desktop says that by Reduced Motion.
pub fn animates(widget: &impl IsA<gtk::Widget>) -> bool {
    const MOTION: &str = "gtk-interface-reduced-motion";
    let settings = widget.settings();
    let is_reduced = settings.has_property(MOTION)
        && glib::EnumValue::from_value(&settings.property_value(MOTION))
            .is_some_and(|(_, motion)| motion.nick() == "reduce");
    widget.is_mapped() && settings.is_gtk_enable_animations() && !is_reduced
}
