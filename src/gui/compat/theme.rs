//! GTK 4.8 reads its own theme as the application starts, and libadwaita then replaces it. That
//! reading would delay the first frame.

use gtk::prelude::*;
use gtk::{gio, glib};

const BLANK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/blank-theme.gresource"));

/// Lays a blank theme over GTK's own, until `application` has started.
pub fn skip_unused_theme(application: &adw::Application) {
    // With this variable, libadwaita leaves GTK's theme in use.
    if std::env::var_os("GTK_THEME").is_some() {
        return;
    }
    // The resources registered last win, and GIO registers GTK's own only at the first lookup.
    gio::resources_get_info("/", gio::ResourceLookupFlags::NONE).ok();
    let blank = gio::Resource::from_data(&glib::Bytes::from_static(BLANK));
    let blank = blank.expect("the build compiles it");
    gio::resources_register(&blank);
    application.connect_startup(move |_| gio::resources_unregister(&blank));
}
