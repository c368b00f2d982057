//! What a screen reader is given to say.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::gio::{DBusSignalFlags, DBusSignalRef, SignalSubscription};
use gtk::glib::MainContext;

use super::{Desktop, Node, State, accessible};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel {
    Announcement,
    Description,
}

#[derive(Clone, Debug)]
enum Event {
    News(Channel, String),
    Focus,
    Value,
    Name,
}

/// Notes each announcement, new description, new value and move of the focus on a desktop.
pub struct Listener {
    context: MainContext,
    events: Rc<RefCell<Vec<(Node, Event)>>>,
    /// How many of them have been searched for interruptions.
    searched: Cell<usize>,
    _subscription: SignalSubscription,
}

impl Listener {
    /// Orca 50, which asks for announcements too. It must be there before the program starts.
    pub fn orca_50(desktop: &Desktop) -> Self {
        for event in [
            "announcement",
            "state-changed:focused",
            "property-change:accessible-value",
            "property-change:accessible-name",
        ] {
            accessible::register(&desktop.accessibility, &format!("object:{event}"));
        }
        Self::orca_43(desktop)
    }

    /// Orca 43, which asks only for descriptions, as every desktop of these tests does.
    pub fn orca_43(desktop: &Desktop) -> Self {
        let (context, events) = (MainContext::new(), Rc::<RefCell<Vec<_>>>::default());
        let notes = events.clone();
        let note = move |signal: DBusSignalRef| {
            let details = signal.parameters;
            let text = || details.child_value(3).as_variant().unwrap().get().unwrap();
            let event = match (signal.signal_name, details.child_value(0).str()) {
                ("Announcement", _) => Event::News(Channel::Announcement, text()),
                ("PropertyChange", Some("accessible-description")) => {
                    Event::News(Channel::Description, text())
                }
                ("PropertyChange", Some("accessible-value")) => Event::Value,
                ("PropertyChange", Some("accessible-name")) => Event::Name,
                ("StateChanged", Some("focused")) if details.child_value(1).get() == Some(1) => {
                    Event::Focus
                }
                _ => return,
            };
            let source = Node::new(signal.connection, signal.sender_name, signal.object_path);
            notes.borrow_mut().push((source, event));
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
            events,
            searched: Cell::new(0),
        }
    }

    /// All that has been heard so far with `part` in it. Orca says a description only for
    /// the object that has the focus, so that must not have moved since.
    pub fn heard(&self, part: &str) -> Vec<(Channel, String)> {
        while self.context.iteration(false) {}
        let events = self.events.borrow().clone();
        let heard = events
            .into_iter()
            .filter_map(|(source, event)| match event {
                Event::News(channel, text)
                    if text.contains(part)
                        && (channel == Channel::Announcement || source.is(State::Focused)) =>
                {
                    Some((channel, text))
                }
                _ => None,
            });
        heard.collect()
    }

    /// How often an object has got a new name. Orca says that, if the object has the focus.
    pub fn renames(&self, node: &Node) -> usize {
        while self.context.iteration(false) {}
        let events = self.events.borrow();
        events
            .iter()
            .filter(|(source, event)| source == node && matches!(event, Event::Name))
            .count()
    }

    /// The news since the last call, each with whether Orca 50 would cut it off: for a later move of the
    /// focus, or for a new value of what has the focus.
    pub fn take_news(&self) -> Vec<(String, bool)> {
        while self.context.iteration(false) {}
        let events = self.events.borrow();
        let first = self.searched.replace(events.len());
        let mut news: Vec<(String, bool)> = Vec::new();
        let mut focus = None;
        for (index, (source, event)) in events.iter().enumerate() {
            if let Event::Focus = event {
                focus = Some(source);
            }
            match event {
                _ if index < first => {}
                Event::News(Channel::Announcement, text) => news.push((text.clone(), false)),
                _ if focus != Some(source) => {}
                Event::News(_, text) if text.is_empty() => {}
                Event::News(_, text) => news.push((text.clone(), false)),
                Event::Name => {}
                Event::Focus | Event::Value => {
                    news.iter_mut().for_each(|(_, is_cut)| *is_cut = true)
                }
            }
        }
        news
    }
}
