//! What the player has chosen for the window, as properties that widgets can bind to. Each game
//! has an object like it.
//!
//! GSettings is not used, since it aborts a program whose schema is not installed, and Flood
//! must run straight from `cargo run` or `cargo install`.

use std::cell::{Cell, RefCell};

use adw::prelude::*;
use gtk::glib;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Settings)]
    pub struct Settings {
        #[property(get, set, construct, minimum = 0, maximum = 16384, default = 920)]
        window_width: Cell<i32>,
        #[property(get, set, construct, minimum = 0, maximum = 16384, default = 640)]
        window_height: Cell<i32>,
        #[property(get, set)]
        window_maximized: Cell<bool>,
        #[property(get, set, construct, default = true)]
        show_entry: Cell<bool>,
        /// The word of the game whose page is showing.
        #[property(get, set)]
        page: RefCell<String>,
        #[property(get, set)]
        sounds: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Settings {
        const NAME: &str = "FloodSettings";
        type Type = super::Settings;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Settings {}
}

glib::wrapper! {
    pub struct Settings(ObjectSubclass<imp::Settings>);
}

/// Keeps a property of `target` and a setting equal, starting from the setting.
pub fn bind(settings: &impl ObjectType, setting: &str, target: &impl ObjectType, property: &str) {
    settings
        .bind_property(setting, target, property)
        .bidirectional()
        .sync_create()
        .build();
}

/// A row of the preferences with a switch for a setting.
pub fn switch_row(
    settings: &impl ObjectType,
    setting: &str,
    title: &str,
    subtitle: &str,
) -> adw::ActionRow {
    let switch = gtk::Switch::builder().valign(gtk::Align::Center).build();
    bind(settings, setting, &switch, "active");
    let row = adw::ActionRow::builder().title(title).subtitle(subtitle);
    let row = row.activatable_widget(&switch).focusable(false).build();
    row.add_suffix(&switch);
    row
}
