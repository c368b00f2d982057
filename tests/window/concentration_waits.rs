//! Concentration waits for its players.

use std::thread::sleep;
use std::time::Duration;

use crate::concentration::{PATIENT, Table, fill};
use crate::harness::{App, wait_for, wait_until_eq};
use crate::saving_files::{quit, signal};

/// The seconds that the clock shows.
fn clock(app: &App) -> u32 {
    let seconds = |name: &String| {
        let (minutes, seconds) = name.split_once(':')?;
        Some(minutes.parse::<u32>().ok()? * 60 + seconds.parse::<u32>().ok()?)
    };
    wait_for(|| app.names().iter().find_map(seconds).ok_or("no clock"))
}

/// Waits until neither the clock nor a card changes for longer than either would take.
#[track_caller]
fn expect_waiting(app: &App) {
    let stands = || {
        let before = (clock(app), app.tiles());
        sleep(Duration::from_millis(1500));
        (clock(app), app.tiles()) == before
    };
    wait_until_eq(stands, true);
}

#[track_caller]
fn expect_play(app: &App) {
    let (time, cards) = (clock(app), app.tiles());
    wait_until_eq(|| app.tiles() != cards, true);
    wait_until_eq(|| clock(app) > time, true);
}

#[test]
fn the_computer_and_the_clock_wait_while_the_window_is_inactive_minimised_or_reopened() {
    let app = Table::open(["0.5", "0.5"], "8x6", "novice").app;
    let desktop = app.desktop.clone();
    expect_play(&app);

    app.turn_away();
    expect_waiting(&app);
    app.enter("Flood");
    expect_play(&app);

    desktop.set_minimized(&desktop.window("Flood"), true);
    expect_waiting(&app);
    desktop.set_minimized(&desktop.window("Flood"), false);
    expect_play(&app);

    quit(app);
    let app = desktop.open();
    app.find("Resume");
    expect_waiting(&app);
    app.click("Resume");
    wait_until_eq(|| app.tiles().contains(&"hidden".into()), false);
    expect_play(&app);
}

#[test]
fn logging_out_keeps_both_games_and_the_clock() {
    let mut app = App::open();
    let desktop = app.desktop.clone();
    app.set_up("load 3x2:012012,7 switch 1\nplay concentration\ndeal 4x4 players=human");
    for (column, name) in ["TERM", "HUP", "INT"].into_iter().enumerate() {
        app.set_up(&format!("flip 0 {column}"));
        // In the last of these seconds nothing happens that would be saved anyway.
        let start = clock(&app);
        let seen = wait_for(|| Some(clock(&app)).filter(|now| *now > start + 2).ok_or(name));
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

#[test]
fn a_click_during_a_mismatch_is_not_the_next_persons_first_card_but_a_typed_flip_is() {
    let table = Table::open(PATIENT, "4x2", "human,human");
    let app = &table.app;
    table.click("abc");
    app.find("Player 2’s turn");
    table.expect_up("");
    table.click("d");
    table.expect_up("d");

    let flips = table.places("ab").into_iter();
    let flips = flips.map(|(row, column)| format!("flip {row} {column} "));
    app.command(&flips.collect::<String>());
    app.find("Player 1’s turn");
    table.expect_up("b");
}

#[test]
fn the_dialog_deals_the_cards_of_a_seed() {
    let table = Table::open(PATIENT, "4x2", "human");
    let app = &table.app;
    app.set_up("deal 4x2 players=human seed=2\nflip 0 0");
    app.keys("ctrl+shift+n");
    app.enter("Custom Game");
    fill(app, "Seed", "1x");
    app.find("A seed is a whole number");
    fill(app, "Seed", "1");
    app.click("Deal");
    app.leave_dialog();
    table.expect_up("");
    table.click("aA bB c");
    app.find("2 pairs left");
    table.expect_up("c");
}
