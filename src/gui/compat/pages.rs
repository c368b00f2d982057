//! Prepares stacks, drop-down lists and the parts that scroll, for screen readers and for keys.

use gtk::AccessibleRole;
use gtk::accessible::State;
use gtk::prelude::*;

use crate::gui::widgets::{children, descendants};

/// The style class that marks a widget whose handlers are connected.
const PREPARED: &str = "prepared";

/// To be called when a window, a screen or a menu has its content, before it shows. It may be called
/// again.
pub fn prepare_content(root: &impl IsA<gtk::Widget>) {
    for widget in descendants(root) {
        // In GTK 4.22 its usual role forbids a name. A role can be set only before the widget shows.
        if widget.is::<gtk::ScrolledWindow>() && widget.accessible_role() != AccessibleRole::Group {
            widget.set_accessible_role(AccessibleRole::Group);
        } else if (widget.is::<gtk::Stack>() || widget.is::<adw::Leaflet>()) && is_new(&widget) {
            hide_unseen_pages(&widget);
            widget.connect_notify_local(Some("visible-child"), |stack, _| hide_unseen_pages(stack));
        } else if (widget.is::<gtk::DropDown>() || widget.is::<adw::ComboRow>()) && is_new(&widget)
        {
            super::popups::let_tab_leave(&widget);
        }
    }
}

fn is_new(widget: &gtk::Widget) -> bool {
    let is_new = !widget.has_css_class(PREPARED);
    widget.add_css_class(PREPARED);
    is_new
}

/// GTK 4.8 reports the hidden pages of a stack or a leaflet as visible.
fn hide_unseen_pages(stack: &gtk::Widget) {
    let shown: Option<gtk::Widget> = stack.property("visible-child");
    for page in children(stack) {
        page.update_state(&[State::Hidden(shown.as_ref() != Some(&page))]);
    }
}
