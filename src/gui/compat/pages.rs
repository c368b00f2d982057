//! What screen readers are told of stacks and of the parts that scroll.

use gtk::AccessibleRole;
use gtk::accessible::State;
use gtk::prelude::*;

use crate::gui::widgets::{children, descendants};

/// To be called once a window or a menu has its content, before it shows.
pub fn prepare_content(root: &impl IsA<gtk::Widget>) {
    for widget in descendants(root) {
        // In GTK 4.22 its usual role forbids a name. A role can be set only before the widget shows.
        if widget.is::<gtk::ScrolledWindow>() && widget.accessible_role() != AccessibleRole::Group {
            widget.set_accessible_role(AccessibleRole::Group);
        } else if widget.is::<gtk::Stack>() {
            hide_unseen_pages(&widget);
            widget.connect_notify_local(Some("visible-child"), |stack, _| hide_unseen_pages(stack));
        }
    }
}

/// GTK 4.8 reports a stack's hidden pages as visible.
fn hide_unseen_pages(stack: &gtk::Widget) {
    let shown: Option<gtk::Widget> = stack.property("visible-child");
    for page in children(stack) {
        page.update_state(&[State::Hidden(shown.as_ref() != Some(&page))]);
    }
}
