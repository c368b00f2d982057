//! Keeps libadwaita's About window from crashing, and names its buttons.

use std::time::Duration;

use adw::prelude::*;
use gtk::glib;
use tr::tr;

use crate::gui::widgets::{Timer, descendants, set_name, texts};

const COPIED_TIME: Duration = Duration::from_secs(2);

pub fn prepare_about(about: &adw::AboutWindow) {
    // In 1.2 the buttons of a page that Flood does not use would make it wider than a phone.
    super::shorten_buttons(about);
    outlive_idle_callbacks(about);
    for widget in descendants(about) {
        let Some(button) = widget.downcast_ref::<gtk::Button>() else {
            continue;
        };
        // In 1.2 neither the back buttons nor the one with the version have names.
        let tooltip = button.tooltip_text().map(String::from);
        if let Some(name) = tooltip.or_else(|| texts(button).pop()) {
            set_name(button, &name);
        }
        if button.has_css_class("app-version")
            && (adw::major_version(), adw::minor_version()) < (1, 3)
        {
            copy_without_toast(button, about.version());
        }
    }
}

/// In 1.9, each opening of the Legal page queues an idle callback, and closing the window cancels only
/// the last. So the window is kept until the others have run.
fn outlive_idle_callbacks(about: &adw::AboutWindow) {
    about.connect_close_request(|about| {
        let about = about.clone();
        glib::idle_add_local_once(move || drop(about));
        glib::Propagation::Proceed
    });
}

/// Each click on the version queues a toast. Before 1.3, a toast that replaces another and is
/// dismissed at once is freed while its animation still runs: two clicks and two Escapes crash the
/// program. So the button itself says that it has copied.
fn copy_without_toast(button: &gtk::Button, version: glib::GString) {
    let timer = Timer::default();
    button.set_action_name(None);
    button.set_sensitive(true);
    button.connect_clicked(move |button| {
        button.clipboard().set_text(&version);
        show_on(button, &tr!("Copied"));
        let version = version.clone();
        timer.start_on(button, COPIED_TIME, move |button| show_on(button, &version));
    });
}

fn show_on(button: &gtk::Button, text: &str) {
    button.set_label(text);
    set_name(button, text);
}
