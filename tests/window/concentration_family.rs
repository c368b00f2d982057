//! Concentration for a family: starting, rematches, pace, the review and sounds.

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use crate::concentration::{DOWN, GONE, PATIENT, Table};
use crate::harness::{App, Desktop, State, wait_for, wait_until_eq};
use crate::saving_files::quit;

fn toggle(app: &App, preference: &str) {
    app.keys("ctrl+comma");
    app.enter("Preferences");
    let switch = || app.nodes().into_iter().rfind(|it| it.name() == preference);
    let switch = wait_for(|| switch().ok_or(preference));
    let before = switch.is(State::Checked);
    switch.activate();
    wait_until_eq(|| switch.is(State::Checked), !before);
    app.keys("Escape");
    app.leave_dialog();
}

fn shows(app: &App, part: &str) -> bool {
    app.names().iter().any(|name| name.contains(part))
}

/// Looks at the cards of a fresh deal, and lets whoever starts take every pair.
fn sweep(app: &App, columns: usize) {
    app.keys("ctrl+k");
    let cards = wait_for(|| {
        Some(app.tiles())
            .filter(|it| !it.contains(&DOWN.into()))
            .ok_or("down")
    });
    let mut places: Vec<_> = (0..cards.len()).collect();
    places.sort_by_key(|&place| &cards[place]);
    let flip = |place| format!("flip {} {} ", place / columns, place % columns);
    app.set_up(&places.into_iter().map(flip).collect::<String>());
}

#[test]
fn one_click_sets_the_players_or_the_size_and_the_grid_suits_the_window() {
    let app = App::open();
    app.set_up("play concentration");
    app.click("Together");
    app.find("Player 2 has 0 pairs");
    app.tile(3, 3);
    app.click("Against the Computer");
    app.find("Novice has 0 pairs");
    app.resize(1270, 500);
    app.click("Small");
    wait_until_eq(|| app.tiles().len(), 8);
    app.tile(1, 3);
    app.click("Large");
    app.tile(2, 11);
    app.resize(400, 800);
    app.click("Large");
    app.tile(5, 5);
    app.find("Novice has 0 pairs");
    app.click("Alone");
    app.find("18 pairs left");
}

#[test]
fn the_cards_of_a_laptops_window_are_large() {
    let app = App::open();
    app.set_up("play concentration\ndeal 4x4");
    // The height decides, and this is as wide as the test's screen.
    app.resize(1270, 768);
    wait_until_eq(|| app.tile(0, 0).extents().3 >= 140, true);
}

#[test]
fn a_rematch_passes_the_start_on_and_keeps_the_tally() {
    let table = Table::open(PATIENT, "2x2", "human,human");
    let desktop = table.app.desktop.clone();
    table.click("aA bB");
    table.app.find("Player 1 wins");
    table.app.find("Rematch");
    assert!(!shows(&table.app, "Memory Score") && !shows(&table.app, "%"));
    table.app.click("Rematch");
    table.app.find("Player 2’s turn");
    sweep(&table.app, 2);
    table.app.find("Player 2 wins");
    table.app.find("Games won – Player 1: 1, Player 2: 1");

    quit(table.app);
    let app = desktop.open();
    app.click("Rematch");
    app.find("Player 1’s turn");
    sweep(&app, 2);
    app.find("Games won – Player 1: 2, Player 2: 1");
}

#[test]
fn the_review_shows_where_a_missed_card_lay_and_when_it_was_seen() {
    let table = Table::open(PATIENT, "4x2", "human");
    let app = &table.app;
    table.click("ab cd Ab aA Bb Cc Dd");
    app.click("Review");
    app.find("Turn 3 of 7");
    let (card, [(row, column), _]) = &table.pairs[0];
    app.find_containing(&format!(
        "{card} lay in row {row}, column {column}, seen 2 turns ago"
    ));
    app.find(&format!("row {row}, column {column}, {card}"));
    app.keys("Right Right");
    app.find_containing("A pair, remembered for 2 turns");
    assert_eq!(app.tiles().iter().filter(|it| *it == GONE).count(), 2);
    app.keys("Home");
    app.find_containing("No flip had shown a pair yet");
    app.click("Next Miss");
    app.find("Turn 3 of 7");
    app.keys("End");
    app.find("Turn 7 of 7");
    app.keys("Next");
    app.find("Turn 3 of 7");
    let (x, y) = app.center(&app.find("Turn"));
    app.click_at(&[(x, y)]);
    app.find("Turn 4 of 7");
    app.keys("Escape");
    app.find("Cleared in 7 turns");

    app.keys("ctrl+n ctrl+shift+h");
    app.enter("History");
    app.click("More");
    app.find("Review");
    app.keys("r");
    app.leave_dialog();
    app.find("Turn 3 of 7");
    wait_until_eq(|| app.focused(), "Turn");
}

#[test]
fn a_pair_can_stay_on_the_felt_until_a_click_and_the_clock_can_go() {
    let table = Table::open(["0.3", "0.1"], "3x2", "human");
    let app = &table.app;
    toggle(app, "Keep Cards Up Until a Click");
    assert!(shows(app, "0:00"));
    toggle(app, "Clock and Percentages");
    wait_until_eq(|| shows(app, "0:00"), false);
    table.click("Aa");
    app.find("2 pairs left");
    let (row, column) = table.places("a")[0];
    let (x, y) = app.center(&app.tile(row, column));
    let is_felt = || matches!(app.screenshot().pixel(x - 8, y), [..48, 48..160, _]);
    // Longer than a pair would take to leave by itself.
    std::thread::sleep(Duration::from_millis(1200));
    assert!(!is_felt());
    table.click("a");
    wait_until_eq(is_felt, true);
}

#[test]
fn the_opening_look_shows_every_card_until_a_click_on_a_card_or_the_felt() {
    let table = Table::open(PATIENT, "2x2", "human");
    let app = &table.app;
    app.click("Look at All Cards");
    table.expect_up("aAbB");
    table.click("a");
    table.expect_up("");
    toggle(app, "Begin With a Look");
    app.keys("ctrl+n");
    app.find("Look, then click");
    let (x, y) = app.center(&app.tile(0, 0));
    app.click_at(&[(x - app.tile(0, 0).extents().2 / 2 - 16, y)]);
    app.find("2 pairs left");
}

#[test]
fn sounds_are_off_at_first_and_a_broken_player_is_passed_over() {
    let desktop = Desktop::new();
    let (players, heard) = (desktop.home().join("players"), desktop.home().join("heard"));
    std::fs::create_dir(&players).unwrap();
    // The first fails, the second is missing, and the third notes what it is given.
    for (name, script) in [
        ("paplay", "exit 1"),
        ("aplay", "test -s $1 && echo ${1##*/} >>heard"),
    ] {
        std::fs::write(players.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        std::fs::set_permissions(players.join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let app = App::launch(&desktop, desktop.flood().arg("--gui").env("PATH", &players));
    app.set_up("play concentration\ndeal 2x2 players=master");
    app.find("Review");
    toggle(&app, "Sounds");
    app.set_up("deal 2x2\nflip 0 0");
    wait_until_eq(
        || std::fs::read_to_string(&heard).unwrap_or_default(),
        "move.wav\n",
    );
}

#[test]
fn together_brings_back_all_who_last_played_and_offers_them_names() {
    let app = App::open();
    app.set_up("play concentration\ndeal players=human,human,human");
    app.click("Alone");
    wait_until_eq(|| shows(&app, "Player 3"), false);
    app.click("Together");
    app.find("Player 3 has 0 pairs");
    app.click("Players…");
    app.enter("Custom Game");
}

#[test]
fn the_keyboard_finds_resume_and_the_result() {
    let table = Table::open(PATIENT, "2x2", "human");
    let app = &table.app;
    table.click("a");
    app.keys("ctrl+p");
    wait_until_eq(|| app.focused(), "Resume");
    app.keys("Return");
    table.expect_up("a");
    table.click("A bB");
    wait_until_eq(|| app.focused(), "Review");
    app.keys("Return");
    app.find("Turn 1 of 2");
    app.keys("Escape");
    wait_until_eq(|| app.focused(), "Review");
}

#[test]
fn the_fan_gives_way_to_the_results_buttons() {
    let table = Table::open(PATIENT, "2x2", "human,human");
    let app = &table.app;
    table.click("aA bB");
    app.find("Rematch");
    app.resize(360, 580);
    let bottom = |name| Some(app.find(name).extents()).map(|(_, y, _, height)| y + height);
    let players = || Some(app.find("Player 1 has 2 pairs").extents()).filter(|it| it.0 < 360);
    wait_until_eq(|| bottom("Rematch") <= players().map(|it| it.1), true);
}
