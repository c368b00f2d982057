//! Names the items of a list view for screen readers.

use gtk::prelude::*;

use crate::gui::widgets;

/// Names the widget that holds the item's child, which is what gets the focus.
pub fn name_list_item(item: &gtk::ListItem, name: &str) {
    // From GTK 4.12 on that widget may still be floating, and taking a reference would free it.
    if item.find_property("accessible-label").is_some() {
        item.set_property("accessible-label", name);
    } else if let Some(holder) = item.child().and_then(|child| child.parent()) {
        widgets::set_name(&holder, name);
    }
}
