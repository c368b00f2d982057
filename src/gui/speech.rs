//! Makes a screen reader say things.
//!
//! Today's GTK has a call for that. GTK 4.8 has none, and Orca 43 ignores a label that changes. It
//! does say a new description of the widget that has the focus, so there the news goes into that.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::accessible::Property;
use gtk::glib;
use gtk::prelude::*;

use super::bridge::{Bridge, Channel};
use super::compat::{self, Announcer};

/// The time that Orca is given to read a new focus. It would say earlier news twice.
const READING: Duration = Duration::from_millis(300);

#[derive(Default)]
struct Speaker {
    announcer: Option<Announcer>,
    /// Gathered until the main loop is idle, so that one command makes one sentence.
    pending: RefCell<Vec<String>>,
    last_said: RefCell<String>,
    focus_moved: Cell<Option<Instant>>,
    /// Whether the pending news waits for the focus to leave a menu or the legend.
    held: Cell<bool>,
    described: glib::WeakRef<gtk::Widget>,
}

/// Speaks in `window` whatever the bridge says aloud.
pub fn attach(window: &gtk::Window, bridge: &Bridge) {
    let speaker = Rc::new(Speaker {
        announcer: Announcer::find(window),
        ..Speaker::default()
    });
    window.connect_focus_widget_notify(glib::clone!(
        #[strong]
        speaker,
        move |window| {
            speaker.focus_moved.set(Some(Instant::now()));
            if listener(window).is_some_and(|now| Some(now) != speaker.described.upgrade()) {
                speaker.forget();
            }
            if speaker.held.take() {
                speaker.clone().speak(window.clone());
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
    bridge.connect_said(glib::clone!(
        #[weak]
        window,
        move |channel, text| {
            if matches!(channel, Channel::Log | Channel::Remark) {
                return;
            }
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

/// The widget that has the focus, as screen readers see it: an entry, and not the text inside it.
fn listener(window: &gtk::Window) -> Option<gtk::Widget> {
    let focus = GtkWindowExt::focus(window)?;
    Some(focus.ancestor(gtk::Entry::static_type()).unwrap_or(focus))
}

impl Speaker {
    fn speak(self: Rc<Self>, window: gtk::Window) {
        if let Some(announcer) = self.announcer.as_ref().filter(|it| it.is_heard()) {
            compat::fix_accessible_names(&window);
            let text = self.take_news();
            if !text.is_empty() {
                announcer.announce(&window, &text);
            }
            return;
        }
        let moved = self.focus_moved.get();
        if let Some(wait) = moved.and_then(|moved| READING.checked_sub(moved.elapsed())) {
            glib::timeout_add_local_once(wait, move || self.speak(window));
            return;
        }
        let Some(widget) = listener(&window) else {
            return self.pending.borrow_mut().clear();
        };
        // The legend's own text is a description, which news must not replace.
        if widget.ancestor(gtk::Popover::static_type()).is_some() {
            return self.held.set(true);
        }
        // News may have brought new widgets.
        compat::fix_accessible_names(&window);
        let mut text = self.take_news();
        // The same description twice would be no change, and so not be said.
        if !text.is_empty() && text == *self.last_said.borrow() {
            text.push('.');
        }
        widget.update_property(&[Property::Description(&text)]);
        self.described.set(Some(&widget));
        self.last_said.replace(text);
    }

    fn take_news(&self) -> String {
        let mut sentences = self.pending.take();
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(". ")
    }

    /// Keeps old news from being said when the focus returns.
    fn forget(&self) {
        if let Some(widget) = self.described.upgrade() {
            widget.update_property(&[Property::Description("")]);
        }
        self.described.set(None);
    }
}
