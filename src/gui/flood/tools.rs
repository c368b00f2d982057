//! The row above the game: undo, redo and hint, and between them the game's name.

use gtk::prelude::*;
use gtk::{gio, glib};

use crate::gui::widgets::{self, GameBar};

pub struct Tools {
    pub bar: GameBar,
    /// The name is a button, whose menu has the details.
    button: gtk::MenuButton,
    name: gtk::Label,
    menu: gio::Menu,
    items: gio::MenuModel,
}

impl Default for Tools {
    fn default() -> Self {
        fn get<T: IsA<glib::Object>>(builder: &gtk::Builder, id: &str) -> T {
            builder.object(id).expect("it is in the .ui file")
        }
        let builder = gtk::Builder::from_resource("/flood/ui/flood/tools.ui");
        let button: gtk::MenuButton = get(&builder, "details");
        let [start, end] = ["start", "end"].map(|id| get::<gtk::Widget>(&builder, id));
        Self {
            bar: GameBar::new(&start, &button, &end),
            button,
            name: get(&builder, "name"),
            menu: get(&builder, "menu"),
            items: get(&builder, "items"),
        }
    }
}

impl Tools {
    pub fn show(&self, name: &str, details: &str) {
        if self.name.label() != name {
            self.name.set_label(name);
            widgets::set_name(&self.button, name);
        }
        let shown =
            (self.menu.n_items() > 0).then(|| self.menu.item_attribute_value(0, "label", None));
        if shown.flatten().as_ref().and_then(glib::Variant::str) != Some(details) {
            self.menu.remove_all();
            self.menu.append_section(Some(details), &self.items);
        }
    }

    pub fn popover(&self) -> gtk::Popover {
        self.button.popover().expect("the .ui file gives it a menu")
    }
}
