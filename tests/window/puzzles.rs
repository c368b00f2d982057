//! The puzzles, their map, the page of strategy, and practice.

use crate::harness::{App, Place, wait_until_eq};

/// Red and then Black wins. Black first costs a move.
const TRAP: &str = "load 3x3:011222111";

fn restart(mut app: App) -> App {
    let desktop = app.desktop.clone();
    app.keys("ctrl+q");
    assert!(app.wait_for_exit().success());
    drop(app);
    desktop.open()
}

fn is_in_sight(app: &App, name: &str) -> bool {
    let (_, top, _, height) = app.find(name).extents();
    top > 0 && top + height < app.size().1
}

fn win(app: &App, puzzle: u32) {
    let text = app.desktop.text(&format!("puzzle {puzzle}\nsolution\n"));
    let (_, solution) = text.split_once("Solution:").expect("a solution");
    let colors = solution
        .split_whitespace()
        .take_while(|word| word.parse::<u8>().is_ok());
    let moves: Vec<_> = colors.map(|color| format!("switch {color}")).collect();
    app.set_up(&format!("puzzle {puzzle}\n{}", moves.join(" ")));
}

#[test]
fn a_puzzle_leads_to_the_next_and_its_best_stars_survive_a_restart() {
    let app = App::open();
    app.start("Puzzles");
    app.find_starting("Play colours");
    app.keys("1 2 0");
    app.click("Next Puzzle");
    app.find_starting("Puzzle 2 ·");
    app.set_up("puzzle 1\nswitch 1 switch 0 switch 2");
    app.set_up("puzzle 2\nswitch 3\nswitch 2 switch 1 switch 2 switch 0 switch 1");

    let app = restart(app);
    app.visit(Place::Puzzles);
    app.find("Puzzle 1, 3 stars");
    app.find("Puzzle 3, not won yet");
    app.find_starting("Finish a Colour: When one move");
    wait_until_eq(|| app.focused(), "Puzzle 3, not won yet");
    app.keys("Return");

    app.find_starting("Puzzle 3 ·");
}

#[test]
fn any_puzzle_opens_from_the_map() {
    let app = App::open();
    app.visit(Place::Puzzles);
    app.click("Puzzle 4, not won yet");

    app.find_starting("Puzzle 4 ·");
    app.visit(Place::Puzzles);
    wait_until_eq(|| app.focused(), "Puzzle 1, not won yet");
    app.keys("Page_Down");
    wait_until_eq(|| app.focused(), "Puzzle 11, not won yet");
    app.keys("End");
    wait_until_eq(|| app.focused(), "Puzzle 100, not won yet");
    wait_until_eq(|| is_in_sight(&app, "Puzzle 100, not won yet"), true);
    app.keys("Up Left Return");

    app.find_starting("Puzzle 94 ·");
    app.keys("Escape");
    wait_until_eq(|| app.focused(), "Puzzle 94, not won yet");
    wait_until_eq(|| is_in_sight(&app, "Puzzle 94, not won yet"), true);
}

#[test]
fn the_map_is_fresh_after_a_game_and_marks_a_finished_chapter() {
    let app = App::open();
    for number in 1..=9 {
        win(&app, number);
    }
    app.visit(Place::Puzzles);
    wait_until_eq(|| app.focused(), "Puzzle 10, not won yet");
    assert!(!app.shows("Chapter finished"));
    win(&app, 10);
    app.keys("Escape");
    app.find("Chapter finished");
    wait_until_eq(|| app.focused(), "Puzzle 11, not won yet");
    wait_until_eq(|| is_in_sight(&app, "Puzzle 11, not won yet"), true);
    app.keys("Escape");
    app.find("Finish a Colour · No. 11");
}

#[test]
fn a_missed_idea_leads_from_progress_to_its_chapter_and_to_practice() {
    let app = App::open();
    app.visit(Place::Practice);
    app.click("Back to Home");

    app.set_up(&format!("{TRAP}\nswitch 1 switch 2 switch 1"));
    // The map comes with the review, which saves the mistakes.
    app.find("First move");
    app.keys("ctrl+shift+h");
    app.find("66% best moves");
    app.activate("Puzzles on Finish a Colour");
    wait_until_eq(|| app.focused(), "Puzzle 11, not won yet");
    app.keys("Escape");
    app.activate("Practise Finish a Colour");
    app.find("Position 1 of 1");
    assert_eq!(app.tiles()[..4], ["White", "Black", "Black", "Red"]);
    wait_until_eq(|| app.focused(), "Position");
    app.keys("0");
    app.find("White takes nothing");

    // The keys work at a second visit too.
    app.visit(Place::Practice);
    wait_until_eq(|| app.focused(), "Position");
    app.keys("1");
    app.find("Black was your move");
    app.click_at(&[app.center(&app.tile(1, 1))]);
    app.find("Red is a best move");
    app.click("New Round");
    app.find("Done for Now");

    let app = restart(app);
    app.visit(Place::Practice);
    app.find("Black cost a move");
}

#[test]
fn the_rules_have_a_page_of_strategy() {
    let app = App::open();
    app.keys("F1");
    app.enter("How to Play Flood It");
    app.click("Strategy");
    app.find_starting("Dead Ends: Leave a group");
}

#[test]
fn a_puzzle_under_way_goes_on_and_a_hint_costs_no_star() {
    let app = App::open();
    app.start("Puzzles");
    app.find_starting("Puzzle 1 ·");
    app.keys("2");
    app.find("Red takes nothing.");
    app.keys("ctrl+h ctrl+h");
    app.find_containing("Black ");
    app.keys("1 ctrl+m");
    app.click("Puzzles");
    app.find_starting("Puzzle 1 ·");

    app.keys("2 0");
    app.find("Perfect in 3");
    app.find("3 stars of 3");
}
