//! What the player has chosen, as properties that widgets can bind to.
//!
//! GSettings is not used, since it aborts a program whose schema is not installed, and Flood
//! must run straight from `cargo run` or `cargo install`.

use std::cell::{Cell, RefCell};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Settings)]
    pub struct Settings {
        #[property(get, set, construct, minimum = 0, maximum = 16384, default = 620)]
        window_width: Cell<i32>,
        #[property(get, set, construct, minimum = 0, maximum = 16384, default = 780)]
        window_height: Cell<i32>,
        #[property(get, set)]
        window_maximized: Cell<bool>,
        /// The word of the game whose page is showing.
        #[property(get, set, construct, default = Some("flood"))]
        page: RefCell<String>,

        /// What marks a cell besides its colour: `none`, `numbers` or `symbols`.
        #[property(get, set, construct, default = Some("none"))]
        cell_marks: RefCell<String>,
        #[property(get, set)]
        color_blind: Cell<bool>,
        /// Whether to tell if the game can still be won.
        #[property(get, set)]
        outlook: Cell<bool>,
        #[property(get, set, construct, minimum = 2, maximum = 100, default = 14)]
        flood_width: Cell<u32>,
        #[property(get, set, construct, minimum = 2, maximum = 100, default = 14)]
        flood_height: Cell<u32>,
        #[property(get, set, construct, minimum = 3, maximum = 10, default = 5)]
        flood_colors: Cell<u32>,
        #[property(get, set, construct, default = Some("normal"))]
        flood_level: RefCell<String>,

        #[property(get, set)]
        four_color: Cell<bool>,
        /// How long a mismatch shows.
        #[property(get, set, construct, minimum = 300, maximum = 10000, default = 1200)]
        mismatch_ms: Cell<u32>,
        /// How long the computer waits before each flip.
        #[property(get, set, construct, minimum = 100, maximum = 10000, default = 900)]
        computer_ms: Cell<u32>,
        /// This and the next two are the last deal, in the words of `deal`.
        #[property(get, set)]
        cards_size: RefCell<String>,
        #[property(get, set)]
        cards_seats: RefCell<String>,
        #[property(get, set)]
        cards_match: RefCell<String>,
        /// One line for each seat.
        #[property(get, set)]
        cards_names: RefCell<String>,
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

impl Default for Settings {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Settings {
    /// Keeps a property of `target` and a setting equal, starting from the setting.
    pub fn bind(&self, setting: &str, target: &impl ObjectType, property: &str) {
        self.bind_property(setting, target, property)
            .bidirectional()
            .sync_create()
            .build();
    }

    /// Binds a setting that is one of `words` to the row whose items stand for them, in order.
    pub fn bind_choice(&self, setting: &str, row: &adw::ComboRow, words: &'static [&'static str]) {
        self.bind_property(setting, row, "selected")
            .transform_to(move |_, word: &str| {
                words
                    .iter()
                    .position(|known| *known == word)
                    .map(|at| at as u32)
            })
            .transform_from(move |_, selected: u32| words.get(selected as usize).copied())
            .bidirectional()
            .sync_create()
            .build();
    }
}
