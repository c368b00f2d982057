//! Dialog settings for which GTK 4.8 and libadwaita 1.2 have no property.

use adw::prelude::*;
use gtk::pango::EllipsizeMode;

use crate::gui::widgets::descendants;

/// Lets Enter press the default button in a spin button too.
pub fn let_enter_confirm(dialog: &impl IsA<gtk::Widget>) {
    for widget in descendants(dialog) {
        if let Some(text) = widget.downcast_ref::<gtk::Text>() {
            text.set_activates_default(true);
        }
    }
}

/// A window of one page shows no tabs, yet libadwaita 1.2 gives them the first focus, and tells screen
/// readers of them.
pub fn hide_page_switchers(preferences: &adw::PreferencesWindow) {
    for widget in descendants(preferences) {
        if widget.is::<adw::ViewSwitcher>() {
            widget.set_visible(false);
        }
    }
}

/// Keeps large text from widening the window, or from shortening a combo row's value to dots.
pub fn fit_narrow_window(content: &impl IsA<gtk::Widget>) {
    for widget in descendants(content) {
        if let Some(row) = widget.downcast_ref::<adw::ComboRow>() {
            let whole = gtk::BuilderListItemFactory::from_resource(
                gtk::BuilderScope::NONE,
                "/flood/ui/choice.ui",
            );
            row.set_list_factory(row.factory().as_ref());
            row.set_factory(Some(&whole));
        }
        shorten_inside::<gtk::StackSwitcher>(&widget);
    }
}

/// Lets the buttons' labels shorten. From GTK 4.12 on, only `can-shrink` outlasts a new label.
pub fn shorten_buttons(content: &impl IsA<gtk::Widget>) {
    for widget in descendants(content) {
        if widget.is::<gtk::Button>() && widget.has_property("can-shrink") {
            widget.set_property("can-shrink", true);
        }
        shorten_inside::<gtk::Button>(&widget);
    }
}

/// Lets the labels of buttons that share a row wrap. A new label would not.
pub fn wrap_buttons(content: &impl IsA<gtk::Widget>) {
    for widget in descendants(content) {
        let button = widget.downcast_ref::<gtk::Button>();
        if let Some(label) = button
            .and_then(|it| it.child())
            .and_downcast::<gtk::Label>()
        {
            label.set_wrap(true);
            label.set_wrap_mode(gtk::pango::WrapMode::WordChar);
            label.set_natural_wrap_mode(gtk::NaturalWrapMode::None);
            label.set_justify(gtk::Justification::Center);
        }
    }
}

fn shorten_inside<W: StaticType>(widget: &gtk::Widget) {
    if let Some(label) = widget.downcast_ref::<gtk::Label>()
        && label.ancestor(W::static_type()).is_some()
    {
        label.set_ellipsize(EllipsizeMode::End);
    }
}
