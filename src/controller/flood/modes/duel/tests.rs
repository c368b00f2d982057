use super::{Command, Snapshot};
use crate::controller::flood::{self, FloodIt};
use crate::controller::testing::{Recorder, session, type_in};
use crate::controller::{OpenPurpose, Protocol, Session};
use crate::model::flood::Color;

fn snapshot(session: &Session) -> Snapshot {
    match session.snapshot::<FloodIt>() {
        Some(flood::Snapshot::Duel(duel)) => duel,
        other => panic!("no duel: {other:?}"),
    }
}

/// A duel in which the computer is to move.
fn after_first_move() -> Session {
    let mut session = session();
    type_in(
        &mut session,
        "duel 4x4:0123123023013012 players=human,master\nswitch 1\n",
    );
    session
}

#[test]
fn in_the_window_the_computer_waits_for_a_timer_and_nobody_moves_for_it() {
    let mut session = after_first_move();
    let heard = Recorder::<FloodIt>::attach(&mut session);
    session.run_jobs();
    session.act(flood::Command::Switch(Color::default()));
    assert_eq!(heard.refusals(), [super::Refusal::ComputersTurn.into()]);
    for _ in 0..2 {
        session.act(Command::Proceed);
        session.run_jobs();
        assert_eq!(snapshot(&session).position, 2);
    }
}

#[test]
fn a_late_move_is_dropped() {
    let mut session = after_first_move();
    session.act(Command::Proceed);
    let thinking = session.next_job().unwrap();
    thinking();
    session.act(flood::Command::Undo);
    session.take_answers();
    let game = snapshot(&session);
    assert_eq!((game.position, game.moves.len()), (0, 1));
}

#[test]
fn the_next_deal_lies_ready_and_a_rematch_swaps_the_seats() {
    let mut session = session();
    type_in(&mut session, "duel 5x5 players=human,sharp seed=1\n");
    session.run_jobs();
    let first = snapshot(&session);
    session.act(Command::Rematch);
    let second = snapshot(&session);
    let (before, after) = (first.setup, second.setup);
    assert_eq!(after.seats, [before.seats[1], before.seats[0]]);

    type_in(&mut session, &format!("duel 5x5 seed={}\n", after.seed));
    session.run_jobs();
    assert_eq!(snapshot(&session).first, second.first);
}

#[test]
fn the_game_that_was_asked_for_last_is_the_one_that_starts() {
    let duel = || {
        flood::Command::Mode(flood::modes::ModeCommand::Duel(Command::Start(
            super::Request::default(),
        )))
    };
    for (commands, is_duel) in [
        ([duel(), flood::Command::Daily(1)], false),
        ([flood::Command::Daily(1), duel()], true),
    ] {
        let mut session = session();
        commands
            .into_iter()
            .for_each(|command| session.act(command));
        session.run_jobs();
        assert_eq!(
            matches!(
                session.snapshot::<FloodIt>(),
                Some(flood::Snapshot::Duel(_))
            ),
            is_duel
        );
    }
}

#[test]
fn a_snapshot_brings_the_duel_back_unless_it_breaks_the_rules() {
    let saved = snapshot(&after_first_move());
    let mut session = session();
    session.act(FloodIt::open(
        flood::Snapshot::Duel(saved.clone()),
        OpenPurpose::Play,
    ));
    assert_eq!(snapshot(&session), saved);

    let mut forged = saved.clone();
    forged.moves = vec![Color::default()];
    session.act(FloodIt::open(
        flood::Snapshot::Duel(forged),
        OpenPurpose::Play,
    ));
    assert_eq!(snapshot(&session), saved);
}
