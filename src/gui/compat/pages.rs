//! What screen readers are told of stacks and of the parts that scroll.

use gtk::AccessibleRole;
use gtk::accessible::State;
use gtk::prelude::*;

use crate::gui::widgets::{children, descendants};

/// To be called once a window or a menu has its content, before it shows.
pub fn prepare_content(holder: &impl IsA<gtk::Widget>) {
    for widget in descendants(holder) {
        // In GTK 4.22 its usual role forbids a name. A role can be set only before the widget shows.
        if widget.is::<gtk::ScrolledWindow>() && widget.accessible_role() != AccessibleRole::Group {
            widget.set_accessible_role(AccessibleRole::Group);
        } else if widget.is::<gtk::Stack>() {
            hide_unseen_pages(&widget);
            widget.connect_notify_local(Some("visible-child"), |book, _| hide_unseen_pages(book));
        }
    }
}

/// GTK 4.8 presents them as if they were in sight.
fn hide_unseen_pages(book: &gtk::Widget) {
    let shown: Option<gtk::Widget> = book.property("visible-child");
    for page in children(book) {
        page.update_state(&[State::Hidden(shown.as_ref() != Some(&page))]);
    }
}
