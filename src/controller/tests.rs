//! What only the window's way of driving a session shows. The language itself is tested on the
//! real program, under `tests/`.

use std::rc::Rc;
use std::time::Duration;

use super::concentration::{Concentration, ConcentrationController};
use super::flood::modes::editor;
use super::flood::{Command, CommonReply, FloodController, FloodIt, Question, Reply};
use super::testing::{self, Recorder, type_in};
use super::{Controller, LeaveReason, Message, OpenPurpose, Protocol, Session};
use crate::model::flood::{Color, Deal};

fn session_after(script: &str) -> (Session, Recorder<FloodIt>) {
    let mut session = testing::session();
    let view = Recorder::attach(&mut session);
    type_in(&mut session, script);
    session.run_jobs();
    said(&view);
    (session, view)
}

fn said(view: &Recorder<FloodIt>) -> Vec<String> {
    view.take(|message| match message {
        Message::Reply(Reply::Common(CommonReply::Board)) => None,
        Message::Reply(Reply::Common(CommonReply::Count(now))) => {
            Some(format!("{} made", now.moves))
        }
        Message::Reply(Reply::Common(CommonReply::Hint(color))) => Some(format!("hint {color}")),
        Message::Reply(Reply::Common(reply)) => Some(format!("{reply:?}")),
        Message::Refusal(refusal) => Some(format!("{refusal:?}")),
        _ => None,
    })
}

fn switch(number: u8) -> Command {
    Command::Switch(Color::new(number).unwrap())
}

fn reopen<P: Protocol>(view: &Recorder<P>) -> P::Command {
    P::open(
        view.games_left(LeaveReason::PutAside).pop().unwrap(),
        OpenPurpose::Play,
    )
}

#[test]
fn a_script_waits_for_the_solver_and_a_click_waits_for_the_script() {
    let (mut session, view) = session_after("");
    type_in(&mut session, "load 3x2:012012,5\nhint\nswitch 1");
    session.act(switch(2));
    assert_eq!(said(&view), ["0 made"]);
    session.run_jobs();
    assert_eq!(said(&view), ["hint 1", "1 made", "2 made", "Won"]);
}

#[test]
fn a_late_answer_never_lands_on_another_position() {
    let (mut session, view) = session_after("load 3x2:012012,5");
    session.act(Command::Ask(Question::Hint));
    session.next_job().unwrap()();
    session.act(switch(1));
    session.take_answers();
    assert_eq!(said(&view), ["1 made"]);
}

#[test]
fn a_second_deal_takes_the_place_of_one_that_is_not_ready() {
    let (mut session, _) = session_after("");
    session.act(Command::Deal(Deal::standard(1)));
    let first = session.next_job().unwrap();
    session.act(Command::Deal(Deal::standard(2)));
    session.run_jobs();
    first();
    session.take_answers();
    let board = testing::solo_snapshot(&session).first;
    assert_eq!(Some(board), Deal::standard(2).board());
}

#[test]
fn a_key_pressed_just_after_a_deal_plays_on_the_new_board() {
    let (mut session, view) = session_after("load 3x2:012012,5");
    type_in(&mut session, "deal 5x4 seed=0 level=relaxed");
    session.act(switch(4));
    session.run_jobs();
    assert_eq!(said(&view), ["0 made", "1 made"]);
}

#[test]
fn a_gesture_ends_init_but_an_analysis_does_not() {
    let (mut session, _) = session_after("new 2 init 0 0 1");
    session.act(editor::Command::FindPar);
    type_in(&mut session, "1 1 2");
    session.act(Command::Show);
    type_in(&mut session, "game 4");
    let game = testing::solo_snapshot(&session);
    assert_eq!(game.first.to_string(), "10\n02\n");
}

#[test]
fn a_game_that_was_put_aside_comes_back_whole() {
    let (mut session, view) = session_after(
        "deal seed=1\nswitch 0\nswitch 1\nswitch 2\ninit 3 3 1 4 4 1 -1 -1\nswitch 3\nundo",
    );
    let before = session.snapshot::<FloodIt>();
    type_in(&mut session, "deal seed=2");
    session.run_jobs();
    assert_ne!(session.snapshot::<FloodIt>(), before);
    session.act(reopen(&view));
    assert_eq!(session.snapshot::<FloodIt>(), before);

    let view = Recorder::<Concentration>::attach(&mut session);
    let cards = |session: &Session| {
        let mut game = session.snapshot::<Concentration>().unwrap();
        game.elapsed = Duration::ZERO;
        game
    };
    type_in(
        &mut session,
        "play concentration\ndeal seed=1 players=human,human\nflip 0 0\nflip 0 1\nmove down",
    );
    let before = cards(&session);
    type_in(&mut session, "deal seed=2");
    assert_ne!(cards(&session), before);
    session.act(reopen(&view));
    assert_eq!(cards(&session), before);
}

#[test]
fn a_long_game_that_is_overtaken_while_it_is_replayed_can_still_be_brought_back() {
    let (mut session, view) = session_after("new 500 init 0 0 1 1 1 2 -1 -1 game 9 switch 0");
    let long_game = session.snapshot::<FloodIt>();
    type_in(&mut session, "load 2x2:0110");
    session.act(reopen(&view));
    session.act(Command::Deal(Deal::standard(1)));
    session.run_jobs();
    session.act(reopen(&view));
    session.run_jobs();
    assert_eq!(session.snapshot::<FloodIt>(), long_game);
}

#[test]
fn a_replaced_game_is_dropped_and_holds_its_observer_no_longer() {
    let out = Rc::default();
    let mut controller = FloodController::new(super::Frontend::Window, Rc::clone(&out));
    controller.execute(Command::New(3)).unwrap();
    let holders = Rc::strong_count(&out);
    for _ in 0..3 {
        controller.execute(Command::New(3)).unwrap();
        assert_eq!(Rc::strong_count(&out), holders);
    }
    drop(controller);
    assert_eq!((Rc::strong_count(&out), Rc::weak_count(&out)), (1, 0));
}

#[test]
fn completions_follow_the_game_and_the_command() {
    let (mut session, _) = session_after("");
    let complete = |line| session.language().completions(line);
    assert_eq!(complete("sw"), ["switch"]);
    assert_eq!(complete("SWITCH bl"), ["black", "blue"]);
    assert_eq!(complete("deal 9 level=p"), ["level=perfect"]);
    assert_eq!(complete("help un"), ["undo"]);
    assert_eq!(complete("play c"), ["concentration"]);
    assert!(complete("nonsense s").is_empty());
    type_in(&mut session, "play concentration");
    assert!(session.language().completions("sw").is_empty());
}

/// The name of any game's command ends the arguments before it.
#[test]
fn no_argument_is_the_name_of_a_command() {
    let session = testing::session();
    for syntax in FloodController::SYNTAX
        .iter()
        .chain(ConcentrationController::SYNTAX)
        .copied()
        .flatten()
    {
        for word in syntax.offers {
            assert_eq!(
                session.language().game_of(word),
                None,
                "`{} {word}`",
                syntax.name()
            );
        }
    }
}

/// What `share` gives after that script.
fn shared<P: Protocol>(script: &str) -> String {
    let mut session = testing::session();
    let recorder = Recorder::<P>::attach(&mut session);
    testing::type_in(&mut session, &format!("{script}\nshare"));
    session.run_jobs();
    let lines = recorder.take(|message| match message {
        Message::Shared(shared) => Some(shared.to_string()),
        _ => None,
    });
    lines.concat()
}

#[test]
fn a_shared_result_has_a_square_for_each_move_and_marks_the_mistakes() {
    let start = "load 3x2:012012,3";
    let line = format!("flood: play flood {start}");
    assert_eq!(
        shared::<FloodIt>(&format!("{start} switch 2 switch 1 switch 2")),
        format!("Flood It · 3×2 · 3 moves, par 2 ★★☆\n🟥⬜⬜\n{line} # 3 moves")
    );
    assert_eq!(
        shared::<FloodIt>(&format!("{start} solution switch 1 switch 2")),
        format!("Flood It · 3×2 · 2 moves, par 2 ★★★\n⬜⬜\n{line} # 2 moves")
    );
    for no_win in ["switch 1", "switch 2 switch 0 switch 2"] {
        assert_eq!(shared::<FloodIt>(&format!("{start} {no_win}")), line);
    }

    let start = "play concentration deal 2x2 seed=1";
    let (miss, pairs) = ("flip 0 0 flip 0 1", "flip 0 0 flip 1 0 flip 0 1 flip 1 1");
    assert_eq!(
        shared::<super::concentration::Concentration>(&format!(
            "{start}\n{miss} flip 1 0 flip 0 1 {pairs}"
        )),
        format!("Concentration · 2×2 · 4 turns\n⬜🟥⬜⬜\nflood: {start} # 4 turns")
    );
}
