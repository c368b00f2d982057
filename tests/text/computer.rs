//! Concentration against the computer, over pipes.

use crate::program::{Dialogue, output};

fn game(deal: &str) -> String {
    output(&format!("play concentration\ndeal {deal}"))
}

#[test]
fn every_game_among_computers_ends() {
    for (seats, size) in [
        ("novice,novice,novice,novice", "13x8"),
        ("novice,casual,sharp,master", "13x8"),
        ("master,master,master,master", "13x8"),
        ("master,master", "13x8"),
        ("novice", "104x1"),
        ("casual,master,novice", "13x4 match=color"),
        ("novice,master", "13x4 match=rank"),
        ("novice,novice", "2x2"),
    ] {
        for seed in 0..5 {
            let out = game(&format!("{size} players={seats} seed={seed}"));
            let cards = out.lines().take_while(|line| line.starts_with("##"));
            let cards: usize = cards.map(|line| line.split(' ').count()).sum();
            assert_eq!(2 * out.matches("\nMatch\n").count(), cards);
            let last = out.lines().last().unwrap();
            assert!(
                last == "Draw" || last.ends_with(" wins") || last.starts_with("Cleared in "),
                "{seats}: {last}"
            );
        }
    }
}

#[test]
fn a_computer_prints_what_a_person_would_who_made_its_flips() {
    let out = game("4x4 players=casual,master seed=3");
    let places = out.lines().filter_map(|line| line.split_once(" flips "));
    let flips = places.map(|(_, rest)| format!("\nflip {}", rest.split_once(':').unwrap().0));
    let flips: String = flips.collect();
    assert_eq!(game(&format!("4x4 players=human,human seed=3{flips}")), out);
}

#[test]
fn the_computer_answers_at_once_and_leaves_the_cursor() {
    let mut game = Dialogue::start();
    game.send("play concentration\ndeal 6x4 players=human,sharp seed=1\nflip 0 0\nflip 2 3");
    while game.line() != "No match" {}
    assert_eq!(game.line(), "Turn: Player 2");
    assert!(game.line().starts_with("Player 2 flips "));
    while game.line() != "Turn: Player 1" {}
    game.send("move none");
    assert_eq!(game.line(), "Cursor: 2 3");
}

#[test]
fn a_restart_brings_the_same_cards_and_a_computer_that_has_seen_none() {
    let (deal, flips) = ("6x4 players=human,master seed=9", "\nflip 0 0\nflip 0 1");
    let once = game(&format!("{deal}{flips}"));
    assert!(once.contains("Player 2 flips"));
    assert_eq!(
        game(&format!("{deal}{flips}\nrestart{flips}")),
        once.repeat(2)
    );
}

#[test]
fn matching_by_color_pairs_the_two_suits_of_a_color() {
    let out = game("13x4 match=colour players=master seed=2");
    let mut shown = Vec::new();
    for line in out.lines() {
        shown.extend(line.split_once(" of ").map(|(start, suit)| {
            let value = start.rsplit(' ').next().unwrap();
            (value, ["Diamonds", "Hearts"].contains(&suit), suit)
        }));
        if let ("Match" | "No match", [.., one, other]) = (line, &shown[..]) {
            assert_eq!(line == "Match", (one.0, one.1) == (other.0, other.1));
            assert_ne!(one, other);
        }
    }
    shown.sort_unstable();
    shown.dedup();
    assert_eq!(shown.len(), 52);
}

#[test]
fn the_daily_deal_is_one_table_a_day() {
    let flips = "\nflip 0 0\nflip 3 5\nflip 1 1\nflip 2 2";
    let day = |date| output(&format!("play concentration\ndaily {date}{flips}"));
    assert_eq!(
        day("2026-01-31"),
        game(&format!("6x4 seed=20260131{flips}"))
    );
    assert_ne!(day("2026-01-31"), day("2026-02-01"));
}
