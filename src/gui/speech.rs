//! Makes a screen reader say things.
//!
//! GTK 4.8 has no call for that, and Orca ignores a label that changes. It does say a new
//! description of the widget that has the focus, so that is where an announcement goes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::accessible::{Property, State};
use gtk::glib;
use gtk::prelude::*;

use super::bridge::Bridge;
use super::{names, widgets};

/// The time that GTK is given to register a new window on the accessibility bus.
const INTRODUCTION: Duration = Duration::from_millis(500);

/// The time that Orca is given to read a new focus. It would say earlier news twice.
const READING: Duration = Duration::from_millis(300);

#[derive(Default)]
struct Speaker {
    /// Gathered until the main loop is idle, so that one command makes one sentence.
    pending: RefCell<Vec<String>>,
    last_said: RefCell<String>,
    focus_moved: Cell<Option<Instant>>,
    described: glib::WeakRef<gtk::Widget>,
}

/// Speaks the bridge's announcements in `window`.
pub fn attach(window: &gtk::Window, bridge: &Bridge) {
    let speaker = Rc::new(Speaker::default());
    window.connect_focus_widget_notify(glib::clone!(
        #[strong]
        speaker,
        move |window| {
            speaker.focus_moved.set(Some(Instant::now()));
            if listener(window).is_some_and(|now| Some(now) != speaker.described.upgrade()) {
                speaker.forget();
            }
        }
    ));
    window.connect_is_active_notify(glib::clone!(
        #[strong]
        speaker,
        move |window| {
            if !window.is_active() {
                speaker.forget();
            }
        }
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
                glib::idle_add_local_once(move || speaker.speak(window));
            }
        }
    ));
}

/// Hides from screen readers the pages that the stacks and leaflets in `window` are not showing.
/// GTK 4.8 presents them as if they were in sight.
pub fn hide_unseen_pages(window: &gtk::Window) {
    let update = |book: &gtk::Widget| {
        let shown: Option<gtk::Widget> = book.property("visible-child");
        for page in std::iter::successors(book.first_child(), |page| page.next_sibling()) {
            page.update_state(&[State::Hidden(shown.as_ref() != Some(&page))]);
        }
    };
    for book in widgets::descendants(window) {
        if book.is::<gtk::Stack>() || book.is::<adw::Leaflet>() {
            update(&book);
            book.connect_notify_local(Some("visible-child"), move |book, _| update(book));
        }
    }
}

/// Tells screen readers again where the focus is, soon after `window` first shows. GTK 4.8 does so
/// before it has introduced the window, and Orca would stay silent until the focus moved.
pub fn introduce(window: &gtk::Window) {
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

/// The widget that has the focus, as screen readers see it: an entry, and not the text inside it.
fn listener(window: &gtk::Window) -> Option<gtk::Widget> {
    let focus = GtkWindowExt::focus(window)?;
    Some(focus.ancestor(gtk::Entry::static_type()).unwrap_or(focus))
}

impl Speaker {
    fn speak(self: Rc<Self>, window: gtk::Window) {
        let moved = self.focus_moved.get();
        if let Some(wait) = moved.and_then(|moved| READING.checked_sub(moved.elapsed())) {
            glib::timeout_add_local_once(wait, move || self.speak(window));
            return;
        }
        // News may have brought new widgets.
        names::mend(&window);
        let mut sentences = self.pending.take();
        sentences.retain(|sentence| !sentence.is_empty());
        let mut text = sentences.join(". ");
        // The same description twice would be no change, and so not be said.
        if !text.is_empty() && text == *self.last_said.borrow() {
            text.push('.');
        }
        let Some(widget) = listener(&window) else {
            return;
        };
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
