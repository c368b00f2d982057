//! The entry's own keys, and pasted scripts.

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, glib};

use super::Console;
use super::completion::complete;
use crate::gui::keys;

/// The bytes at which GTK cuts an entry's text off.
const ENTRY_CAPACITY: usize = u16::MAX as usize;

impl Console {
    pub(super) fn take_key(
        &self,
        key: gdk::Key,
        code: u32,
        held: gdk::ModifierType,
    ) -> glib::Propagation {
        let imp = self.imp();
        let line = imp.entry.text();
        // After a command, Ctrl+Z is meant for the move and not for the typing.
        if line.is_empty()
            && keys::stand_in(key, code).unwrap_or(key.to_lower()) == gdk::Key::z
            && held.contains(gdk::ModifierType::CONTROL_MASK)
        {
            let step = if held.contains(gdk::ModifierType::SHIFT_MASK) {
                "redo"
            } else {
                "undo"
            };
            // Not every game has these actions.
            self.activate_action(&format!("{}.{step}", self.bridge().playing()), None)
                .ok();
            return glib::Propagation::Stop;
        }
        let replacement = match key {
            gdk::Key::Up => Some(imp.history.borrow_mut().earlier(&line)),
            gdk::Key::Down => Some(imp.history.borrow_mut().later(&line)),
            gdk::Key::Page_Up | gdk::Key::Page_Down if imp.log_button.is_active() => {
                self.log().scroll_page(key == gdk::Key::Page_Down);
                return glib::Propagation::Stop;
            }
            // With nothing to complete, Tab moves the focus as usual.
            gdk::Key::Tab => {
                let offers = self.completions();
                let completed = complete(&line, &offers);
                if completed.is_some() {
                    self.bridge().announce(&offers.join(", "));
                }
                completed
            }
            _ => None,
        };
        let Some(replacement) = replacement else {
            return glib::Propagation::Proceed;
        };
        imp.entry.set_text(&replacement);
        imp.entry.set_position(-1);
        glib::Propagation::Stop
    }

    pub(super) fn completions(&self) -> Vec<&'static str> {
        let line = self.imp().entry.text();
        if line.is_empty() || !self.bridge().prompt().is_empty() {
            return Vec::new();
        }
        self.bridge().completions(&line)
    }

    /// Several lines would be unreadable in the entry, and a long one would not fit its buffer, so
    /// they run as they are pasted, as in a terminal.
    pub(super) fn run_pasted_scripts(&self) {
        let Some(editable) = self.imp().entry.delegate() else {
            return;
        };
        editable.connect_insert_text(glib::clone!(
            #[weak(rename_to = console)]
            self,
            move |editable, pasted, position| {
                let length = editable.text().len() + pasted.len();
                if pasted.contains(['\n', '\r']) || length >= ENTRY_CAPACITY {
                    editable.stop_signal_emission_by_name("insert-text");
                    let before = editable.chars(0, *position);
                    let after = editable.chars(*position, -1);
                    let script = format!("{before}{pasted}{after}");
                    glib::idle_add_local_once(move || console.run(&script));
                }
            }
        ));
    }
}
