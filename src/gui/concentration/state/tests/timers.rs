//! The clock, the time that cards stay up, and the computer's pace.

use super::*;

#[test]
fn a_mismatch_turns_back_after_the_chosen_time() {
    play("4x2", |game| {
        for time in [MISMATCH, 300] {
            game.state.settings().set_mismatch_ms(time as u32);
            game.click("ab");
            game.wait(time - 1);
            assert_eq!(game.up(), "ab");
            game.wait(1);
            assert_eq!(game.up(), "");
        }
    });
}

#[test]
fn the_computer_waits_before_each_flip() {
    play("4x2 players=novice", |game| {
        for flips in 0..2 {
            game.wait(COMPUTER - 1);
            assert_eq!(game.flips(), flips);
            game.wait(1);
            assert_eq!(game.flips(), flips + 1);
        }
    });
}

#[test]
fn the_computer_waits_while_its_pair_is_shown() {
    play("4x2 players=master", |game| {
        let holding = bound::<bool>(&game.state.timers(), "holding");
        while game.state.picture().scores[0] == 0 {
            game.wait(100);
        }
        let flips = game.flips();
        game.wait(MISMATCH - 1);
        assert!(holding());
        game.wait(1);
        assert!(!holding());
        game.wait(COMPUTER - 1);
        assert_eq!(game.flips(), flips);
        game.wait(1);
        assert_eq!(game.flips(), flips + 1);
    });
}

#[test]
fn the_computer_plays_as_it_does_in_text() {
    play("4x3 players=novice,sharp", |game| {
        game.wait(10 * MINUTE);
        let mut text = Session::new(Frontend::Terminal);
        text.add::<ConcentrationController>();
        controller::testing::type_in(
            &mut text,
            "play concentration\ndeal seed=1 4x3 players=novice,sharp\n",
        );
        assert!(game.state.over());
        assert_eq!(
            game.snapshot().flips,
            text.snapshot::<Concentration>().unwrap().flips
        );
    });
}

#[test]
fn pause_absence_and_another_page_stop_the_computer_and_the_clock() {
    let page = |word: &str| controller::Command::Play(word.into());
    let halts = [
        (Command::Pause(true).into(), Command::Pause(false).into()),
        (
            controller::Command::Away(true),
            controller::Command::Away(false),
        ),
        (page("flood"), page(Concentration::WORD)),
    ];
    play("8x6 players=novice", |game| {
        let progress = || (game.flips(), game.snapshot().elapsed);
        for (halt, resume) in halts {
            game.wait(5000);
            let before = progress();
            game.rig.send(halt);
            game.wait(MINUTE);
            assert_eq!(progress(), before);
            assert_eq!(clock::pending_calls(), 0);
            game.rig.send(resume);
            game.wait(3000);
            assert!(game.flips() > before.0);
            assert_eq!(game.snapshot().elapsed, before.1 + Duration::from_secs(3));
        }
    });
}

#[test]
fn a_new_deal_inherits_no_timer() {
    play("8x6 players=novice", |game| {
        let time = bound::<String>(&game.state.timers(), "clock");
        game.wait(5000);
        game.rig.type_in("deal 2x2 players=human\n");
        game.wait(MINUTE);
        assert_eq!((game.flips(), time()), (0, "0:00".into()));
        assert_eq!(clock::pending_calls(), 0);
    });
}

#[test]
fn the_clock_runs_from_the_first_flip_to_the_last_and_ticks_on_the_second() {
    play("2x2", |game| {
        let time = bound::<String>(&game.state.timers(), "clock");
        game.wait(5300);
        game.click("a");
        game.wait(999);
        assert_eq!(time(), "0:00");
        game.wait(1);
        assert_eq!(time(), "0:01");
        game.wait(MINUTE);
        game.click("A bB");
        game.wait(MINUTE);
        assert_eq!(time(), "1:01");
        assert_eq!(game.snapshot().elapsed, Duration::from_secs(61));
    });
}

#[test]
fn a_restored_game_waits_to_be_resumed_with_its_clock() {
    play("8x6 players=novice", |game| {
        game.wait(COMPUTER + 7000);
        let saved = game.snapshot();
        game.rig
            .send(Concentration::open(saved.clone(), OpenPurpose::Play));
        game.wait(MINUTE);
        assert_eq!(game.state.phase(), Phase::Paused);
        assert_eq!(game.state.timers().clock(), "0:07");
        assert_eq!(game.flips(), saved.flips.len());
        game.rig.send(Command::Pause(false));
        game.wait(3000);
        assert_eq!(game.state.timers().clock(), "0:10");
        assert!(game.flips() > saved.flips.len());
    });
}

#[test]
fn turning_the_wait_off_lets_a_waiting_game_go_on() {
    play("3x2", |game| {
        game.state.settings().set_wait_for_click(true);
        game.click("ab");
        game.wait(MINUTE);
        game.state.settings().set_wait_for_click(false);
        game.wait(MISMATCH);
        assert_eq!(game.up(), "");
    });
}

#[test]
fn the_look_holds_the_computer_until_a_click_and_ends_with_the_first_flip() {
    play("2x2 players=master", |game| {
        game.rig.send(Command::Look(true));
        game.wait(MINUTE);
        assert_eq!(game.state.title(), "Look, then click");
        game.click("a");
        assert_eq!((game.state.phase(), game.flips()), (Phase::Playing, 0));
        game.wait(COMPUTER);
        game.rig.send(Command::Look(true));
        assert_eq!((game.state.phase(), game.flips()), (Phase::Playing, 1));
    });
}
