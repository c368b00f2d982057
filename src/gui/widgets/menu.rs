//! Menus whose widgets are made when they are first opened, since that takes milliseconds.

use gtk::gio;
use gtk::prelude::*;

use crate::gui::compat;

/// `closed` is called each time that the menu has closed.
pub fn give_menu(button: &gtk::MenuButton, menu: &gio::Menu, closed: impl Fn() + Clone + 'static) {
    let menu = menu.clone();
    button.set_create_popup_func(move |button| {
        if button.popover().is_none() {
            button.set_menu_model(Some(&menu));
            compat::prepare_content(button);
            let (popover, closed) = (button.popover(), closed.clone());
            popover.map(|popover| popover.connect_closed(move |_| closed()));
        }
    });
}
