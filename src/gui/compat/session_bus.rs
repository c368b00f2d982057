//! GTK 4.8 crashes if there is an accessibility bus but no session bus, as over `ssh -X`.

use gtk::gio;
use gtk::prelude::*;

/// GTK publishes the widgets under the default application's D-Bus path, and does not check that
/// it has one. For an application that is not registered, it makes up a path.
pub fn survive_without_session_bus(application: &adw::Application) {
    if application.dbus_object_path().is_none() {
        let unregistered = gio::Application::new(None, gio::ApplicationFlags::empty());
        unregistered.set_default();
        // GLib does not keep the default alive, so this closure does.
        application.connect_shutdown(move |_| unregistered.quit());
    }
}
