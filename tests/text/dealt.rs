//! Dealt and loaded games of Flood It.

use std::process::Command;

use crate::program::{Dialogue, assert_refused, output, play};

fn last_line(script: &str) -> String {
    output(script).lines().last().unwrap().to_owned()
}

#[test]
fn seeds_and_days_always_give_the_same_boards() {
    let pinned = [
        ("deal 5x4 seed=0", "5x4:33322320042224442440,4"),
        (
            "deal 4 colours=10 level=perfect seed=18446744073709551615",
            "4x4:8654035456589229,8",
        ),
        (
            "daily 2027-01-04",
            "9x9:110222011121000121021444120244131442200131002244131442021444120121000121110222011,12",
        ),
        (
            "deal seed=20270101",
            "14x14:2134430243400001413211043244414434120044102333103314033410320131101211204210323040432034010312004120432001014040113120032331412020322422304014130032330214332204333434400010113204244141034041243000,21",
        ),
    ];
    for (deal, code) in pinned {
        assert_eq!(last_line(&format!("{deal}\ncode")), format!("Code: {code}"));
    }
    assert_eq!(output("daily 2026-12-31"), output("deal seed=20261231"));
    assert_eq!(last_line("daily 2027-01-01\npar"), "Par: 14 (optimal)");
    assert_ne!(output("deal"), output("deal"));
}

/// Follows the hints to the end of a deal, and returns whether its par was proven.
fn follow_hints(width: u64, height: u64, colors: u64, level: &str, seed: u64) -> bool {
    let deal = format!("deal {width}x{height} colors={colors} level={level} seed={seed}");
    let mut game = Dialogue::start();
    game.send(&format!("{deal}\npar"));
    let mut count = game.lines(height as usize + 1).pop().unwrap();
    let par_line = game.line();
    let (par, certainty) = par_line
        .strip_prefix("Par: ")
        .unwrap()
        .split_once(' ')
        .unwrap();
    let (par, proven) = (par.parse::<u32>().unwrap(), certainty == "(optimal)");

    let slacks = [("easy", 35), ("normal", 20), ("hard", 10), ("perfect", 0)];
    match slacks.iter().find(|(name, _)| *name == level) {
        Some((_, slack)) => {
            assert!(count.starts_with(&format!("{} move", par + (par * slack).div_ceil(100))))
        }
        None => assert_eq!(count, "0 moves made"),
    }
    let (mut moves, mut won) = (0, false);
    while !won {
        game.send("hint");
        let hint = game.line();
        game.send(&hint.replace("Hint:", "switch"));
        let board = game.lines(height as usize).concat();
        (moves, won, count) = (
            moves + 1,
            board.chars().all(|cell| board.starts_with(cell)),
            game.line(),
        );
    }
    assert_eq!(game.line(), "Won", "{deal}");
    assert!(if proven { moves == par } else { moves <= par }, "{deal}");
    assert!(
        level != "perfect" || !proven || count == "0 moves left",
        "{deal}"
    );
    game.assert_ended();
    proven
}

#[test]
fn following_the_hints_wins_a_thousand_deals() {
    let levels = ["relaxed", "easy", "normal", "hard", "perfect"];
    let deal = |seed: u64| {
        follow_hints(
            2 + seed % 13,
            2 + seed % 11,
            3 + seed % 8,
            levels[seed as usize % 5],
            seed,
        )
    };
    assert!((0..1000).filter(|&seed| deal(seed)).count() >= 990);
}

#[test]
fn undo_redo_and_restart_step_through_moves_and_edits() {
    let out = output(
        "load 3x2:012012,3\nswitch 1\ninit 0 2 0 -1 -1\nundo\nundo\nredo\nrestart\nredo\nredo",
    );
    let (first, moved, edited) = (
        "012\n012\n3 moves left\n",
        "112\n112\n2 moves left\n",
        "110\n112\n",
    );
    assert_eq!(
        out,
        [
            first,
            moved,
            edited,
            moved,
            first,
            moved,
            first,
            moved,
            edited,
            "2 moves left\n"
        ]
        .concat()
    );
}

#[test]
fn questions_are_answered_in_a_classic_game_too() {
    let out = output("new 2 init 0 1 1 1 1 2 -1 -1 game 9 switch 1 par hint solution code");
    assert!(out.ends_with("Par: 2 (optimal)\nHint: 2\nSolution: 2 (optimal)\nCode: 2x2:0102,9\n"));
}

#[test]
fn a_game_without_a_limit_counts_up() {
    let out = output("load 3x2:012012\ncode\nswitch 1\nswitch 2");
    assert_eq!(
        out,
        "012\n012\n0 moves made\nCode: 3x2:012012\n112\n112\n1 move made\n222\n222\n2 moves made\nWon\n"
    );
}

#[test]
fn a_loaded_board_of_one_colour_is_won() {
    assert_eq!(output("load 2x2:0000,4\n?"), "00\n00\n4 moves left\nWon\n");
}

#[test]
fn new_and_game_leave_a_dealt_game_and_deal_leaves_any() {
    assert_eq!(last_line("deal\nnew 2\nshow"), "00");
    assert_eq!(
        last_line("load 2x2:0112,3\ngame 7\nswitch 0"),
        "6 moves left"
    );
    assert_eq!(
        last_line("new 2 init 0 0 1 -1 -1 game 7\ndeal level=relaxed"),
        "0 moves made"
    );
}

#[test]
fn the_legend_adds_the_further_colours_of_the_board() {
    assert!(output("load 2x2:0161\n?").ends_with("Blue: 4\nYellow: 5\nPurple: 6\n"));
    assert!(output("deal 2 colors=3\n?").ends_with("Green: 3\nBlue: 4\n"));
}

#[test]
fn a_refusal_costs_nothing() {
    let game = "load 3x2:012012,3";
    let huge = "new 101 init 0 0 1 -1 -1 game 3";
    let cases: &[(&str, &str, &[&str])] = &[
        (game, "switch 0", &["that colour already"]),
        (game, "switch 3", &["0 to 2"]),
        (game, "undo", &["nothing to undo"]),
        (game, "redo", &["nothing to redo"]),
        (game, "deal 101", &["2x2 to 100x100"]),
        (game, "deal 1x5", &["2x2 to 100x100"]),
        (game, "deal colors=2", &["3 to 10"]),
        (game, "deal colors=11", &["3 to 10"]),
        (game, "deal level=medium", &["easy, normal"]),
        (game, "deal start=middle", &["bottom-right, center"]),
        (game, "load 2x2@middle:0112", &["bottom-right, center"]),
        (
            game,
            "deal seed=18446744073709551616",
            &["0 to 18446744073709551615"],
        ),
        (game, "deal seed=1 seed=2", &["twice"]),
        (game, "deal size=3", &["colors, level, start, seed"]),
        (game, "daily 2027-02-30", &["not a date"]),
        (game, "load 12x12c6m5#12345", &["seed", "Game ID"]),
        (game, "load 2x2:0110,0", &["from 1"]),
        (game, "load 2x2:011,3", &["4 cells", "has 3"]),
        (game, "load 2x2:01x0", &["`x`"]),
        (game, "load 101x2:0", &["100x100"]),
        (game, "load hello", &["looks like"]),
        (huge, "hint", &["100x100"]),
        (huge, "solution", &["100x100"]),
        (huge, "code", &["100x100"]),
    ];
    for (setup, command, words) in cases {
        assert_refused(setup, command, "switch 1", words);
    }
    for command in ["undo", "redo", "restart", "par", "hint", "solution", "code"] {
        assert_refused("", command, "?", &["no game"]);
        assert_refused("new 2", command, "show", &["no game"]);
    }
}

/// The code that Simon Tatham's Flood prints for a game ID or for its own settings.
fn tatham(argument: &str) -> String {
    let mut command = Command::new("sgt-flood");
    // Debian keeps games off the path of scripts, and colours past 5 need a default that has them.
    command.env(
        "PATH",
        format!("{}:/usr/games", std::env::var("PATH").unwrap()),
    );
    command
        .env("FLOOD_DEFAULT", "12x12c10m5")
        .args(["--generate", "1", argument]);
    let output = command
        .output()
        .expect("sgt-flood, from sgt-puzzles, is installed");
    assert!(output.status.success(), "{argument}: {output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[test]
fn codes_travel_to_and_from_simon_tathams_flood() {
    for (size, colors) in [("12x12", 6), ("5x9", 3), ("16x7", 10)] {
        let theirs = tatham(&format!("{size}c{colors}m2#7"));
        assert_eq!(
            last_line(&format!("load {theirs}\ncode")),
            format!("Code: {theirs}")
        );
        let ours =
            last_line(&format!("deal {size} colors={colors} seed=7\ncode")).replace("Code: ", "");
        assert_eq!(tatham(&ours), ours);
    }
}

#[test]
fn a_board_too_large_for_a_proof_is_not_called_optimal() {
    let played = play("deal 100 colors=10 seed=1\npar\nsolution");
    assert_eq!(played.out.matches("(best found)").count(), 2);
    assert!(!played.out.contains("optimal"));
}
