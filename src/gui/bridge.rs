//! The controller's face towards GTK: commands go in, and signals come out.

use std::cell::{Cell, Ref, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::LazyLock;

use glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};

use crate::controller::language::Prompt;
use crate::controller::{Command, Mode, Reply, Session, Source, Update, View};
use crate::formats::Lexer;

#[derive(Clone, glib::Boxed)]
#[boxed_type(name = "FloodMessage")]
enum Message {
    Update(Update),
    Reply(Reply),
}

/// The window's [`View`]. It is called while the model is borrowed, so it only queues.
#[derive(Default)]
struct Inbox(RefCell<VecDeque<Message>>);

impl View for Inbox {
    fn notify(&self, update: &Update) {
        self.0
            .borrow_mut()
            .push_back(Message::Update(update.clone()));
    }

    fn print(&self, reply: &Reply) {
        self.0.borrow_mut().push_back(Message::Reply(reply.clone()));
    }
}

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::Bridge)]
    pub struct Bridge {
        pub(super) session: RefCell<Session>,
        pub(super) inbox: Rc<Inbox>,
        pub(super) delivering: Cell<bool>,
        pub(super) source: Cell<Source>,
        pub(super) prompt: Cell<Prompt>,
        /// The word of the game that commands go to.
        #[property(get)]
        pub(super) playing: RefCell<String>,
        /// Whether the entry has the focus. The boards then show their row and column numbers.
        #[property(get, set)]
        typing: Cell<bool>,
        /// Whether `quit` has been typed.
        #[property(get)]
        pub(super) ended: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Bridge {
        const NAME: &str = "FloodBridge";
        type Type = super::Bridge;

        fn new() -> Self {
            let (session, inbox) = (Session::new(Mode::Window), Rc::new(Inbox::default()));
            session.attach(Rc::<Inbox>::downgrade(&inbox));
            Self {
                playing: RefCell::new(session.playing().word().into()),
                session: RefCell::new(session),
                inbox,
                delivering: Cell::default(),
                source: Cell::default(),
                prompt: Cell::default(),
                typing: Cell::default(),
                ended: Cell::default(),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Bridge {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 2]> = LazyLock::new(|| {
                [
                    Signal::builder("message")
                        .param_types([Message::static_type()])
                        .build(),
                    Signal::builder("announce")
                        .param_types([String::static_type()])
                        .build(),
                ]
            });
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// Owns the session. Its signals are emitted after the model's borrow has ended, in the order
    /// in which things happened, so a handler may send the next command.
    pub struct Bridge(ObjectSubclass<imp::Bridge>);
}

impl Default for Bridge {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Bridge {
    /// Sends the command of a click, a key or a timer.
    pub fn send(&self, command: impl Into<Command>) {
        self.drive(|session| session.act(command.into()));
    }

    /// Sends typed or pasted lines.
    pub fn type_in(&self, script: &str) {
        let inbox = &self.imp().inbox;
        self.drive(|session| match Lexer::split(script) {
            Ok(tokens) => session.type_in(tokens),
            Err(error) => {
                inbox.notify(&Update::Source(Source::Line(error.line)));
                inbox.print(&Reply::Problem(error.to_string()));
            }
        });
    }

    /// The session, to take snapshots of. Send no command while holding it.
    pub fn session(&self) -> Ref<'_, Session> {
        self.imp().session.borrow()
    }

    /// Where the command came from whose messages are being delivered.
    pub fn source(&self) -> Source {
        self.imp().source.get()
    }

    pub fn prompt(&self) -> Prompt {
        self.imp().prompt.get()
    }

    /// Has a screen reader say `text`.
    pub fn announce(&self, text: &str) {
        self.emit_by_name::<()>("announce", &[&text]);
    }

    pub fn connect_update(&self, handler: impl Fn(&Update) + 'static) -> glib::SignalHandlerId {
        self.connect_message(move |message| {
            if let Message::Update(update) = message {
                handler(update);
            }
        })
    }

    pub fn connect_reply(&self, handler: impl Fn(&Reply) + 'static) -> glib::SignalHandlerId {
        self.connect_message(move |message| {
            if let Message::Reply(reply) = message {
                handler(reply);
            }
        })
    }

    pub fn connect_announce(&self, handler: impl Fn(&str) + 'static) -> glib::SignalHandlerId {
        self.connect_closure(
            "announce",
            false,
            glib::closure_local!(move |_: Self, text: &str| handler(text)),
        )
    }

    fn connect_message(&self, handler: impl Fn(&Message) + 'static) -> glib::SignalHandlerId {
        let closure = glib::closure_local!(move |_: Self, message: &Message| handler(message));
        self.connect_closure("message", false, closure)
    }

    fn drive(&self, step: impl FnOnce(&mut Session)) {
        step(&mut self.imp().session.borrow_mut());
        self.start_jobs();
        self.deliver();
    }

    /// Runs the session's jobs on other threads, and brings their answers back to this one.
    fn start_jobs(&self) {
        let next = || self.imp().session.borrow_mut().next_job();
        while let Some(job) = next() {
            let (running, bridge) = (gio::spawn_blocking(move || job.run()), self.downgrade());
            glib::spawn_future_local(async move {
                let finished = running
                    .await
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                if let Some(bridge) = bridge.upgrade() {
                    bridge.drive(|session| session.finish(finished));
                }
            });
        }
    }

    fn deliver(&self) {
        let imp = self.imp();
        // If a handler has sent a command, the call further up the stack delivers its messages.
        if imp.delivering.replace(true) {
            return;
        }
        let next = || imp.inbox.0.borrow_mut().pop_front();
        while let Some(message) = next() {
            match message {
                Message::Update(Update::Source(source)) => imp.source.set(source),
                Message::Update(Update::Prompt(prompt)) => imp.prompt.set(prompt),
                Message::Update(Update::Playing(game)) => {
                    imp.playing.replace(game.word().into());
                    self.notify_playing();
                }
                _ => {}
            }
            self.emit_by_name::<()>("message", &[&message]);
        }
        imp.delivering.set(false);
        if self.session().has_ended() && !imp.ended.replace(true) {
            self.notify_ended();
        }
    }
}
