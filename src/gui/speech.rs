//! Makes a screen reader say things.
//!
//! Today's GTK has a call for that. GTK 4.8 has none, and Orca 43 ignores a label that changes. It
//! does say a new description of the widget that has the focus, so there the news goes into that.
//!
//! Any move of the focus cuts Orca off. So news waits until the focus has settled, and a move that
//! the player has not caused waits for the player's next key.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::accessible::Property;
use gtk::gdk::Key;
use gtk::glib;
use gtk::prelude::*;

use super::bridge::{Bridge, Channel};
use super::compat::{self, Announcer};
use super::widgets::add_action_with;

/// The time that Orca is given to read a new focus. It would drop earlier news, or say it twice.
const READING: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Speaker {
    announcer: Option<Announcer>,
    /// Gathered until the main loop is idle, so that one command makes one sentence.
    pending: RefCell<Vec<String>>,
    last_said: RefCell<String>,
    focus_moved: Cell<Option<Instant>>,
    /// Whether the pending news waits for the focus to leave a menu or the legend.
    held: Cell<bool>,
    described: glib::WeakRef<gtk::Widget>,
    /// Whether a screen reader has been given an announcement since the player last did something.
    is_speaking: Cell<bool>,
    waiting_move: Cell<Option<Box<dyn FnOnce()>>>,
    /// The parent of the widget that has the focus.
    focus_group: glib::WeakRef<gtk::Widget>,
}

/// Speaks in `window` whatever the bridge says aloud.
pub fn attach(window: &gtk::Window, bridge: &Bridge) -> Rc<Speaker> {
    let speaker = Rc::new(Speaker {
        announcer: Announcer::find(window),
        ..Speaker::default()
    });
    add_actions(window, bridge, &speaker);
    window.connect_focus_widget_notify(glib::clone!(
        #[strong]
        speaker,
        move |window| speaker.follow_focus(window)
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
    bridge.connect_local(
        "acted",
        false,
        glib::clone!(
            #[strong]
            speaker,
            move |_| {
                speaker.is_speaking.set(false);
                speaker.waiting_move.take();
                None
            }
        ),
    );
    bridge.connect_said(glib::clone!(
        #[weak]
        window,
        #[strong]
        speaker,
        move |channel, text| {
            if !matches!(channel, Channel::Log | Channel::Remark) {
                speaker.gather(text, window);
            }
        }
    ));
    let keys = gtk::EventControllerKey::new();
    keys.set_propagation_phase(gtk::PropagationPhase::Capture);
    keys.connect_key_pressed(glib::clone!(
        #[strong]
        speaker,
        move |_, key, _, _| speaker.take_key(key).into()
    ));
    window.add_controller(keys);
    speaker
}

/// Lets a widget speak without knowing the bridge. The words of `speech.announce-value` are the
/// value of the slider that has the focus, which an Orca that takes announcements reads by itself.
fn add_actions(window: &gtk::Window, bridge: &Bridge, speaker: &Rc<Speaker>) {
    let (actions, speaker) = (gtk::gio::SimpleActionGroup::new(), speaker.clone());
    add_action_with(&actions, "announce", bridge, |bridge, text: String| {
        bridge.announce(&text)
    });
    add_action_with(
        &actions,
        "announce-value",
        bridge,
        move |bridge, text: String| {
            if !speaker.announcer.as_ref().is_some_and(Announcer::is_heard) {
                bridge.announce(&text);
            }
        },
    );
    window.insert_action_group("speech", Some(&actions));
}

/// The widget that has the focus, as screen readers see it: an entry, and not the text inside it.
fn listener(window: &gtk::Window) -> Option<gtk::Widget> {
    let focus = GtkWindowExt::focus(window)?;
    Some(focus.ancestor(gtk::Entry::static_type()).unwrap_or(focus))
}

impl Speaker {
    /// Runs `move_focus` now, unless that would cut off speech. Then Tab, Enter or Space runs it.
    pub fn move_focus_when_heard(&self, move_focus: impl FnOnce() + 'static) {
        if self.is_speaking.get() {
            self.waiting_move.set(Some(Box::new(move_focus)));
        } else {
            move_focus();
        }
    }

    /// Returns whether the key has made a move of the focus that was waiting.
    fn take_key(&self, key: Key) -> bool {
        self.is_speaking.set(false);
        let goes_on = [Key::Tab, Key::Return, Key::KP_Enter, Key::space].contains(&key);
        let Some(move_focus) = goes_on.then(|| self.waiting_move.take()).flatten() else {
            return false;
        };
        move_focus();
        true
    }

    fn follow_focus(self: &Rc<Self>, window: &gtk::Window) {
        self.focus_moved.set(Some(Instant::now()));
        self.is_speaking.set(false);
        // The player may look around the finished board first.
        let group = listener(window).and_then(|focus| focus.parent());
        if group != self.focus_group.upgrade() {
            self.focus_group.set(group.as_ref());
            self.waiting_move.take();
        }
        if listener(window).is_some_and(|now| Some(now) != self.described.upgrade()) {
            self.forget();
        }
        if self.held.take() {
            self.clone().speak(window.clone());
        }
    }

    fn gather(self: &Rc<Self>, text: &str, window: gtk::Window) {
        self.pending
            .borrow_mut()
            .push(text.trim_end_matches('.').into());
        if self.pending.borrow().len() == 1 {
            let speaker = self.clone();
            glib::idle_add_local_once(move || speaker.speak(window));
        }
    }

    fn speak(self: Rc<Self>, window: gtk::Window) {
        let moved = self.focus_moved.get();
        if let Some(wait) = moved.and_then(|moved| READING.checked_sub(moved.elapsed())) {
            glib::timeout_add_local_once(wait, move || self.speak(window));
            return;
        }
        if let Some(announcer) = self.announcer.as_ref().filter(|it| it.is_heard()) {
            compat::fix_accessible_names(&window);
            let text = self.take_news();
            if !text.is_empty() {
                announcer.announce(&window, &text);
                self.is_speaking.set(compat::hears_announcements(&window));
            }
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
        let is_withdrawn = self.pending.borrow().last().is_some_and(String::is_empty);
        let mut text = self.take_news();
        // The same description twice would be no change, and so not be said.
        if !text.is_empty() && text == *self.last_said.borrow() {
            text.push('.');
        }
        widget.update_property(&[Property::Description(&text)]);
        self.described.set(Some(&widget));
        // Empty news withdraws what came before it, which must first have its time to be read.
        if is_withdrawn && !text.is_empty() {
            let speaker = self.clone();
            glib::timeout_add_local_once(READING, move || speaker.gather("", window));
        }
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
