//! Playing Concentration against the computer.

use std::thread::sleep;
use std::time::Duration;

use crate::concentration::{DOWN, GONE, PATIENT, Table, flips_of, set_pace};
use crate::harness::{App, wait_for, wait_until_eq};

/// Waits until the program's main thread sleeps through a time in which any timer of the page
/// would have woken it.
fn expect_stillness(app: &App) {
    let wakings = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", app.id())).unwrap();
        let counts = status.lines().filter(|line| line.contains("ctxt_switches"));
        counts.collect::<String>()
    };
    let sleeps_on = || {
        let before = wakings();
        sleep(Duration::from_millis(1200));
        wakings() == before
    };
    wait_until_eq(sleeps_on, true);
}

#[test]
fn clicks_hurry_a_mismatch_but_flip_nothing_in_the_computers_turn() {
    let table = Table::open(PATIENT, "4x2", "human,master");
    table.click("ab c dDAB aabb");
    table.app.find("Master’s turn");
    table.expect_up("");
    table.app.find("1 turn");
    table.app.command("flip 0 0");
    let log = || {
        table
            .app
            .nodes()
            .iter()
            .map(|it| it.text())
            .collect::<String>()
    };
    wait_until_eq(|| log().contains("the computer's turn"), true);
}

#[test]
fn a_game_of_wild_clicks_ends_with_every_pair_counted() {
    let table = Table::open(["0.3", "0.1"], "4x3", "human,casual,master");
    let app = &table.app;
    let places = table.places("a b c d e f A F B E C D").into_iter();
    let mut points: Vec<_> = places.map(|at| app.center(&app.tile(at.0, at.1))).collect();
    let over = || {
        let tiles = app.tiles();
        // Clicks after the end might land on the result's buttons.
        if tiles.iter().filter(|name| *name != GONE).count() > 2 {
            points.rotate_left(5);
            app.click_at(&points);
        } else if let Some(last) = (0..12).find(|&index| tiles[index] == DOWN) {
            app.tile(last / 4, last % 4).activate();
        }
        tiles == [GONE; 12]
    };
    wait_until_eq(over, true);
    app.find("Rematch");
    let pairs = |name: &String| name.split_once(" has ")?.1[..1].parse::<u32>().ok();
    assert_eq!(app.names().iter().filter_map(pairs).sum::<u32>(), 6);
    expect_stillness(app);
}

#[test]
fn the_computer_plays_as_it_does_in_text_and_is_heard() {
    let table = Table::open(["0.3", "10"], "3x2", "novice,sharp");
    let app = &table.app;
    let flips = flips_of(&app.desktop, "deal 3x2 seed=1 players=novice,sharp");
    set_pace(app, ["0.3", "1.5"]);
    app.keys("ctrl+r");
    let (row, column, card) = &flips[0];
    let first = format!("Novice flips row {row}, column {column}, {card}");
    wait_until_eq(|| table.spoken().ends_with(&first), true);
    set_pace(app, ["0.3", "0.1"]);
    app.find("Rematch");
    app.find(&format!("{} turns", flips.len() / 2));
}

#[test]
fn pause_another_page_a_dialog_and_a_new_deal_leave_no_timer_behind() {
    let table = Table::open(["0.3", "0.2"], "8x6", "novice");
    let app = &table.app;
    let turns = || {
        let count = |name: &String| name.strip_suffix(" turns")?.parse::<u32>().ok();
        wait_for(|| app.names().iter().find_map(count).ok_or("no count"))
    };
    for (halt, go_on) in [("ctrl+p", "ctrl+p"), ("ctrl+1", "ctrl+2")] {
        let before = turns();
        wait_until_eq(|| turns() > before, true);
        app.keys(halt);
        expect_stillness(app);
        app.keys(go_on);
    }
    let before = turns();
    app.keys("F1");
    app.enter("How to Play Concentration");
    expect_stillness(app);
    app.keys("Escape");
    app.leave_dialog();
    wait_until_eq(|| turns() > before + 1, true);
    app.set_up("deal 2x2");
    expect_stillness(app);
    assert_eq!(app.tiles(), [DOWN; 4]);
    app.find("0:00");
}
