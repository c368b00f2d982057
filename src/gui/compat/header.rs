//! Keeps the header bar within the width of a phone. libadwaita 1.2 has no breakpoints.

use gtk::glib;
use gtk::prelude::*;

/// Below this width, the buttons that minimise and maximise leave no room for the games' names.
const NARROW_BELOW: i32 = 480;

/// Shows only the close button, on the desktop's side for it, while the window is narrow.
pub fn fit(header: &adw::HeaderBar, width: i32) {
    let usual = header
        .settings()
        .gtk_decoration_layout()
        .unwrap_or_default();
    let close_only = |side: &str| if side.contains("close") { "close" } else { "" };
    let wanted = (width < NARROW_BELOW).then(|| {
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
