//! Playing Concentration among people.

use crate::harness::{App, Desktop, Node, wait_for, wait_until_eq};

pub const DOWN: &str = "face down";
pub const GONE: &str = "gone";

/// The flips of a game among computers, as text prints them: row, column and card.
pub fn flips_of(desktop: &Desktop, deal: &str) -> Vec<(usize, usize, String)> {
    let script = desktop.home().join("script");
    std::fs::write(&script, format!("play concentration\n{deal}\n")).unwrap();
    let script = std::fs::File::open(script).unwrap();
    let output = desktop.flood().stdin(script).output().unwrap().stdout;
    let flip = |line: &str| {
        let (place, card) = line.split_once(" flips ")?.1.split_once(": ")?;
        let (row, column) = place.split_once(' ')?;
        Some((row.parse().ok()?, column.parse().ok()?, card.to_owned()))
    };
    let output = String::from_utf8(output).unwrap();
    output.lines().filter_map(flip).collect()
}

/// A window on the Concentration page, whose cards the test knows.
pub struct Table {
    pub app: App,
    /// Each card's name, and the row and column of both its copies.
    pub pairs: Vec<(String, [(usize, usize); 2])>,
}

impl Table {
    /// Sets the seconds for which a mismatch shows and for which the computer waits, and deals.
    pub fn open(seconds: [&str; 2], size: &str, players: &str) -> Self {
        let desktop = Desktop::new();
        let [mismatch, computer] = seconds.map(|it| (it.parse::<f64>().unwrap() * 1000.0).round());
        let pace = format!(
            r#"{{"version":1,"data":{{"mismatch-ms":{mismatch},"computer-ms":{computer}}}}}"#
        );
        let config = desktop.home().join(".config/flood");
        std::fs::create_dir_all(&config).unwrap();
        std::fs::write(config.join("settings.json"), pace).unwrap();
        let app = desktop.open();
        let deal = |players| format!("deal {size} seed=1 players={players}");
        let flips = flips_of(&app.desktop, &deal("master"));
        let turns = flips.as_chunks().0.iter();
        let matches = turns.filter(|[one, other]| one.2 == other.2);
        let pairs =
            matches.map(|[one, other]| (one.2.clone(), [(one.0, one.1), (other.0, other.1)]));
        let pairs: Vec<_> = pairs.collect();
        app.set_up(&format!("play concentration\n{}", deal(players)));
        wait_until_eq(|| app.tiles().len(), 2 * pairs.len());
        Self { app, pairs }
    }

    /// The places of cards written as letters: `a` and `A` are the first pair.
    pub fn places(&self, cards: &str) -> Vec<(usize, usize)> {
        let place = |letter: char| {
            let pair = usize::from(letter.to_ascii_lowercase() as u8 - b'a');
            self.pairs[pair].1[usize::from(letter.is_uppercase())]
        };
        cards.replace(' ', "").chars().map(place).collect()
    }

    /// Clicks the cards as fast as X can.
    pub fn click(&self, cards: &str) {
        let (app, mut centers) = (&self.app, std::collections::HashMap::new());
        let points = self.places(cards).into_iter().map(|at| {
            *centers
                .entry(at)
                .or_insert_with(|| app.center(&app.tile(at.0, at.1)))
        });
        app.click_at(&points.collect::<Vec<_>>());
    }

    /// Waits until the cards `up` are the only ones that anything in the window names.
    #[track_caller]
    pub fn expect_up(&self, up: &str) {
        let mut places = self.places(up);
        places.sort_unstable();
        let name = |at: (usize, usize)| {
            let (card, _) = self.pairs.iter().find(|pair| pair.1.contains(&at)).unwrap();
            format!("row {}, column {}, {card}", at.0, at.1)
        };
        let expected: Vec<_> = places.into_iter().map(name).collect();
        let naming = || {
            let mut names = self.app.names();
            names.retain(|name| self.names_a_card(name));
            names
        };
        wait_until_eq(naming, expected);
    }

    pub fn names_a_card(&self, text: &str) -> bool {
        self.pairs.iter().any(|(card, _)| text.contains(card))
    }

    /// What a screen reader was last given to say.
    pub fn spoken(&self) -> String {
        let nodes = self.app.nodes().into_iter();
        let focusable = nodes.filter(|it| {
            it.name().starts_with("row ") || it.name() == "New Game" || it.name() == "Rematch"
        });
        focusable.map(|node| node.description()).collect()
    }
}

/// Types over the text of the field whose name starts so.
pub fn fill(app: &App, field: &str, text: &str) {
    // The field comes after its row and its title, which may have the same name.
    let is_field = |node: &Node| node.name().starts_with(field);
    let node = wait_for(|| app.nodes().into_iter().rfind(is_field).ok_or(field));
    let (x, y) = app.center(&node);
    app.click_at(&[(x - node.extents().2 / 2 + 12, y)]);
    app.keys("ctrl+a");
    app.type_text(text);
    app.keys("Tab");
}

/// A mismatch stays until the test has looked at it.
pub const PATIENT: [&str; 2] = ["10", "10"];

#[test]
fn clicks_clear_the_table_and_a_slip_shows_in_the_memory_score() {
    let table = Table::open(PATIENT, "3x2", "human");
    let app = &table.app;
    app.find("3 pairs left");
    assert!(app.tile(0, 0).role().ends_with("button"));
    table.click("a");
    table.expect_up("a");
    table.click("b Ac aA");
    app.find("2 pairs left");
    app.find("3 turns");
    table.click("Bb Cc");
    app.find("Cleared in 5 turns");
    assert_eq!(app.tiles(), [GONE; 6]);
    wait_until_eq(
        || {
            table
                .spoken()
                .contains("Cleared in 5 turns. Memory score of Player 1: Took 3 of 4 chances (75%)")
        },
        true,
    );
    app.find("You found them all!");
    app.find("First try");
    assert!(!app.names().iter().any(|name| name.contains('%')));
    app.click("Memory Score");
    app.find("Took 3 of 4 chances (75%)\nPerfect memory takes 5 turns with your luck, and 4.3 on average");

    app.click("Try Again");
    wait_until_eq(|| app.tiles(), [DOWN; 6]);
    table.click("aA");
    app.find("2 pairs left");
}

#[test]
fn keys_typed_commands_and_a_screen_reader_each_clear_the_table() {
    let table = Table::open(PATIENT, "2x2", "human,human");
    let app = &table.app;
    let by_keys = |(row, column): (usize, usize)| {
        let arrows = [["Up", "Down"][row], ["Left", "Right"][column]];
        app.keys(&format!(
            "{} {}",
            arrows.join(" "),
            ["Return", "space"][row]
        ));
    };
    let by_command = |(row, column)| app.command(&format!("flip {row} {column}"));
    let by_reader = |(row, column)| {
        let before = app.tiles();
        app.tile(row, column).activate();
        wait_until_eq(|| app.tiles() != before, true);
    };
    let ways: [&dyn Fn((usize, usize)); 3] = [&by_keys, &by_command, &by_reader];
    // Only a typed flip both ends a mismatch and begins the next person's turn.
    for (flip, cards) in ways
        .into_iter()
        .zip(["ab A Aa Bb", "ab Aa Bb", "ab A Aa Bb"])
    {
        app.find("Player 1’s turn");
        table.places(cards).into_iter().for_each(flip);
        app.find("Player 2 wins");
        app.find("Player 2 has 2 pairs");
        app.set_up("restart");
    }
}

#[test]
fn double_and_very_fast_clicks_never_flip_a_third_card_or_lose_a_turn() {
    let table = Table::open(PATIENT, "4x2", "human,human,human");
    let app = &table.app;
    table.click("aa bb abab");
    table.expect_up("ab");
    app.find("1 turn");
    table.click("ccc");
    table.expect_up("c");
    app.find("Player 2’s turn");
    table.click("CC cC dd aa BB");
    table.expect_up("B");
    for name in ["3 turns", "Player 3’s turn", "Player 2 has 1 pair"] {
        app.find(name);
    }
}

#[test]
fn a_mismatch_turns_back_by_itself_and_leaves_no_trace() {
    let table = Table::open(["0.3", "10"], "4x2", "human");
    let app = &table.app;
    let (row, column) = table.places("a")[0];
    app.command(&format!("flip {row} {column}\nflip {row} {column}\nshow"));
    table.expect_up("a");
    table.click("b");
    app.find("1 turn");
    table.expect_up("");
    let told = |node: &Node| node.description() + &node.text();
    let all_told = || app.nodes().iter().map(told).collect::<String>();
    wait_until_eq(|| table.names_a_card(&all_told()), false);
    app.click("Show Log");
    wait_until_eq(|| all_told().contains("face up already"), true);
    assert!(!table.names_a_card(&all_told()));
}

#[test]
fn pause_hides_the_cards_and_another_page_keeps_them() {
    let table = Table::open(PATIENT, "2x2", "human");
    let app = &table.app;
    let (row, column) = table.places("a")[0];
    let (x, y) = app.center(&app.tile(row, column));
    let on_felt = || {
        let [red, green, blue] = app.screenshot().pixel(x, y);
        green > red && green > blue
    };
    table.click("a");
    table.expect_up("a");
    assert!(!on_felt());
    app.keys("ctrl+p");
    app.find("Paused");
    assert_eq!(app.tiles(), ["hidden"; 4]);
    wait_until_eq(on_felt, true);
    table.click("Ab");
    app.click("Resume");
    table.expect_up("a");

    app.keys("ctrl+1");
    app.find_containing("moves left");
    app.keys("ctrl+2");
    table.expect_up("a");
    app.keys("question");
    app.find("A pair is the same card twice");
}

#[test]
fn the_dialog_sets_the_size_and_the_names_and_the_daily_deal_leaves_them() {
    let app = App::open();
    app.set_up("play concentration\ndeal players=human,sharp match=color");
    app.keys("ctrl+shift+n");
    app.enter("Custom Game");
    fill(&app, "Width", "5");
    fill(&app, "Height", "3");
    app.find("Make one side even");
    fill(&app, "Height", "12");
    app.find("Choose 4 to 52 cards");
    fill(&app, "Height", "2");
    app.find("10 cards");
    fill(&app, "Name of player 1", "<b>Al & Jo");
    app.click("Deal");
    app.leave_dialog();
    for (command, cards, title) in [
        ("show", 10, "<b>Al & Jo’s turn"),
        ("daily", 24, "12 pairs left"),
    ] {
        app.set_up(command);
        app.find(title);
        assert_eq!(app.tiles().len(), cards);
    }
    app.keys("ctrl+n");
    app.find("Sharp has 0 pairs");
    assert_eq!(app.tiles().len(), 10);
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
