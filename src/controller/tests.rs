//! What only the window's way of driving a session shows. The language itself is tested on the
//! real program, under `tests/`.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::flood::{Question, Study};
use super::*;
use crate::formats::Lexer;
use crate::model::flood::{Color, Deal};

/// A view that keeps the words of the replies, and the command that undoes a new game.
#[derive(Default)]
struct Recorder {
    said: RefCell<Vec<String>>,
    way_back: RefCell<Option<Command>>,
}

impl View for Recorder {
    fn notify(&self, update: &Update) {
        if let Update::Abandoned(command) = update {
            self.way_back.replace(Some(Command::clone(command)));
        }
    }

    fn print(&self, reply: &Reply) {
        self.said.borrow_mut().extend(match reply {
            Reply::Flood(reply) => reply.words(),
            Reply::Problem(problem) => Some(problem.clone()),
            _ => None,
        });
    }
}

fn session_after(script: &str) -> (Session, Rc<Recorder>) {
    let (mut session, view) = (Session::new(Mode::Window), Rc::new(Recorder::default()));
    session.attach(Rc::<Recorder>::downgrade(&view));
    type_in(&mut session, script);
    session.run_jobs();
    view.said.take();
    (session, view)
}

fn type_in(session: &mut Session, script: &str) {
    session.type_in(Lexer::split(script).unwrap());
}

fn switch(number: u8) -> Command {
    flood::Command::Switch(Color::new(number).unwrap()).into()
}

#[test]
fn a_script_waits_for_the_solver_and_a_click_waits_for_the_script() {
    let (mut session, view) = session_after("");
    type_in(&mut session, "load 3x2:012012,5\nhint\nswitch 1");
    session.act(switch(2));
    assert_eq!(view.said.take(), ["5 moves left"]);
    session.run_jobs();
    assert_eq!(
        view.said.take(),
        ["Hint: 1", "4 moves left", "3 moves left", "Won"]
    );
}

#[test]
fn a_late_answer_never_lands_on_another_position() {
    let (mut session, view) = session_after("load 3x2:012012,5");
    session.act(flood::Command::Ask(Question::Hint).into());
    let late = session.next_job().unwrap().run();
    session.act(switch(1));
    session.finish(late);
    assert_eq!(view.said.take(), ["4 moves left"]);
}

#[test]
fn a_second_deal_takes_the_place_of_one_that_is_not_ready() {
    let (mut session, _view) = session_after("");
    session.act(flood::Command::Deal(Deal::standard(1)).into());
    let first = session.next_job().unwrap();
    session.act(flood::Command::Deal(Deal::standard(2)).into());
    session.run_jobs();
    session.finish(first.run());
    assert_eq!(
        Some(session.flood().snapshot().unwrap().first),
        Deal::standard(2).board()
    );
}

#[test]
fn a_key_pressed_just_after_a_deal_plays_on_the_new_board() {
    let (mut session, view) = session_after("load 3x2:012012,5");
    type_in(&mut session, "deal 5x4 seed=0 level=relaxed");
    session.act(switch(4));
    session.run_jobs();
    assert_eq!(view.said.take(), ["0 moves made", "1 move made"]);
}

#[test]
fn a_gesture_ends_init_but_a_study_does_not() {
    let (mut session, _view) = session_after("new 2 init 0 0 1");
    session.act(flood::Command::Study(Study::Par).into());
    type_in(&mut session, "1 1 2");
    session.act(flood::Command::Show.into());
    type_in(&mut session, "game 4");
    assert_eq!(session.flood().code().unwrap(), "2x2:1002,4");
}

#[test]
fn an_abandoned_game_comes_back_whole() {
    let scripts = [
        "deal seed=1\nswitch 0\nswitch 1\nswitch 2\ninit 3 3 1 4 4 1 -1 -1\nswitch 3\nundo",
        "play concentration\ndeal seed=1 players=human,human\nflip 0 0\nflip 0 1\nmove down",
    ];
    for script in scripts {
        let (mut session, view) = session_after(script);
        let snapshots = |session: &Session| {
            (
                session.flood().snapshot(),
                session
                    .concentration()
                    .snapshot()
                    .map(|snapshot| concentration::Snapshot {
                        elapsed: Duration::ZERO,
                        ..snapshot
                    }),
            )
        };
        let before = snapshots(&session);
        type_in(&mut session, "deal seed=2");
        session.run_jobs();
        assert_ne!(snapshots(&session), before);
        session.act(view.way_back.take().unwrap());
        assert_eq!(snapshots(&session), before);
    }
}

#[test]
fn a_long_game_that_is_overtaken_while_it_is_replayed_can_still_be_brought_back() {
    let (mut session, view) = session_after("new 500 init 0 0 1 1 1 2 -1 -1 game 9 switch 0");
    let long_game = session.flood().snapshot();
    type_in(&mut session, "load 2x2:0110");
    session.act(view.way_back.take().unwrap());
    session.act(flood::Command::Deal(Deal::standard(1)).into());
    session.run_jobs();
    session.act(view.way_back.take().unwrap());
    session.run_jobs();
    assert_eq!(session.flood().snapshot(), long_game);
}

#[test]
fn a_replaced_game_and_its_observers_are_dropped() {
    let (mut session, view) = session_after("deal\nplay concentration\ndeal");
    // Each game holds its controller weakly, so a game that lived on would show in these counts.
    let with_one_game_each = session.observer_links();
    type_in(
        &mut session,
        &"deal\nflip\nrestart\nplay flood\ndeal\nnew 3\nplay concentration\n".repeat(5),
    );
    session.run_jobs();
    assert_eq!(session.observer_links(), with_one_game_each);

    assert_eq!((Rc::strong_count(&view), Rc::weak_count(&view)), (1, 1));
    drop(session);
    assert_eq!(
        Rc::weak_count(&view),
        0,
        "the controllers, which share the list of views, are gone"
    );
}

#[test]
fn completions_follow_the_game_and_the_command() {
    let complete = language::completions;
    assert_eq!(
        complete(GameKind::Flood, "s"),
        ["switch", "solution", "show"]
    );
    assert_eq!(complete(GameKind::Concentration, "s"), ["show"]);
    assert_eq!(complete(GameKind::Flood, "SWITCH bl"), ["black", "blue"]);
    assert_eq!(
        complete(GameKind::Flood, "deal 9 level=p"),
        ["level=perfect"]
    );
    assert_eq!(complete(GameKind::Flood, "help un"), ["undo"]);
    assert!(complete(GameKind::Flood, "nonsense s").is_empty());
}
