//! The pace of a game in the window: steps, pause and the clock.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use super::{Command, Snapshot, Step, Summary, Tempo, Update};
use crate::controller::{self, Mode, Reply, Session, View};
use crate::formats::Lexer;

#[derive(Default)]
struct Told {
    tempo: Cell<Tempo>,
    summaries: RefCell<Vec<Summary>>,
    problems: RefCell<Vec<String>>,
}

impl View for Told {
    fn notify(&self, update: &controller::Update) {
        match update {
            controller::Update::Concentration(Update::Tempo(tempo)) => self.tempo.set(*tempo),
            controller::Update::Concentration(Update::Finished(summary)) => {
                self.summaries.borrow_mut().push(summary.clone());
            }
            _ => {}
        }
    }

    fn print(&self, reply: &Reply) {
        if let Reply::Problem(problem) = reply {
            self.problems.borrow_mut().push(problem.clone());
        }
    }
}

struct Window(Session, Rc<Told>);

impl Window {
    fn after(script: &str) -> Self {
        let mut window = Self(Session::new(Mode::Window), Rc::default());
        window.0.attach(Rc::<Told>::downgrade(&window.1));
        window.type_in(&format!("play concentration\n{script}"));
        window
    }

    fn type_in(&mut self, script: &str) {
        self.0.type_in(Lexer::split(script).unwrap());
    }

    fn act(&mut self, command: Command) {
        self.0.act(command.into());
    }

    fn snapshot(&self) -> Snapshot {
        self.0.concentration().snapshot().unwrap()
    }

    /// What is due, and whether the clock runs.
    fn tempo(&self) -> (Option<Step>, bool) {
        let tempo = self.1.tempo.get();
        (tempo.due, tempo.clock.is_running())
    }

    fn play_out(&mut self) {
        while self.tempo().0.is_some() {
            self.act(Command::Proceed);
        }
    }
}

#[test]
fn a_flip_before_the_computers_turn_only_turns_the_pair_back() {
    let mut window = Window::after("deal 6x4 players=human,master seed=1");
    assert_eq!(window.tempo(), (None, false));
    window.type_in("flip 0 0\nflip 2 3");
    assert_eq!(window.tempo(), (Some(Step::TurnBack), true));
    window.type_in("flip 1 1");
    assert_eq!(window.tempo(), (Some(Step::FirstCard), true));
    window.type_in("flip 1 1");
    assert!(window.1.problems.take()[0].contains("computer's turn"));
    assert_eq!(window.snapshot().flips.len(), 2);
    window.act(Command::Proceed);
    assert_eq!(window.tempo(), (Some(Step::SecondCard), true));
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
        assert_eq!((window.tempo(), window.snapshot()), ((None, false), halted));
        halt(&mut window, false);
        assert_eq!(window.tempo(), (Some(Step::SecondCard), true));
    }
}

#[test]
fn a_restored_computer_plays_on_as_it_would_have() {
    let deal = "deal 6x4 players=novice,casual,sharp,master seed=5";
    let mut whole = Window::after(deal);
    whole.play_out();
    let mut first = Window::after(deal);
    while first.tempo().0.is_some() {
        let (mut second, elapsed) = (Window::after(""), Duration::from_secs(90));
        let snapshot = first.snapshot();
        second.act(Command::Restore(Box::new(Snapshot {
            elapsed,
            ..snapshot
        })));
        assert_eq!(second.snapshot().elapsed, elapsed);
        assert_eq!(second.tempo(), (None, false));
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
    let summaries = window.1.summaries.take();
    assert_eq!((summaries.len(), summaries[0].restored), (1, false));
    window.act(Command::Restore(Box::new(window.snapshot())));
    let again = Summary {
        restored: true,
        ..summaries[0].clone()
    };
    assert_eq!(window.1.summaries.take(), [again]);
}
