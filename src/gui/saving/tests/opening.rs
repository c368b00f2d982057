//! Games that come back: at the start, from the history, and from the calendar.

use std::time::Duration;

use super::*;
use crate::controller::flood::Update;
use crate::gui::testing::clock::FIRST_DAY;
use crate::storage::DAILY;
use EntryOutcome::*;

#[test]
fn a_first_start_deals_and_the_next_resumes_both_pages() {
    let folder = tempfile::tempdir().unwrap();
    let ids = |program: &Program| {
        let cards = program.rig.bridge.snapshot::<Concentration>().unwrap();
        (program.id(), Saved::id(&cards))
    };
    let mut before = None;
    run_in(folder.path(), |program| {
        assert!(program.shows_new_deal());
        before = Some(ids(program));
    });
    run_in(folder.path(), |program| {
        assert_eq!(Some(ids(program)), before)
    });
}

#[test]
fn a_game_begun_before_the_saved_one_has_loaded_stays() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), |program| program.play(LOSS));
    Rig::run_in(folder.path(), |rig| {
        let program = Program::new(rig);
        program.saver.resume();
        program.play(&format!("{SMALL}switch 1"));
        assert_eq!(result(&program.entry()), (Unfinished, 1));
        assert_eq!(program.results(), [(Unfinished, 1), (Lost, 1)]);
    });
}

#[test]
fn a_game_with_an_illegal_move_is_kept_and_costs_no_other() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), |program| {
        program.play("deal 5x5 seed=1\nswitch 3 switch 4");
        program.play(&win_at_cards("seed=1"));
    });
    let database = rusqlite::Connection::open(folder.path().join("history.sqlite")).unwrap();
    let alter = |from, to| database.execute("UPDATE parts SET text = ? WHERE text = ?", [to, from]);
    assert_eq!(alter("34", "33"), Ok(1));
    run_in(folder.path(), |program| {
        assert_eq!(program.notices(), [Notice::Unreadable]);
        assert!(program.shows_new_deal());
        let cards = program.rig.bridge.snapshot::<Concentration>().unwrap();
        assert_eq!(result(&cards.entry()), (Won, 3));
    });
    assert_eq!(alter("33", "34"), Ok(1));
}

#[test]
fn going_back_opens_the_previous_game_only_from_an_untouched_one() {
    run(|program| {
        let go_back = || {
            program.saver.go_back();
            program.rig.settle();
            program.id()
        };
        program.play(&format!("{SMALL}switch 1"));
        let left = program.id();
        program.play("deal 5\ndeal 6");
        assert_eq!(go_back(), left);
        program.play(LOSS);
        let played = program.id();
        assert_eq!(go_back(), played);
    });
}

#[test]
fn a_row_opens_its_game_on_its_page_and_play_goes_on_in_that_row() {
    run(|program| {
        program.play(&format!("{SMALL}switch 1\n{LOSS}play concentration"));
        program.perform(HistoryAction::Open(program.rows()[1].id));
        assert_eq!(program.rig.bridge.playing(), FloodIt::WORD);
        program.play("switch 2");
        assert_eq!(program.results(), [(Won, 2), (Lost, 1)]);
    });
}

#[test]
fn trying_again_is_a_new_game_and_no_first_try() {
    run(|program| {
        program.play(&format!("{SMALL}switch 1 switch 2"));
        assert_eq!(program.flood_card.praise(), "First try");
        program.perform(HistoryAction::TryAgain(program.id()));
        program.play("switch 1 switch 2");
        assert_eq!(program.flood_card.praise(), "");
        program.saver.try_again();
        program.play("switch 1 switch 2");
        let first_tries: Vec<_> = program
            .rows()
            .iter()
            .map(HistoryRow::is_first_try)
            .collect();
        assert_eq!(first_tries, [false, false, true]);
    });
}

/// Chooses Review in the row of that game, and returns the games whose review was then wanted.
fn review(program: &Program, id: GameId) -> Vec<GameId> {
    let wanted = Rc::<RefCell<Vec<_>>>::default();
    let log = wanted.clone();
    let bridge = program.rig.bridge.clone();
    program.rig.watch(move |message: &Message<FloodIt>| {
        if let Message::Update(Update::ReviewWanted) = message {
            let game = bridge.snapshot::<FloodIt>().unwrap();
            log.borrow_mut().push(Saved::id(&game));
        }
    });
    program.perform(HistoryAction::Review(id));
    wanted.take()
}

#[test]
fn review_opens_for_a_game_that_is_unfinished_or_was_given_up() {
    for ending in ["", "solution"] {
        run(|program| {
            program.play(&format!("{SMALL}switch 1\n{ending}"));
            let id = program.id();
            assert_eq!(review(program, id), [id], "while it is on the page");
            assert_eq!(program.rig.said(Channel::Offer), [""; 0]);
            program.play(LOSS);
            assert_eq!(review(program, id), [id]);
        });
    }
}

#[test]
fn review_opens_for_a_game_whose_replay_is_a_job() {
    run(|program| {
        // 900 cells times 300 moves are too many to replay on the spot.
        let cells = "012".repeat(300);
        let moves = "switch 1 switch 0 ".repeat(150);
        program.play(&format!("load 30x30:{cells},300\n{moves}"));
        let id = program.id();
        assert_eq!(result(&program.entry()), (Lost, 300));
        program.play(LOSS);
        assert_eq!(review(program, id), [id]);
    });
}

#[test]
fn a_day_of_the_calendar_starts_its_daily_while_init_is_open() {
    run(|program| {
        program.play("new 3\ninit");
        assert!(program.rig.bridge.listening());
        program.perform(HistoryAction::Daily(FIRST_DAY));
        let entry = program.entry();
        assert_eq!((&*entry.mode, entry.number), (DAILY, Some(20260131)));
        assert!(!program.rig.bridge.listening());
        assert_eq!(program.rig.said(Channel::Problem), [""; 0]);
    });
}

/// A legal first move.
fn some_move(program: &Program) -> &'static str {
    match program.entry().picture.starts_with('0') {
        true => "switch 1",
        false => "switch 0",
    }
}

#[test]
fn a_daily_goes_on_where_it_was_left() {
    run(|program| {
        program.play("daily 2026-01-31");
        program.play(some_move(program));
        let begun = program.id();
        program.play("daily 2026-01-30");
        assert_ne!(program.id(), begun);
        program.play("daily 2026-01-31");
        assert_eq!(
            (program.id(), result(&program.entry())),
            (begun, (Unfinished, 1))
        );
        assert_eq!(program.rig.said(Channel::Status), [""; 0]);
        program.perform(HistoryAction::Daily(FIRST_DAY));
        assert_eq!(program.id(), begun);
        assert!(program.rig.bridge.was_board_wanted());
    });
}

#[test]
fn the_daily_is_done_until_midnight() {
    run(|program| {
        let is_waiting = || program.flood_card.daily_waiting();
        program.play("daily 2026-01-31");
        program.play(some_move(program));
        assert!(!is_waiting(), "it is on the page");
        program.play("deal 4");
        assert!(is_waiting());
        program.play("daily 2026-01-31");
        while !program.entry().outcome.is_over() {
            let color = 2 + result(&program.entry()).1 % 2;
            program.play(&format!("switch {color}"));
        }
        assert!(!is_waiting());
        program.rig.advance(Duration::from_secs(12 * 3600 - 60));
        assert!(!is_waiting());
        program.rig.advance(Duration::from_secs(120));
        assert!(is_waiting());
    });
}

#[test]
fn a_win_that_beats_an_earlier_one_is_a_new_best() {
    run(|program| {
        program.play("load 3x2:012012\npar\nswitch 2 switch 1 switch 2");
        assert_eq!(program.flood_card.praise(), "First try");
        program.play("load 3x2:120120\npar\nswitch 2 switch 0");
        let praise = "First try · New best · Lately 0.5 over par";
        assert_eq!(program.flood_card.praise(), praise);
    });
}
