//! Keeps the focus known to screen readers, and in sight, in GTK 4.8 and later.

use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;

use crate::gui::widgets::Timer;

/// The time that GTK is given to register a new window on the accessibility bus.
const REGISTRATION_TIME: Duration = Duration::from_millis(500);

/// A dialog counts as filled once its layout has not changed for this long.
const LAYOUT_QUIET_TIME: Duration = Duration::from_millis(100);

/// To be called once for every window, as it is made.
pub fn prepare_window(window: &gtk::Window) {
    // A screen reader looks at a window whenever its focus moves.
    window.connect_focus_widget_notify(super::fix_accessible_names);
    window.connect_is_active_notify(super::fix_accessible_names);
    fix_names_after_layout(window);
    announce_first_focus(window);
    keep_focus_ring(window);
    super::contrast::follow(window);
}

/// A dialog may fill itself when the history has answered, with no move of the focus.
fn fix_names_after_layout(window: &gtk::Window) {
    window.connect_realize(|window| {
        let Some(clock) = window.transient_for().and(window.frame_clock()) else {
            return;
        };
        let window = window.downgrade();
        let timer = Timer::default();
        clock.connect_layout(move |_| {
            if let Some(window) = window.upgrade() {
                timer.start_on(&window, LAYOUT_QUIET_TIME, super::fix_accessible_names);
            }
        });
    });
}

/// Tells screen readers again where the focus is, soon after `window` first shows. GTK 4.8 does so
/// before it has registered the window, and Orca would stay silent until the focus moved.
fn announce_first_focus(window: &gtk::Window) {
    window.connect_map(|window| {
        let first = GtkWindowExt::focus(window);
        let window = window.downgrade();
        glib::timeout_add_local_once(REGISTRATION_TIME, move || {
            if let Some((window, first)) = window.upgrade().zip(first)
                && first.is_focus()
                && !first.is::<gtk::Editable>()
            {
                GtkWindowExt::set_focus(&window, gtk::Widget::NONE);
                first.grab_focus();
            }
        });
    });
}

/// Keeps the focus ring, which GTK takes away three seconds after the last key. That is less than
/// a player needs to think. The ring still goes when a click moves the focus.
fn keep_focus_ring(window: &gtk::Window) {
    window.connect_focus_visible_notify(|window| {
        if let Some(focus) = GtkWindowExt::focus(window).filter(|_| !window.gets_focus_visible()) {
            focus.set_state_flags(gtk::StateFlags::FOCUS_VISIBLE, false);
        }
    });
}
