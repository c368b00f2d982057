//! Makes a screen reader say things.
//!
//! GTK 4.8 has no call for that, and Orca ignores a label that changes. It does say a new
//! description of the widget that has the focus, so that is where an announcement goes.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::accessible::{Property, State};
use gtk::glib;
use gtk::prelude::*;

use super::bridge::Bridge;
use super::widgets;

#[derive(Default)]
struct Speaker {
    /// Gathered until the main loop is idle, since each description cuts the last one short.
    pending: RefCell<Vec<String>>,
    last_said: RefCell<String>,
    described: glib::WeakRef<gtk::Widget>,
}

/// Speaks the bridge's announcements in `window`.
pub fn attach(window: &gtk::Window, bridge: &Bridge) {
    let speaker = Rc::new(Speaker::default());
    window.connect_focus_widget_notify(glib::clone!(
        #[strong]
        speaker,
        move |_| speaker.forget()
    ));
    bridge.connect_announce(glib::clone!(
        #[weak]
        window,
        move |text| {
            speaker
                .pending
                .borrow_mut()
                .push(text.trim_end_matches('.').into());
            if speaker.pending.borrow().len() == 1 {
                let (speaker, window) = (speaker.clone(), window.clone());
                glib::idle_add_local_once(move || speaker.speak(&window));
            }
        }
    ));
}

/// Hides from screen readers the pages that the stacks in `window` are not showing. GTK 4.8
/// presents them as if they were in sight.
pub fn hide_unseen_pages(window: &gtk::Window) {
    let update = |stack: &gtk::Stack| {
        for page in std::iter::successors(stack.first_child(), |page| page.next_sibling()) {
            page.update_state(&[State::Hidden(stack.visible_child().as_ref() != Some(&page))]);
        }
    };
    for stack in widgets::descendants(window)
        .iter()
        .filter_map(|widget| widget.downcast_ref())
    {
        update(stack);
        stack.connect_visible_child_notify(update);
    }
}

impl Speaker {
    fn speak(&self, window: &gtk::Window) {
        let mut text = self.pending.take().join(". ");
        // The same description twice would be no change, and so not be said.
        if text == *self.last_said.borrow() {
            text.push('.');
        }
        let Some(focus) = GtkWindowExt::focus(window) else {
            return;
        };
        // An entry's focus lies on an inner widget that screen readers do not see.
        let widget = focus.ancestor(gtk::Entry::static_type()).unwrap_or(focus);
        widget.update_property(&[Property::Description(&text)]);
        self.described.set(Some(&widget));
        self.last_said.replace(text);
    }

    /// Keeps old news from being said when the focus returns.
    fn forget(&self) {
        if let Some(widget) = self.described.upgrade() {
            widget.update_property(&[Property::Description("")]);
        }
        self.described.set(None);
    }
}
