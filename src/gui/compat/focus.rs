//! Keeps the focus known to screen readers, and in sight, in GTK 4.8 and later.

use std::time::Duration;

use gtk::glib;
use gtk::prelude::*;

use crate::gui::widgets::Timer;

/// The time that GTK is given to register a new window on the accessibility bus.
const INTRODUCTION: Duration = Duration::from_millis(500);

/// A dialog whose layout has rested for so long has its content.
const SETTLING: Duration = Duration::from_millis(100);

/// To be called once for every window, as it is made.
pub fn prepare_window(window: &gtk::Window) {
    // A screen reader looks at a window whenever its focus moves.
    window.connect_focus_widget_notify(super::mend_names);
    window.connect_is_active_notify(super::mend_names);
    mend_late_content(window);
    introduce(window);
    keep_in_sight(window);
}

/// A dialog may fill itself when the history has answered, with no move of the focus.
fn mend_late_content(window: &gtk::Window) {
    window.connect_realize(|window| {
        let Some(clock) = window.transient_for().and(window.frame_clock()) else {
            return;
        };
        let (window, timer) = (window.downgrade(), Timer::default());
        clock.connect_layout(move |_| {
            if let Some(window) = window.upgrade() {
                timer.start_on(&window, SETTLING, super::mend_names);
            }
        });
    });
}

/// Tells screen readers again where the focus is, soon after `window` first shows. GTK 4.8 does so
/// before it has introduced the window, and Orca would stay silent until the focus moved.
fn introduce(window: &gtk::Window) {
    window.connect_map(|window| {
        let (first, window) = (GtkWindowExt::focus(window), window.downgrade());
        glib::timeout_add_local_once(INTRODUCTION, move || {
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
fn keep_in_sight(window: &gtk::Window) {
    window.connect_focus_visible_notify(|window| {
        if let Some(focus) = GtkWindowExt::focus(window).filter(|_| !window.gets_focus_visible()) {
            focus.set_state_flags(gtk::StateFlags::FOCUS_VISIBLE, false);
        }
    });
}
