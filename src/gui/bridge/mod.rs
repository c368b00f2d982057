//! Connects the session to GTK: commands go in, and messages come out.

mod channel;
mod requests;
mod saying;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::LazyLock;

use glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gio, glib};
use tr::tr;

pub use self::channel::Channel;
use crate::controller::language::Prompt;
use crate::controller::shell::{Shell, Source, Update};
use crate::controller::{Command, Controller, Frontend, GameId, Message, Protocol, Session};
use crate::formats::share::Share;
use crate::formats::{CodeError, Lexer};

type Delivery = Box<dyn FnOnce()>;
type ReadyCall = Box<dyn FnOnce(&Bridge)>;

mod imp {
    use super::*;

    #[derive(glib::Properties)]
    #[properties(wrapper_type = super::Bridge)]
    pub struct Bridge {
        pub(super) session: RefCell<Session>,
        pub(super) inbox: Rc<RefCell<VecDeque<Delivery>>>,
        pub(super) delivering: Cell<bool>,
        pub(super) is_keeping_place: Cell<bool>,
        pub(super) was_board_wanted: Cell<bool>,
        pub(super) when_ready: Cell<Option<ReadyCall>>,
        pub(super) running_jobs: Cell<usize>,
        pub(super) source: Cell<Source>,
        pub(super) offer: RefCell<Option<Command>>,
        /// Games that Clear History has deleted.
        pub(super) cleared: RefCell<Vec<GameId>>,
        /// The word of the game that commands go to.
        #[property(get)]
        pub(super) playing: RefCell<String>,
        /// What a command that is half typed still needs, or nothing.
        #[property(get)]
        pub(super) prompt: RefCell<String>,
        /// Whether a command such as `init` is reading the typed words as its own list.
        #[property(get)]
        pub(super) listening: Cell<bool>,
        /// Whether the entry has the focus. The boards then show their row and column numbers.
        #[property(get, set)]
        typing: Cell<bool>,
        /// Whether `quit` has been typed.
        #[property(get)]
        pub(super) ended: Cell<bool>,
        /// Whether the player wants sounds.
        #[property(get, set)]
        sounds: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Bridge {
        const NAME: &str = "FloodBridge";
        type Type = super::Bridge;

        fn new() -> Self {
            Self {
                session: RefCell::new(Session::new(Frontend::Window)),
                inbox: Rc::default(),
                delivering: Cell::default(),
                is_keeping_place: Cell::default(),
                was_board_wanted: Cell::default(),
                when_ready: Cell::default(),
                running_jobs: Cell::default(),
                source: Cell::default(),
                offer: RefCell::default(),
                cleared: RefCell::default(),
                playing: RefCell::default(),
                prompt: RefCell::default(),
                listening: Cell::default(),
                typing: Cell::default(),
                ended: Cell::default(),
                sounds: Cell::default(),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Bridge {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 4]> = LazyLock::new(|| {
                let sentence = [Channel::static_type(), String::static_type()];
                [
                    Signal::builder("said").param_types(sentence).build(),
                    Signal::builder("acted").build(),
                    Signal::builder("legend").build(),
                    Signal::builder("board-wanted").build(),
                ]
            });
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            self.obj().watch(&*self.obj(), super::Bridge::take);
        }
    }
}

glib::wrapper! {
    /// Owns the session. Messages are delivered after the model's borrow has ended, in the order
    /// in which things happened, so a handler may send the next command.
    pub struct Bridge(ObjectSubclass<imp::Bridge>);
}

impl Default for Bridge {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Bridge {
    pub fn add_game<C: Controller>(&self) {
        self.imp().session.borrow_mut().add::<C>();
        let playing = self.imp().session.borrow().language().playing();
        self.change_playing(playing);
    }

    /// Has `take` called with each message of a game, for as long as `owner` lives. Messages
    /// are queued, and delivered once the session is no longer borrowed.
    pub fn watch<P: Protocol, T>(&self, owner: &T, take: impl Fn(&T, Message<P>) + Clone + 'static)
    where
        T: glib::clone::Downgrade<Weak: Clone + glib::clone::Upgrade<Strong = T>> + 'static,
    {
        let inbox = self.imp().inbox.clone();
        let owner = glib::clone::Downgrade::downgrade(owner);
        self.imp()
            .session
            .borrow_mut()
            .attach(move |message: &Message<P>| {
                let owner = owner.clone();
                let message = message.clone();
                let take = take.clone();
                inbox.borrow_mut().push_back(Box::new(move || {
                    if let Some(owner) = glib::clone::Upgrade::upgrade(&owner) {
                        take(&owner, message);
                    }
                }));
            });
    }

    /// Sends the command of a click, a key or a timer.
    pub fn send(&self, command: impl Into<Command>) {
        match self.imp().is_keeping_place.get() {
            true => self.drive(|session| session.act_first(command)),
            false => self.drive(|session| session.act(command)),
        }
    }

    /// Sends typed or pasted lines.
    pub fn type_in(&self, script: &str) {
        match Lexer::split(script) {
            Ok(tokens) => self.drive(|session| session.type_in(tokens)),
            Err(error) => self.say(Channel::Problem, &error.to_string()),
        }
    }

    pub fn snapshot<P: Protocol>(&self) -> Option<P::Snapshot> {
        self.imp().session.borrow().snapshot::<P>()
    }

    /// Whether typed commands would have to wait.
    pub fn is_busy(&self) -> bool {
        self.imp().session.borrow().is_waiting()
    }

    /// Calls back once the commands so far are done and their messages delivered, which may be now.
    /// It replaces a call that is still waiting.
    pub fn when_ready(&self, call: impl FnOnce(&Self) + 'static) {
        self.imp().when_ready.set(Some(Box::new(call)));
        self.deliver();
    }

    #[cfg(test)]
    pub fn has_running_jobs(&self) -> bool {
        self.imp().running_jobs.get() > 0
    }

    /// See [`Session::recall_dailies`].
    pub fn recall_dailies(&self) {
        self.imp().session.borrow_mut().recall_dailies();
    }

    /// See [`Session::recalled`].
    pub fn recalled(&self, saved_game: Option<Command>) {
        self.drive(|session| session.recalled(saved_game));
    }

    pub fn find_share(&self, message: &str) -> Result<Share, CodeError> {
        self.imp().session.borrow().language().find_share(message)
    }

    pub fn completions(&self, line: &str) -> Vec<&'static str> {
        self.imp().session.borrow().language().completions(line)
    }

    /// Expands a lone word such as `red` to its command, `switch red`.
    pub fn spell_out(&self, line: &str) -> String {
        let command = self
            .imp()
            .session
            .borrow()
            .language()
            .with_its_command(line.trim());
        command
            .filter(|_| self.prompt().is_empty())
            .unwrap_or_else(|| line.into())
    }

    fn take(&self, message: Message<Shell>) {
        match message {
            Message::Update(Update::Source(source)) => self.imp().source.set(source),
            Message::Update(Update::Playing(game)) if game != self.playing() => {
                self.change_playing(game)
            }
            Message::Update(Update::Acted) => {
                self.emit_by_name::<()>("acted", &[]);
                self.ask_for_board();
            }
            Message::Update(Update::Prompt(prompt)) => {
                self.imp().listening.set(matches!(prompt, Prompt::Words(_)));
                self.imp().prompt.replace(match prompt {
                    Prompt::Command => String::new(),
                    Prompt::Argument(usage) => tr!("Finish the command: {}", usage),
                    Prompt::Words(listener) => (listener.prompt)(),
                });
                self.notify_listening();
                self.notify_prompt();
            }
            Message::Reply(commands) => {
                let lines = commands
                    .iter()
                    .map(|(usage, summary)| format!("{usage} – {summary}"));
                self.say(Channel::Reply, &lines.collect::<Vec<_>>().join("\n"));
            }
            Message::Refusal(mistake) => self.refuse(&mistake.to_string()),
            _ => {}
        }
    }

    fn change_playing(&self, word: &str) {
        self.imp().playing.replace(word.into());
        self.notify_playing();
    }

    /// Runs one call of the session, then starts its jobs and delivers its messages.
    fn drive(&self, step: impl FnOnce(&mut Session)) {
        step(&mut self.imp().session.borrow_mut());
        self.start_jobs();
        self.deliver();
    }

    /// Runs the session's jobs on other threads, and has it take their answers on this one.
    fn start_jobs(&self) {
        let next = || self.imp().session.borrow_mut().next_job();
        while let Some(job) = next() {
            let running = gio::spawn_blocking(job);
            let bridge = self.downgrade();
            self.imp().running_jobs.update(|count| count + 1);
            glib::spawn_future_local(async move {
                running
                    .await
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                if let Some(bridge) = bridge.upgrade() {
                    bridge.imp().running_jobs.update(|count| count - 1);
                    bridge.drive(Session::take_answers);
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
        let next = || imp.inbox.borrow_mut().pop_front();
        while let Some(delivery) = next() {
            delivery();
        }
        imp.delivering.set(false);
        if imp.session.borrow().has_ended() && !self.ended() {
            imp.ended.set(true);
            self.notify_ended();
        }
        if !self.is_busy()
            && let Some(call) = imp.when_ready.take()
        {
            call(self);
        }
    }
}
