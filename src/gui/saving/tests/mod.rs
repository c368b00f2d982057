//! Saving, with a real bridge and store, and stand-ins for the pages.

mod autosave;
mod deleting;
mod opening;
mod sharing;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use super::autosave::SAVE_DELAY;
use super::{PageHooks, Saver};
use crate::controller::concentration::{self, Concentration};
use crate::controller::flood::FloodIt;
use crate::controller::{GameId, Message, Protocol};
use crate::formats::share::Shared;
use crate::gui::bridge::Channel;
use crate::gui::history::{HistoryAction, Scorecard};
use crate::gui::testing::{Rig, win_at_cards};
use crate::storage::{Entry, EntryOutcome, Filter, HistoryRow, Notice, Saved};

/// Colours 1 and 2 win it.
const SMALL: &str = "load 3x2:012012,7\n";
const LOSS: &str = "load 3x2:102102,1\nswitch 0\n";
/// The size of the board that the stand-in for Flood It's page deals.
const NEW_SIZE: &str = "4x4";

/// The saving of one run of the program.
struct Program<'a> {
    rig: &'a Rig,
    saver: Rc<Saver>,
    flood_card: Scorecard,
    cards_card: Scorecard,
    /// What was last offered for sharing.
    shared: Rc<RefCell<Option<Shared>>>,
}

fn run(test: impl FnOnce(&Program)) {
    run_in(tempfile::tempdir().unwrap().path(), test);
}

/// Starts the program, runs the test, and quits.
fn run_in(folder: &Path, test: impl FnOnce(&Program)) {
    Rig::run_in(folder, |rig| {
        let program = Program::new(rig);
        program.saver.resume();
        rig.advance(SAVE_DELAY);
        test(&program);
        program.saver.save_before_quitting();
    });
}

impl<'a> Program<'a> {
    fn new(rig: &'a Rig) -> Self {
        let shared = Rc::<RefCell<Option<Shared>>>::default();
        let copied = shared.clone();
        let copy = move |shared, _| drop(copied.replace(Some(shared)));
        let saver = Saver::new(&rig.bridge, &rig.store, rig.notices.0.clone(), copy);
        let bridge = rig.bridge.clone();
        let deal = move || bridge.type_in(&format!("deal {NEW_SIZE}\n"));
        let flood_card = add_game::<FloodIt>(rig, &saver, deal);
        let bridge = rig.bridge.clone();
        let deal = move || bridge.send(concentration::Command::Deal(concentration::Deal::daily(1)));
        let cards_card = add_game::<Concentration>(rig, &saver, deal);
        Self {
            rig,
            saver,
            flood_card,
            cards_card,
            shared,
        }
    }

    /// Types the script, and lets it be saved.
    fn play(&self, script: &str) {
        self.rig.type_in(&format!("{script}\n"));
        self.rig.advance(SAVE_DELAY);
        assert_eq!(self.rig.said(Channel::Problem), [""; 0]);
    }

    fn perform(&self, action: HistoryAction) {
        self.saver.perform(FloodIt::WORD, action);
        self.rig.advance(SAVE_DELAY);
    }

    fn paste(&self, message: &str) {
        self.saver.paste(message);
        self.rig.advance(SAVE_DELAY);
    }

    /// The game on Flood It's page.
    fn entry(&self) -> Entry {
        self.rig.bridge.snapshot::<FloodIt>().unwrap().entry()
    }

    fn id(&self) -> GameId {
        Saved::id(&self.rig.bridge.snapshot::<FloodIt>().unwrap())
    }

    fn shows_new_deal(&self) -> bool {
        let entry = self.entry();
        entry.setting.starts_with(NEW_SIZE) && entry.outcome == EntryOutcome::Untouched
    }

    /// The history's list, the last played first.
    fn rows(&self) -> Vec<HistoryRow> {
        let rows = self
            .rig
            .store
            .ask(|history| history.games(&Filter::default(), 100));
        self.rig.wait_for(rows)
    }

    fn results(&self) -> Vec<(EntryOutcome, u32)> {
        self.rows().iter().map(|row| result(&row.entry)).collect()
    }

    fn notices(&self) -> Vec<Notice> {
        std::iter::from_fn(|| self.rig.notices.1.try_recv().ok()).collect()
    }
}

fn add_game<P: Protocol<Snapshot: Saved>>(
    rig: &Rig,
    saver: &Saver,
    deal: impl Fn() + 'static,
) -> Scorecard {
    let scorecard = Scorecard::default();
    let game = saver.add_game::<P>(PageHooks {
        scorecard: scorecard.clone(),
        deal: Box::new(deal),
        show_home: Box::new(|| {}),
        seat_names: Box::new(|| vec![String::new(), "Bo".into()]),
    });
    rig.bridge.watch(&game, |game, message| game.take(message));
    let bridge = rig.bridge.clone();
    rig.watch(move |message: &Message<P>| {
        if let Message::Refusal(refusal) = message {
            bridge.say(Channel::Problem, &format!("{refusal:?}"));
        }
    });
    scorecard
}

/// The outcome, and the first seat's score.
fn result(entry: &Entry) -> (EntryOutcome, u32) {
    (entry.outcome, entry.seats[0].score.unwrap())
}
