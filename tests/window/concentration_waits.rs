//! What the desktop does that must stop Concentration. The timing itself is tested in process, in
//! `src/gui/concentration/tests.rs`.

use std::thread::sleep;
use std::time::Duration;

use crate::concentration::Table;
use crate::harness::{App, wait_for, wait_until_eq};
use crate::saving_files::signal;

/// The seconds that the clock shows.
fn clock(app: &App) -> u32 {
    let seconds = |name: &String| {
        let (minutes, seconds) = name.split_once(':')?;
        Some(minutes.parse::<u32>().ok()? * 60 + seconds.parse::<u32>().ok()?)
    };
    wait_for(|| app.names().iter().find_map(seconds).ok_or("no clock"))
}

/// Longer than a tick of the clock, and than any wait of the computer in these tests.
const TICK: Duration = Duration::from_millis(1200);

/// Looks once, with no retry: a game that played on would stand still too, once it was over.
#[track_caller]
fn expect_waiting(app: &App) {
    app.settle();
    let before = clock(app);
    sleep(TICK);
    app.settle();
    assert_eq!(clock(app), before);
}

#[track_caller]
fn expect_play(app: &App) {
    let time = clock(app);
    let cards = app.tiles();
    wait_until_eq(|| app.tiles() != cards, true);
    wait_until_eq(|| clock(app) > time, true);
}

/// Waits until the main thread sleeps for a whole tick, which any timer of the page would prevent.
#[track_caller]
fn expect_no_timer(app: &App) {
    let switches = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", app.id())).unwrap();
        let counts = status.lines().filter(|line| line.contains("ctxt_switches"));
        counts.collect::<String>()
    };
    let stays_asleep = || {
        let before = switches();
        sleep(TICK);
        switches() == before
    };
    wait_until_eq(stays_asleep, true);
}

#[test]
fn the_game_waits_while_the_window_is_inactive_minimised_or_behind_a_dialog() {
    let app = Table::open(["0.3", "0.3"], "8x6", "novice").app;
    let desktop = app.desktop.clone();
    expect_play(&app);

    app.turn_away();
    expect_waiting(&app);
    app.enter("Flood");
    expect_play(&app);

    desktop.set_minimized(&desktop.window("Flood"), true);
    expect_waiting(&app);
    expect_no_timer(&app);
    desktop.set_minimized(&desktop.window("Flood"), false);
    expect_play(&app);

    // With the main window active again, only the open dialog holds the game.
    app.keys("F1");
    app.enter("How to Play Concentration");
    app.enter("Flood");
    expect_waiting(&app);
    desktop.ask_to_close(&desktop.window("How to Play Concentration"));
    expect_play(&app);
}

#[test]
fn logging_out_keeps_both_games_and_the_clock() {
    let mut app = App::open();
    let desktop = app.desktop.clone();
    app.set_up("load 3x2:012012,7 switch 1\nplay concentration\ndeal 4x4 players=human\nflip 0 0");
    for name in ["TERM", "HUP", "INT"] {
        // Nothing is played in these seconds, so only the signal can save them.
        let start = clock(&app);
        let seen = wait_for(|| Some(clock(&app)).filter(|now| *now > start + 1).ok_or(name));
        signal(app.id(), name);
        assert!(app.wait_for_exit().success(), "{name}");
        app = desktop.open();
        app.find("Resume");
        assert!(clock(&app) >= seen, "{name}");
        app.click("Resume");
        wait_until_eq(|| app.tiles().contains(&"hidden".into()), false);
    }
    app.keys("ctrl+1");
    app.find("6 moves left");
}
