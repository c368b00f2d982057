//! Concentration for a family: starting, rematches, pace, the review and sounds.

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use crate::concentration::{DOWN, GONE, PATIENT, Table};
use crate::harness::{App, Desktop, State, wait_for, wait_until_eq};
use crate::saving_files::quit;

const PLAY: &str = "Play a New Game";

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
fn home_deals_only_on_play_for_those_named_and_in_a_grid_that_suits_the_window() {
    let app = App::open();
    app.set_up("play concentration\nflip 0 0");
    let before = app.tiles();
    app.go_home();
    let play = app.find_laid_out(PLAY).extents();
    for choice in ["Computer", "Sharp", "Together", "Add Player", "Fewer Pairs"] {
        app.activate(choice);
        assert_eq!(app.find(PLAY).extents(), play, "{choice}");
    }
    wait_until_eq(|| app.focused(), "Name of player 3");
    app.type_text("Ann Lee");
    app.find("6 pairs");
    app.go_to_game();
    assert_eq!(app.tiles(), before);

    app.start(PLAY);
    app.find("Ann Lee has 0 pairs");
    app.tile(2, 3);
    app.resize(1270, 400);
    app.start("Computer");
    app.activate(PLAY);
    app.find("Sharp has 0 pairs");
    app.tile(1, 5);
    app.resize(380, 800);
    app.start("Together");
    app.activate("Remove player 1");
    app.activate(PLAY);
    app.find("Ann Lee has 0 pairs");
    assert!(!shows(&app, "Player 3"));
    assert_eq!(app.tiles().len(), 12);
}

#[test]
fn the_headline_and_the_tools_stay_put_from_deal_to_deal() {
    let app = App::open();
    app.set_up("play concentration\ndeal 2x2");
    app.find("Click two cards to find a pair.");
    let places =
        |headline| [headline, "Pause", "Decks"].map(|name| app.find_laid_out(name).extents());
    let before = places("2 pairs left");
    app.set_up("deal 13x8 players=human,human,human,human match=identical");
    assert_eq!(places("Player 1’s turn"), before);
    app.set_up("deal 8x2 players=human");
    sweep(&app, 8);
    assert_eq!(places("Cleared in 8 turns"), before);
}

#[test]
fn a_daily_offers_share_with_the_streak() {
    let app = App::open();
    app.set_up("play concentration\ndaily");
    sweep(&app, 6);
    wait_until_eq(|| app.focused(), "Share");
    app.find_starting("1 day");
    assert!(!shows(&app, "First try"));
    app.keys("Return");
    wait_until_eq(|| app.desktop.clipboard().contains("12 turns"), true);
}

#[test]
fn a_loss_to_the_computer_does_not_look_like_a_win() {
    let table = Table::open(["0.3", "0.1"], "2x2", "human,master");
    let app = &table.app;
    let (x, y) = app.center(&app.tile(0, 0));
    let edge = x - app.tile(0, 0).extents().2 / 2 - 10;
    let is_green = || matches!(app.screenshot().pixel(edge, y), [red, green, _] if green > red.saturating_add(40));
    assert!(is_green());
    table.click("ab");
    app.find("Master wins");
    app.find("2 pairs behind");
    wait_until_eq(is_green, false);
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
    wait_until_eq(|| app.is_at_home(), true);
    app.go_to_game();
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
    app.find_containing(&format!("{card} was seen 2 turns ago"));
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
    app.click("More");
    app.find("Review");
    app.keys("r");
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
    app.choose_from_menu("Look at the Cards");
    table.expect_up("aAbB");
    table.click("a");
    table.expect_up("");
    toggle(app, "Begin With a Look");
    app.keys("ctrl+n");
    app.find("Look, then click");
    let (x, y) = app.center(&app.tile(0, 0));
    app.click_at(&[(x - app.tile(0, 0).extents().2 / 2 - 12, y)]);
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
fn the_keyboard_finds_resume_and_the_result() {
    let table = Table::open(PATIENT, "2x2", "human");
    let app = &table.app;
    table.click("a");
    app.keys("ctrl+p");
    wait_until_eq(|| app.focused(), "Resume");
    app.keys("Return");
    table.expect_up("a");
    app.keys("ctrl+p Escape");
    table.expect_up("a");
    table.click("A b");
    let (row, column) = table.places("B")[0];
    let arrows = [["Up", "Down"][row], ["Left", "Right"][column]].join(" ");
    app.keys(&format!("{arrows} Return Return"));
    app.find("Cleared in 2 turns");
    wait_until_eq(|| app.focused(), "New Game");
    app.keys("Tab Return");
    app.find("Turn 1 of 2");
    app.keys("Escape");
    wait_until_eq(|| app.focused(), "New Game");
}

#[test]
fn a_click_too_many_starts_nothing_and_the_results_buttons_fit_a_phone() {
    let table = Table::open(PATIENT, "2x2", "human,human");
    let app = &table.app;
    app.resize(360, 640);
    table.click("aA bB");
    app.find("Rematch");
    table.click("BbAa");
    app.find("Player 1 wins");
    let (_, top, _, height) = app.find("Player 1 has 2 pairs").extents();
    for button in ["Rematch", "Review", "Share"] {
        let (x, y, width, _) = app.find(button).extents();
        assert!(y >= top + height && x + width <= 360, "{button}");
    }
}
