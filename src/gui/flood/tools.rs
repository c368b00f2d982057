//! The row above the game: undo, redo and hint, and between them the game's name.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{gio, glib};

use crate::gui::widgets::{self, GameBar};

pub struct Tools {
    pub bar: GameBar,
    /// The name is a button, whose menu has the details.
    button: gtk::MenuButton,
    name: gtk::Label,
    details: Rc<RefCell<String>>,
}

impl Default for Tools {
    fn default() -> Self {
        fn get<T: IsA<glib::Object>>(builder: &gtk::Builder, id: &str) -> T {
            builder.object(id).expect("it is in the .ui file")
        }
        let builder = gtk::Builder::from_resource("/flood/ui/flood/tools.ui");
        let button: gtk::MenuButton = get(&builder, "details");
        let [start, end] = ["start", "end"].map(|id| get::<gtk::Widget>(&builder, id));
        let [menu, items] = ["menu", "items"].map(|id| get::<gio::Menu>(&builder, id));
        let details = Rc::<RefCell<String>>::default();
        // The details head the menu, so it is filled each time that it opens.
        let heading = details.clone();
        button.set_create_popup_func(move |_| {
            menu.remove_all();
            menu.append_section(Some(&heading.borrow()), &items);
        });
        Self {
            bar: GameBar::new(&start, &button, &end),
            button,
            name: get(&builder, "name"),
            details,
        }
    }
}

impl Tools {
    pub fn show(&self, name: &str, details: String) {
        if self.name.label() != name {
            self.name.set_label(name);
            widgets::set_name(&self.button, name);
        }
        self.details.replace(details);
    }

    pub fn popover(&self) -> gtk::Popover {
        self.button.popover().expect("the .ui file gives it a menu")
    }
}
