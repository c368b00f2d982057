//! What a game says beside its board: a hint, a lesson or a warning.

use std::cell::RefCell;

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Caption)]
    pub struct Caption {
        #[property(get, set)]
        text: RefCell<String>,
        /// Nothing for a quiet remark; otherwise the style class `advice`, `good` or `bad`.
        #[property(get, set)]
        tone: RefCell<String>,
        /// The label of a button beside the text, or nothing.
        #[property(get, set)]
        button: RefCell<String>,
        /// That button's detailed action.
        #[property(get, set)]
        action: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Caption {
        const NAME: &str = "FloodCaption";
        type Type = super::Caption;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Caption {}
}

glib::wrapper! {
    pub struct Caption(ObjectSubclass<imp::Caption>);
}

impl Default for Caption {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Caption {
    pub fn say(&self, text: &str, tone: &str) {
        let _together = self.freeze_notify();
        self.set_text(text);
        self.set_tone(tone);
        self.set_button("");
    }

    /// Shows advice, with a button that activates `action`.
    pub fn invite(&self, text: &str, button: &str, action: &str) {
        let _together = self.freeze_notify();
        self.say(text, "advice");
        self.set_action(action);
        self.set_button(button);
    }
}
