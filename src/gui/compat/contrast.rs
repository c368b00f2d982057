//! A style class for high contrast. GTK 4.8 has no media queries, and libadwaita 1.9 deprecates
//! `style-hc.css`.

use gtk::prelude::*;

use crate::gui::widgets::set_class;

/// Gives the window the class `high-contrast` while the desktop asks for that.
pub fn follow(window: &gtk::Window) {
    let style = adw::StyleManager::default();
    set_class(window, "high-contrast", style.is_high_contrast());
    let window = window.downgrade();
    style.connect_high_contrast_notify(move |style| {
        if let Some(window) = window.upgrade() {
            set_class(&window, "high-contrast", style.is_high_contrast());
        }
    });
}
