//! `why`: the hint, with its reason.

use crate::program::{Dialogue, assert_refused, output};

const IDEAS: [&str; 6] = [
    "Finish a Colour",
    "Dead Ends",
    "Small Keys",
    "The Far Corner",
    "Patience",
    "A Wide Front",
];

#[test]
fn following_the_hints_of_a_puzzle_why_names_the_idea_of_its_chapter() {
    for puzzle in 11..=70 {
        let solved = output(&format!("puzzle {puzzle} solution"));
        let moves = solved
            .lines()
            .last()
            .unwrap()
            .split(' ')
            .filter(|word| word.len() == 1);
        let script: String = moves.map(|color| format!(" why switch {color}")).collect();
        let name = format!(". ({})\n", IDEAS[(puzzle - 11) / 10]);
        assert!(
            output(&format!("puzzle {puzzle}{script}")).contains(&name),
            "{puzzle}"
        );
    }
}

#[test]
fn why_is_one_sentence_that_names_the_color_of_the_hint() {
    const NAMES: [&str; 5] = ["White", "Black", "Red", "Green", "Blue"];
    for seed in 0..10 {
        let mut game = Dialogue::start();
        game.send(&format!("deal 8 level=perfect seed={seed}"));
        while game.lines(9).pop().unwrap() != "0 moves left" {
            game.send("why hint");
            let (why, hint) = (game.line(), game.line());
            let color: usize = hint.strip_prefix("Hint: ").unwrap().parse().unwrap();
            assert!(why.starts_with(&format!("Why: {} ", NAMES[color])), "{why}");
            let (_, name) = why.split_once('.').unwrap();
            assert!(
                name.is_empty()
                    || IDEAS
                        .map(|idea| format!(" ({idea})"))
                        .contains(&name.into()),
                "{why}"
            );
            game.send(&format!("switch {color}"));
        }
        assert_eq!(game.line(), "Won");
    }
}

#[test]
fn why_gives_the_fact_of_the_board() {
    let why = |code| output(&format!("load {code} why"));
    assert!(why("2x2:0111").ends_with("Why: Black floods the board.\n"));
    assert!(
        why("3x3:011222111").ends_with(
            "Why: Red finishes its colour, taking the last 3 cells. (Finish a Colour)\n"
        )
    );
}

#[test]
fn why_needs_a_game() {
    assert_refused("new 3", "why", "show", &["no game"]);
}
