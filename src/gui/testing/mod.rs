//! Runs the bridge, the states and the saving in a unit test, with no display.
//!
//! Widgets and `glib::idle_add_local` do not work here. Use `Timer` or `glib::spawn_future_local`.

pub mod clock;

use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc;
use std::time::Duration;

use async_channel::{Receiver, Sender};
use gtk::glib;

use super::bridge::{Bridge, Channel};
use super::history::Scorecard;
use crate::controller::concentration::{Concentration, ConcentrationController};
use crate::controller::flood::FloodController;
use crate::controller::{self, Command, Message, Protocol};
use crate::storage::{Folders, Notice, Saved, Store};

/// A bridge with both games, a temporary store, and a main context of the test's own.
pub struct Rig {
    pub bridge: Bridge,
    pub store: Rc<Store>,
    pub notices: (Sender<Notice>, Receiver<Notice>),
    context: glib::MainContext,
    said: Rc<RefCell<Vec<(Channel, String)>>>,
}

impl Rig {
    pub fn run(test: impl FnOnce(&Self)) {
        Self::run_in(tempfile::tempdir().unwrap().path(), test);
    }

    /// Keeps the saved files in `folder`. A second call is a restart of the program.
    pub fn run_in(folder: &Path, test: impl FnOnce(&Self)) {
        // Never freed, like the program's. A worker thread may hold the last reference, and
        // freeing it there would drop this thread's futures on the wrong thread.
        let context = ManuallyDrop::new(glib::MainContext::new());
        let run = || {
            let rig = Self::new(folder, &context);
            test(&rig);
            rig.store.close();
        };
        context.with_thread_default(run).unwrap();
    }

    fn new(folder: &Path, context: &glib::MainContext) -> Self {
        let bridge = Bridge::default();
        bridge.add_game::<FloodController>();
        bridge.add_game::<ConcentrationController>();
        let said = Rc::<RefCell<Vec<_>>>::default();
        let log = said.clone();
        bridge.connect_said(move |channel, text| log.borrow_mut().push((channel, text.into())));
        let folders = Folders {
            data: folder.to_owned(),
            config: folder.to_owned(),
        };
        let notices = async_channel::unbounded();
        let sender = notices.0.clone();
        let (store, _) = Store::open(folders, move |notice| drop(sender.try_send(notice)));
        Self {
            bridge,
            store: Rc::new(store),
            notices,
            context: context.clone(),
            said,
        }
    }

    /// Sends a game's messages to a state, as its page does, and gives its scorecard the store.
    pub fn connect<P: Protocol>(
        &self,
        scorecard: &Scorecard,
        take: impl Fn(&Message<P>) + 'static,
    ) {
        scorecard.follow(P::WORD, &self.store);
        self.watch(take);
    }

    /// Calls `take` with each message of a game, until the test ends.
    pub fn watch<P: Protocol>(&self, take: impl Fn(&Message<P>) + 'static) {
        let take = Rc::new(take);
        self.bridge
            .watch(&self.said, move |_, message| take(&message));
    }

    /// Types the lines, and settles. `rig.bridge.type_in` leaves the jobs' answers pending.
    pub fn type_in(&self, script: &str) {
        self.bridge.type_in(script);
        self.settle();
    }

    /// Sends the command as a click would, and settles.
    pub fn send(&self, command: impl Into<Command>) {
        self.bridge.send(command);
        self.settle();
    }

    /// Runs until no job, query or future is left to do. The clock does not move.
    pub fn settle(&self) {
        loop {
            self.wait_for_store();
            let mut was_idle = true;
            while self.context.pending() || self.bridge.has_running_jobs() {
                self.context.iteration(self.bridge.has_running_jobs());
                was_idle = false;
            }
            if was_idle {
                return;
            }
        }
    }

    /// Moves the clock. Each timer on the way fires at its own time, and its work settles.
    pub fn advance(&self, duration: Duration) {
        self.settle();
        clock::advance(duration, || self.settle());
    }

    /// Runs the main context until the future, such as a query of the store, has its answer.
    pub fn wait_for<T>(&self, future: impl Future<Output = T>) -> T {
        self.context.block_on(future)
    }

    /// Removes and returns what has been said on that channel.
    pub fn said(&self, channel: Channel) -> Vec<String> {
        let mut said = self.said.borrow_mut();
        let taken = said.extract_if(.., |(own, _)| *own == channel);
        taken.map(|(_, text)| text).collect()
    }

    /// The store works in order, so once it has dropped this query, it has answered all others.
    fn wait_for_store(&self) {
        let (sender, dropped) = mpsc::channel::<()>();
        drop(self.store.ask(move |_| {
            let _held = &sender;
            Ok(())
        }));
        dropped.recv().ok();
    }
}

/// A script that deals four cards. The first seat misses a pair, and the next takes both.
pub fn win_at_cards(settings: &str) -> String {
    let script = |partner: usize| {
        let others: Vec<_> = (1..4).filter(|&at| at != partner).collect();
        let order = [0, others[0], partner, 0, others[1], others[0]];
        let flips = order.map(|at| format!("flip {} {}\n", at / 2, at % 2));
        format!(
            "play concentration\ndeal 2x2 {settings}\n{}",
            flips.concat()
        )
    };
    let wins = |script: &str| {
        let mut session = controller::testing::session();
        controller::testing::type_in(&mut session, script);
        let game = session.snapshot::<Concentration>().unwrap();
        game.entry().outcome.is_over()
    };
    let needs_last_flip =
        |script: &String| wins(script) && !wins(&script[..script.rfind("flip").unwrap()]);
    (1..4).map(script).find(needs_last_flip).unwrap()
}

#[test]
fn timers_and_today_follow_the_clock_of_the_test() {
    Rig::run(|rig| {
        let timer = super::widgets::Timer::default();
        let bridge = rig.bridge.clone();
        timer.start(Duration::from_secs(2), move || bridge.tell("Due"));
        rig.advance(Duration::from_millis(1999));
        assert_eq!(rig.said(Channel::Status), [""; 0]);
        rig.advance(Duration::from_millis(1));
        assert_eq!(rig.said(Channel::Status), ["Due"]);
        rig.advance(Duration::from_secs(12 * 3600));
        assert_eq!(clock::now().date(), clock::FIRST_DAY.tomorrow().unwrap());
    });
}

#[test]
fn settling_waits_for_jobs() {
    Rig::run(|rig| {
        rig.bridge.type_in("deal 5\n");
        assert!(rig.bridge.is_busy());
        rig.settle();
        assert!(!rig.bridge.is_busy());
    });
}
