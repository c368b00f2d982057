//! The pace of a game in the window: steps, pause and the clock.

use std::cell::Cell;
use std::time::Duration;

use super::{Command, Concentration, Due, Refusal, Snapshot, Summary, Timing, Update};
use crate::controller::testing::{self, Recorder};
use crate::controller::{Message, OpenPurpose, Session};
use crate::model::concentration::Outcome;

struct Window(Session, Recorder<Concentration>, Cell<Timing>);

impl Window {
    fn after(script: &str) -> Self {
        let mut session = testing::session();
        let view = Recorder::attach(&mut session);
        testing::type_in(&mut session, &format!("play concentration\n{script}"));
        Self(session, view, Cell::default())
    }

    fn type_in(&mut self, script: &str) {
        testing::type_in(&mut self.0, script);
    }

    fn act(&mut self, command: Command) {
        self.0.act(command);
    }

    fn snapshot(&self) -> Snapshot {
        self.0.snapshot::<Concentration>().unwrap()
    }

    /// What is due, and whether the clock runs.
    fn timing(&self) -> (Option<Due>, bool) {
        let told = self.1.take(|message| match message {
            Message::Update(Update::Timing(timing)) => Some(*timing),
            _ => None,
        });
        told.into_iter().for_each(|timing| self.2.set(timing));
        (self.2.get().due, self.2.get().clock.is_running())
    }

    fn summaries(&self) -> Vec<Summary> {
        self.1.take(|message| match message {
            Message::Update(Update::Finished(summary)) => Some(summary.clone()),
            _ => None,
        })
    }

    fn play_out(&mut self) {
        while self.timing().0.is_some() {
            self.act(Command::Proceed);
        }
    }
}

#[test]
fn a_flip_before_the_computers_turn_only_turns_the_pair_back() {
    let mut window = Window::after("deal 6x4 players=human,master seed=1");
    assert_eq!(window.timing(), (None, false));
    window.type_in("flip 0 0\nflip 2 3");
    assert_eq!(window.timing(), (Some(Due::TurnBack), true));
    window.type_in("flip 1 1");
    assert_eq!(window.timing(), (Some(Due::FirstCard), true));
    window.type_in("flip 1 1");
    assert_eq!(window.1.refusals(), [Refusal::ComputersTurn]);
    assert_eq!(window.snapshot().flips.len(), 2);
    window.act(Command::Proceed);
    assert_eq!(window.timing(), (Some(Due::SecondCard), true));
}

#[test]
fn pause_and_another_page_stop_the_clock_and_the_computer() {
    let mut window = Window::after("deal players=novice seed=1");
    window.act(Command::Proceed);
    let halts: [fn(&mut Window, bool); 2] = [
        |window, halt| window.act(Command::Pause(halt)),
        |window, halt| window.type_in(["play concentration", "play flood"][usize::from(halt)]),
    ];
    for halt in halts {
        halt(&mut window, true);
        let halted = window.snapshot();
        window.act(Command::Proceed);
        assert_eq!(
            (window.timing(), window.snapshot()),
            ((None, false), halted)
        );
        halt(&mut window, false);
        assert_eq!(window.timing(), (Some(Due::SecondCard), true));
    }
}

#[test]
fn a_restored_computer_plays_on_as_it_would_have() {
    let deal = "deal 6x4 players=novice,casual,sharp,master seed=5";
    let mut whole = Window::after(deal);
    whole.play_out();
    let mut first = Window::after(deal);
    while first.timing().0.is_some() {
        let (mut second, elapsed) = (Window::after(""), Duration::from_secs(90));
        let snapshot = first.snapshot();
        second.act(Command::Open(
            Box::new(Snapshot {
                elapsed,
                ..snapshot
            }),
            OpenPurpose::Play,
        ));
        assert_eq!(second.snapshot().elapsed, elapsed);
        assert_eq!(second.timing(), (None, false));
        second.act(Command::Pause(false));
        second.play_out();
        assert_eq!(second.snapshot().flips, whole.snapshot().flips);
        first.act(Command::Proceed);
    }
}

#[test]
fn a_game_is_summed_up_once_and_says_when_it_was_only_restored() {
    let mut window = Window::after("deal players=master seed=1");
    window.play_out();
    window.act(Command::Pause(true));
    window.type_in("show\nplay flood\nplay concentration");
    let summaries = window.summaries();
    assert_eq!((summaries.len(), summaries[0].restored), (1, false));
    window.act(Command::Open(
        Box::new(window.snapshot()),
        OpenPurpose::Play,
    ));
    let again = Summary {
        restored: true,
        ..summaries[0].clone()
    };
    assert_eq!(window.summaries(), [again]);
}

#[test]
fn the_computer_waits_out_the_opening_look_and_learns_nothing_from_it() {
    let deal = "deal 6x4 players=master,sharp seed=1";
    let (mut plain, mut looked) = (Window::after(deal), Window::after(deal));
    looked.act(Command::Look(true));
    assert_eq!(looked.timing(), (None, false));
    looked.act(Command::Look(false));
    plain.play_out();
    looked.play_out();
    assert!(plain.snapshot().flips.len() > 24);
    assert_eq!(looked.snapshot().flips, plain.snapshot().flips);
}

#[test]
fn there_is_no_look_once_a_card_has_been_flipped() {
    let mut window = Window::after("deal 6x4 seed=1\nflip 0 0");
    window.act(Command::Look(true));
    let is_look = |message: &Message<_>| {
        matches!(
            message,
            Message::<Concentration>::Update(Update::Looking(_))
        )
        .then_some(())
    };
    assert!(window.1.take(is_look).is_empty());
}

#[test]
fn rematches_go_round_the_table() {
    let first = Window::after("deal players=human,novice,master")
        .snapshot()
        .deal;
    let mut deal = first.clone();
    for (outcome, starter) in [
        (Outcome::Winner(2), 1),
        (Outcome::Draw, 2),
        (Outcome::Winner(0), 0),
    ] {
        deal = deal.rematch(outcome, 1);
        assert_eq!(
            (deal.first_seat(0), deal.seats[0]),
            (starter, first.seats[starter])
        );
    }
    assert_eq!(deal.tally(Some(Outcome::Winner(1))), [0, 1, 2]);
}
