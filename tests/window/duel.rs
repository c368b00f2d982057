//! The duel, in the window.

use std::collections::HashSet;
use std::rc::Rc;

use crate::harness::{App, Desktop, Listener, Place, wait_for, wait_until_eq};
use crate::saving_files::{kill, parts, quit};

const BOARD: &str = "5x5:0123412340234013401240123";
const COLORS: [&str; 5] = ["White", "Black", "Red", "Green", "Blue"];

fn open(desktop: &Rc<Desktop>, players: &str) -> App {
    let app = desktop.open();
    app.set_up(&format!("duel {BOARD} players={players}"));
    app.find_containing("1 cell, in White");
    app
}

/// The colours of a game between computers, as text plays it, and its final scores.
fn game_in_text(desktop: &Desktop, players: &str) -> (Vec<usize>, Vec<String>) {
    let printed = desktop.text(&format!("duel {BOARD} players={players}\n"));
    let moves = printed
        .lines()
        .filter_map(|line| line.split_once(" plays "));
    let scores = printed
        .lines()
        .rev()
        .find_map(|line| line.strip_prefix("Score: "));
    (
        moves.map(|(_, color)| color.parse().unwrap()).collect(),
        scores.unwrap().split(' ').map(String::from).collect(),
    )
}

fn count_tiles(app: &App, ending: &str) -> usize {
    let tiles = app.tiles();
    tiles.iter().filter(|name| name.ends_with(ending)).count()
}

#[test]
fn two_people_play_by_mouse_and_review_the_game() {
    let desktop = Desktop::new();
    let app = open(&desktop, "human,human");
    let (moves, scores) = game_in_text(&desktop, "novice,master");
    for (index, &color) in moves.iter().enumerate() {
        app.find(&format!("Player {}’s turn", index % 2 + 1));
        let free_cell = app.tiles().iter().position(|name| name == COLORS[color]);
        match free_cell.filter(|_| index % 2 == 0) {
            Some(place) => app.click_at(&[app.center(&app.tile(place / 5, place % 5))]),
            None => app.click(COLORS[color]),
        }
    }
    app.find("Player 2 wins");
    app.find_starting(&format!("Player 2: {} cells", scores[1]));

    let summary = app.find_containing("gave the game away").name();
    let number = summary.split(' ').nth(1).unwrap();
    app.click("Review");
    app.find(&format!("Move {number} of {}", moves.len()));
    app.find_containing(" better than ");
    app.find_containing("With perfect play, Player 2 wins by");
    app.click("Next Move");
    app.find_containing("No move was better");
    app.keys("End");
    app.find(&format!("Move {0} of {0}", moves.len()));
    app.click("First Mistake");
    app.find_containing(" better than ");

    app.click("Result");
    app.click("Review");
    app.click("Next Move");
    app.click("Play From Here");
    app.find("Player 2’s turn");
}

#[test]
fn a_duel_is_played_by_keys_and_each_move_is_heard() {
    let desktop = Desktop::new();
    let listener = Listener::orca_43(&desktop);
    let app = open(&desktop, "human,master");
    let (moves, scores) = game_in_text(&desktop, "master,master");
    app.keys("3");
    app.find_containing("other player has that colour");
    app.keys("ctrl+h");
    let hint = format!("Hint: {}", COLORS[moves[0]]);
    wait_until_eq(|| listener.heard(&hint).len(), 1);
    assert_eq!(moves.len(), 4);
    app.keys(&moves[0].to_string());
    wait_until_eq(|| listener.heard("You play").len(), 1);
    wait_until_eq(|| listener.heard("Master plays").len(), 1);
    app.keys(&moves[2].to_string());
    wait_until_eq(|| app.focused(), "Rematch");
    let result = format!("You: {}, Master: {}", scores[0], scores[1]);
    for news in [format!("Master plays {}", COLORS[moves[3]]), result] {
        wait_until_eq(|| listener.heard(&news).len(), 1);
    }
    assert_eq!(count_tiles(&app, "yours").to_string(), scores[0]);

    app.keys("Tab Return");
    app.find(&format!("Move 1 of {}", moves.len()));
    app.keys("Right Right Left");
    app.find(&format!("Move 2 of {}", moves.len()));
    app.keys("Escape");
    wait_until_eq(|| app.focused(), "Rematch");

    app.keys("ctrl+z");
    app.find("Your turn");
    app.keys("ctrl+shift+z");
    app.click("Rematch");
    wait_until_eq(|| app.tiles()[0].ends_with("held by Master"), true);
}

#[test]
fn wild_clicks_and_keys_never_move_for_the_computer() {
    let desktop = Desktop::new();
    let app = open(&desktop, "human,sharp");
    let cells = [(0, 1), (0, 2), (0, 3), (0, 4), (1, 4), (2, 2), (3, 1)];
    let mut points: Vec<_> = cells
        .map(|(row, column)| app.center(&app.tile(row, column)))
        .into();
    wait_for(|| {
        points.rotate_left(1);
        app.click_at(&points);
        // Every one of those cells may come to have a barred colour, but three colours cannot.
        app.keys("0 1 2");
        let is_over = app.shows("Rematch");
        is_over.then_some(()).ok_or_else(|| app.tiles())
    });

    let scores = ["yours", "held by Sharp"].map(|holder| count_tiles(&app, holder));
    quit(app);
    // Text makes the same game of every other move that was saved.
    let moves = parts(&desktop, "flood").pop().unwrap();
    let own = moves.chars().step_by(2).map(|it| format!("switch {it}\n"));
    let printed = desktop.text(&format!(
        "duel {BOARD} players=human,sharp\n{}",
        String::from_iter(own)
    ));
    let played = printed
        .lines()
        .filter_map(|line| line.split_once(" plays "));
    assert_eq!(played.map(|(_, color)| color).collect::<String>(), moves);
    let last_score = printed.lines().nth_back(1).unwrap();
    assert_eq!(last_score, format!("Score: {} {}", scores[0], scores[1]));
}

#[test]
fn a_new_game_drops_the_move_of_a_thinking_master() {
    let app = App::open();
    app.set_up("duel 20 players=master,master seed=1");
    app.find_starting("Master 2: 2 cells");
    app.keys("ctrl+m");
    app.click("Free Play");
    app.find_containing("moves left");
    app.keys("ctrl+i");
    app.find_containing("You hold");
    assert_eq!(app.tiles().len(), 14 * 14);
}

#[test]
fn the_form_starts_a_fair_duel_which_survives_a_kill() {
    let desktop = Desktop::new();
    let app = desktop.open();
    app.visit(Place::DuelForm);
    app.find("Both corners have the same chances.");
    app.click("Deal");
    app.leave_dialog();
    app.find("Your turn");
    let tiles = app.tiles();
    assert_eq!(tiles.len(), 8 * 7);
    let beside = [1, 8]
        .into_iter()
        .find(|&at| !tiles[55].starts_with(&tiles[at]));
    let place = beside.unwrap_or(2);
    app.click_at(&[app.center(&app.tile(place / 8, place % 8))]);
    wait_until_eq(|| app.tiles()[55] == tiles[55], false);
    let tiles = app.tiles();
    wait_until_eq(|| parts(&desktop, "flood").pop().unwrap().len(), 2);
    kill(app.id());
    drop(app);
    let app = desktop.open();
    app.find("Your turn");
    assert_eq!(app.tiles(), tiles);
}

#[test]
fn the_territories_differ_in_pattern() {
    let app = open(&Desktop::new(), "human,human");
    // How many lines of pixels across a cell's middle are of one colour: stripes cross them all.
    let plain_lines = |row, column| {
        let picture = app.screenshot_around(app.center(&app.tile(row, column)), 14);
        let shades = |y| HashSet::<_>::from_iter((0..28).map(|x| picture.pixel(x, y))).len();
        (0..28).filter(|&y| shades(y) == 1).count()
    };
    wait_until_eq(|| [plain_lines(0, 0), plain_lines(2, 2)], [0, 28]);
    assert!((1..28).contains(&plain_lines(4, 4)));
}

#[test]
fn a_duel_can_be_shared_and_taken_up() {
    let desktop = Desktop::new();
    let app = open(&desktop, "human,human");
    let (moves, scores) = game_in_text(&desktop, "novice,master");
    let script: String = moves.iter().map(|it| format!("switch {it} ")).collect();
    app.set_up(&script);
    app.click("Share");
    let line = format!(
        "duel {BOARD} players=human,human seed=0 # {}",
        scores.join(":")
    );
    wait_until_eq(|| desktop.clipboard().ends_with(&line), true);
    app.keys("ctrl+v");
    app.find_containing(&format!("To beat: {}", scores.join(":")));
    app.find("Player 1’s turn");
}
