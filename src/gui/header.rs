//! Keeps the header bar within the width of a phone.

use gtk::prelude::*;
use gtk::{glib, pango};

use super::widgets;

/// Below this width, the buttons that minimise and maximise leave no room for the games' names.
const ROOMY: i32 = 480;

/// Lets the names in the stack switcher shorten, so that they never force the window wider.
pub fn allow_shrinking(header: &adw::HeaderBar) {
    let inside = header
        .title_widget()
        .map(|title| widgets::descendants(&title))
        .unwrap_or_default();
    for label in inside
        .iter()
        .filter_map(|widget| widget.downcast_ref::<gtk::Label>())
    {
        label.set_ellipsize(pango::EllipsizeMode::End);
    }
}

/// Shows only the close button, on the desktop's side for it, while the window is narrow.
pub fn fit(header: &adw::HeaderBar, width: i32) {
    let usual = header
        .settings()
        .gtk_decoration_layout()
        .unwrap_or_default();
    let close_only = |side: &str| if side.contains("close") { "close" } else { "" };
    let wanted = (width < ROOMY).then(|| {
        usual
            .split(':')
            .map(close_only)
            .collect::<Vec<_>>()
            .join(":")
    });
    if header.decoration_layout().as_deref() != wanted.as_deref() {
        // A widget may not change in the middle of a layout.
        let header = header.clone();
        glib::idle_add_local_once(move || header.set_decoration_layout(wanted.as_deref()));
    }
}
