//! No game is lost: the list, the way back, and what counts as the same game.

use std::fs;

use serde_json::json;

use crate::harness::{App, Desktop, Place, State, wait_until_eq};
use crate::saving_files::{SETTINGS, desktop_with_fixtures};

/// Opens the list of all the page's games, of which there must be one.
pub fn open(app: &App) {
    app.visit(Place::Progress);
    app.activate("All Past Games");
    app.find("Clear History…");
}

/// Returns to the game.
pub fn close(app: &App) {
    app.go_to_game();
}

/// Opens the nth drop-down, and chooses with these keys. GTK 4.22 names it after its choice.
pub fn choose(app: &App, nth: usize, keys: &str) {
    let choosers = || {
        app.nodes()
            .into_iter()
            .filter(|it| it.role() == "combo box")
    };
    let rows = || app.nodes().len();
    wait_until_eq(|| choosers().count() > nth, true);
    let (chooser, closed) = (choosers().nth(nth).unwrap(), rows());
    app.click_at(&[app.center(&chooser)]);
    wait_until_eq(|| rows() > closed, true);
    app.keys(&format!("{keys} Return"));
}

/// Deals four cards, of which the first seat misses a pair and the next takes both.
pub fn win_cards(app: &App, settings: &str) {
    let deal = format!("play concentration\ndeal 2x2 {settings}\n");
    let flips = |places: &[usize]| -> String {
        places
            .iter()
            .map(|at| format!("flip {} {} ", at / 2, at % 2))
            .collect()
    };
    let matches = |&other: &usize| {
        let script = format!("{deal}{}\nshow\n", flips(&[0, other]));
        app.desktop
            .text(&script)
            .lines()
            .any(|line| line == "Match")
    };
    let partner = (1..4).find(matches).unwrap();
    let others: Vec<_> = (1..4).filter(|&at| at != partner).collect();
    let order = [0, others[0], partner, 0, others[1], others[0]];
    app.set_up(&(deal + &flips(&order)));
    wait_until_eq(|| app.tiles(), ["gone"; 4]);
}

/// The result and the score of each row.
pub fn rows(app: &App) -> Vec<String> {
    let items = app
        .named_nodes()
        .into_iter()
        .filter(|(node, _)| node.role() == "list item");
    let start = |(_, name): (_, String)| name.split(", ").take(2).collect::<Vec<_>>().join(", ");
    items
        .map(start)
        .filter(|row| !row.is_empty() && !row.starts_with("Best: "))
        .collect()
}

pub fn answer(app: &App, question: &str, key: &str) {
    app.enter(question);
    app.keys(key);
    app.leave_dialog();
}

#[test]
fn a_drawing_outlives_a_new_game() {
    let app = App::open();
    app.set_up("new 2");
    app.keys("2 Return");
    let drawing = ["Red", "White", "White", "White"];
    wait_until_eq(|| app.tiles(), drawing);
    app.click("Play");
    app.find("2 moves left");
    app.keys("ctrl+n");
    wait_until_eq(|| app.tiles().len(), 14 * 14);
    app.keys("ctrl+z");
    wait_until_eq(|| app.tiles(), drawing);
    open(&app);
    wait_until_eq(|| rows(&app), ["Drawing, Drawn"]);
}

#[test]
fn a_row_opens_its_game_and_its_menu_tries_it_again() {
    let app = App::open();
    app.set_up("load 3x2:012012,3\nswitch 1\nload 3x2:102102,1\nswitch 0");
    open(&app);
    wait_until_eq(|| rows(&app), ["Lost, 1 move", "Unfinished, 1 move"]);
    app.keys("Down Return");

    app.find("2 moves left");
    app.keys("2");
    app.find("First try");
    open(&app);
    app.click("More");
    app.find("Try Again");
    app.keys("t");

    app.find("3 moves left");
}

#[test]
fn each_drop_down_filters_the_list() {
    let desktop = Desktop::new();
    let path = desktop.home().join(SETTINGS);
    let data = json!({"cards-names": "Ann\n<b>Bo';--"});
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, json!({"version": 1, "data": data}).to_string()).unwrap();
    let app = desktop.open();
    app.set_up("load 3x2:102102,1\nswitch 0\ndeal 5 seed=1\nswitch 1");
    open(&app);
    wait_until_eq(|| rows(&app), ["Unfinished, 1 move", "Lost, 1 move"]);
    choose(&app, 0, "End");
    wait_until_eq(|| rows(&app), ["Lost, 1 move"]);

    win_cards(&app, "seed=1");
    win_cards(&app, "players=human,human seed=2");
    open(&app);
    let [duo, alone] = ["<b>Bo';-- won, 2–0", "Won, 3 turns"];
    wait_until_eq(|| rows(&app), [duo, alone]);
    choose(&app, 1, "Down Down");
    wait_until_eq(|| rows(&app), [duo]);
}

#[test]
fn a_long_list_grows_as_the_keys_reach_its_end() {
    let app = App::open();
    let game = |cells| format!("load 2x2:1{cells:02}9,5 switch 8\n");
    app.set_up(&format!(
        "load 3x2:102102,1 switch 0\n{}",
        String::from_iter((10..45).map(game))
    ));
    open(&app);
    app.find_starting("Unfinished, 1 move");
    // The lost game is the oldest, and on the second page.
    let reaches_oldest = || {
        app.keys("End");
        app.focused().starts_with("Lost, 1 move")
    };
    wait_until_eq(reaches_oldest, true);
}

#[test]
fn deleting_asks_first_and_takes_the_game_off_its_page() {
    let app = desktop_with_fixtures().open();
    open(&app);
    wait_until_eq(|| rows(&app).len(), 4);
    app.keys("Down");
    for (key, left) in [("Return", 4), ("alt+d", 3)] {
        app.keys("Delete");
        answer(&app, "Delete Game", key);
        wait_until_eq(|| rows(&app).len(), left);
        wait_until_eq(|| app.focused().starts_with(&rows(&app)[1]), true);
    }
    app.find("Clear History…").activate();
    answer(&app, "Clear History", "alt+l");
    app.find("No Games");
    close(&app);
    wait_until_eq(|| app.tiles().len(), 14 * 14);
    app.keys("ctrl+2");
    app.visit(Place::Progress);
    app.find("Every game that you play is kept here");
    assert!(!app.shows("All Past Games"));
}

#[test]
fn a_rows_menu_brings_the_review_and_touches_no_freed_memory() {
    let app = Desktop::new().open_poisoned();
    app.set_up("load 3x2:012211\nswitch 2 switch 1 switch 2\ndeal 3");
    open(&app);
    app.click("More");
    app.find("Review");
    app.keys("r");

    app.find_containing(" of 3");
    assert!(!app.shows("Clear History…"));
}

#[test]
fn a_list_that_was_scrolled_comes_back_at_its_top() {
    let app = App::open();
    let games: String = (0..12)
        .map(|limit| format!("load 2x2:0123,1{limit} switch 1\n"))
        .collect();
    app.set_up(&games);
    open(&app);
    wait_until_eq(|| app.focused().starts_with("Unfinished"), true);
    let top = app
        .nodes()
        .into_iter()
        .find(|it| it.role() == "list item")
        .unwrap()
        .extents()
        .1;
    for _ in 0..2 {
        app.keys("End");
        app.keys("Return");
        app.find_containing("moves left");
        app.keys("Escape");
        app.find("Clear History…");
        let focus = || app.nodes().into_iter().find(|it| it.is(State::Focused));
        wait_until_eq(|| focus().map(|row| row.extents().1), Some(top));
    }
}
