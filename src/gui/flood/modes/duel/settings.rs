//! The duel that the player last chose.

use std::cell::{Cell, RefCell};

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::DuelSettings)]
    pub struct DuelSettings {
        /// Whether a duel has ever been finished. Until then the page tells the rules.
        #[property(get, set)]
        knows_duel: Cell<bool>,
        #[property(get, set, construct, minimum = 4, maximum = 30, default = 8)]
        duel_width: Cell<u32>,
        #[property(get, set, construct, minimum = 4, maximum = 30, default = 7)]
        duel_height: Cell<u32>,
        #[property(get, set, construct, minimum = 4, maximum = 10, default = 6)]
        duel_colors: Cell<u32>,
        #[property(get, set, construct, default = Some("human"))]
        duel_first: RefCell<String>,
        #[property(get, set, construct, default = Some("casual"))]
        duel_second: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DuelSettings {
        const NAME: &str = "FloodDuelSettings";
        type Type = super::DuelSettings;
    }

    #[glib::derived_properties]
    impl ObjectImpl for DuelSettings {}
}

glib::wrapper! {
    pub struct DuelSettings(ObjectSubclass<imp::DuelSettings>);
}

impl Default for DuelSettings {
    fn default() -> Self {
        glib::Object::new()
    }
}
