//! What a screen reader is given to say.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::gio::{DBusSignalFlags, DBusSignalRef, SignalSubscription};
use gtk::glib::MainContext;

use super::{Desktop, Node, State, accessible};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel {
    Announcement,
    Description,
}

/// Notes each announcement, and each new description, on a desktop.
pub struct Listener {
    context: MainContext,
    heard: Rc<RefCell<Vec<(Node, Channel, String)>>>,
    _subscription: SignalSubscription,
}

impl Listener {
    /// Orca 50, which asks for announcements too. It must be there before the program starts.
    pub fn orca_50(desktop: &Desktop) -> Self {
        accessible::register(&desktop.accessibility, "object:announcement");
        Self::orca_43(desktop)
    }

    /// Orca 43, which asks only for descriptions, as every desktop of these tests does.
    pub fn orca_43(desktop: &Desktop) -> Self {
        let (context, heard) = (MainContext::new(), Rc::<RefCell<Vec<_>>>::default());
        let notes = heard.clone();
        let note = move |signal: DBusSignalRef| {
            let event = signal.parameters;
            let channel = match (signal.signal_name, event.child_value(0).str()) {
                ("Announcement", _) => Channel::Announcement,
                ("PropertyChange", Some("accessible-description")) => Channel::Description,
                _ => return,
            };
            let text = event.child_value(3).as_variant().unwrap().get().unwrap();
            let source = Node::new(signal.connection, signal.sender_name, signal.object_path);
            notes.borrow_mut().push((source, channel, text));
        };
        let subscription = context.with_thread_default(|| {
            desktop.accessibility.subscribe_to_signal(
                None,
                Some("org.a11y.atspi.Event.Object"),
                None,
                None,
                None,
                DBusSignalFlags::NONE,
                note,
            )
        });
        Self {
            _subscription: subscription.unwrap(),
            context,
            heard,
        }
    }

    /// All that has been heard so far with `part` in it. Orca says a description only for
    /// the object that has the focus, so that must not have moved since.
    pub fn heard(&self, part: &str) -> Vec<(Channel, String)> {
        while self.context.iteration(false) {}
        let mut heard = self.heard.borrow().clone();
        heard.retain(|(source, channel, text)| {
            text.contains(part) && (*channel == Channel::Announcement || source.is(State::Focused))
        });
        let said = |(_, channel, text)| (channel, text);
        heard.into_iter().map(said).collect()
    }
}
