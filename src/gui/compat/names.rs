//! Fixes the names that GTK gives to screen readers.
//!
//! A widget that has no name goes by its type in GTK 4.8, so that Orca says "GtkStackPage panel"
//! on the way to a button. Most such widgets are GTK's own, and cannot be named where they are made.

use adw::prelude::*;
use gtk::accessible::Property;
use gtk::{AccessibleProperty, AccessibleRole, glib};

use crate::gui::widgets;

/// Fixes the accessible name of every widget in `window`, if that is mapped.
pub fn fix_accessible_names(window: &gtk::Window) {
    // It takes milliseconds, for which the first frame should not wait.
    if !window.is_mapped() {
        return;
    }
    for widget in widgets::descendants(window) {
        if let Some(stack) = widget.downcast_ref::<gtk::Stack>() {
            widgets::children(stack).for_each(|child| blank_if_unnamed(&stack.page(&child)));
        } else if let Some(list) = widget.downcast_ref::<gtk::DropDown>() {
            // GTK 4.22 would name it after its choice, and not say what that is for.
            list.reset_relation(gtk::AccessibleRelation::LabelledBy);
            // The focus goes to a button inside the drop-down, so that button needs the name.
            if let Some(button) = list.first_child() {
                widgets::set_name(&button, &word(list.selected_item()));
            }
        } else if let Some(page) = widget.downcast_ref::<adw::StatusPage>()
            && let Some(scroller) = page.first_child()
        {
            // It takes the focus, and Orca reads only the description of what scrolls.
            widgets::set_name(&scroller, &page.title());
            scroller.update_property(&[Property::Description(&widgets::texts(page).join(". "))]);
        } else if let Some(row) = widget.downcast_ref::<adw::ComboRow>() {
            widgets::set_name(
                row,
                &format!("{}: {}", row.title(), word(row.selected_item())),
            );
        } else if widget.accessible_role() == AccessibleRole::MenuItem {
            // GTK 4.22 leaves it nameless. The label of a shortcut may follow its own.
            widgets::set_name(
                &widget,
                widgets::texts(&widget).first().map_or("", |text| text),
            );
        } else if widget
            .parent()
            .is_some_and(|list| list.is::<gtk::ListView>())
            && widget.ancestor(gtk::Popover::static_type()).is_some()
        {
            widgets::set_name(&widget, &widgets::texts(&widget).join(", "));
        } else if let Some(button) = widget.downcast_ref::<gtk::Button>()
            && let Some(label) = button.child().and_downcast::<gtk::Label>()
            && button.uses_underline()
        {
            // GTK would name the button "_Cancel Cancel".
            widgets::set_name(button, &label.text());
        }
        blank_if_unnamed(&widget);
    }
}

/// The focus goes to a button inside a menu button, so that needs the name too.
pub fn name_menu_button(button: &gtk::MenuButton, name: &str) {
    widgets::set_name(button, name);
    if let Some(inner) = button.first_child() {
        widgets::set_name(&inner, name);
    }
}

fn blank_if_unnamed(object: &impl IsA<gtk::Accessible>) {
    use AccessibleRole::*;
    // Only these go by their type. A control without a name is a fault, which must not be hidden.
    let is_scenery = matches!(
        object.accessible_role(),
        Widget | Img | Label | List | Menu | Scrollbar | Separator | TabPanel
    );
    // GTK has no other way to ask whether something has a name.
    if is_scenery && !gtk::test_accessible_has_property(object, AccessibleProperty::Label) {
        object.update_property(&[Property::Label("")]);
    }
}

fn word(item: Option<glib::Object>) -> glib::GString {
    let item = item.and_downcast::<gtk::StringObject>();
    item.map(|item| item.string()).unwrap_or_default()
}
