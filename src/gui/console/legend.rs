//! The legend's popover.

use gtk::glib;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::Console;
use crate::gui::widgets;

/// The width that the legend's popover adds to it.
const LEGEND_FRAME: i32 = 24;

impl Console {
    pub fn toggle_legend(&self) {
        let button = &self.imp().legend_button;
        if self.imp().legend.is_mapped() {
            button.popdown();
        } else if self.get_visible() {
            button.popup();
        } else {
            // The legend points at its button, which needs a place first.
            self.set_visible(true);
            widgets::after_next_frame(self, Self::toggle_legend);
        }
    }

    pub(super) fn prepare_legend(&self, content: Option<gtk::Widget>) {
        let (imp, Some(window)) = (self.imp(), self.root()) else {
            return;
        };
        imp.legend.set_child(content.as_ref());
        imp.legend
            .set_max_content_height((window.height() - 2 * self.height()).max(200));
        imp.legend
            .set_max_content_width(window.width() - LEGEND_FRAME);
        imp.focus_before_legend.set(window.focus().as_ref());
    }

    /// GTK would leave the focus on the legend's button.
    pub(super) fn restore_focus(&self) {
        let console = self.clone();
        let before = self.imp().focus_before_legend.upgrade();
        glib::idle_add_local_once(move || {
            if let Some(widget) = before {
                widget.grab_focus();
            }
            console.hide_if_unused();
        });
    }
}
