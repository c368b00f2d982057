//! `share`, whose last line starts the same game again.

use crate::program::{assert_refused, output};

#[test]
fn the_line_is_exact_and_starts_the_same_game() {
    for (typed, shortest) in [
        ("flood daily 2026-12-26", "flood daily 2026-12-26"),
        ("flood daily 2027-01-07", "flood daily 2027-01-07"),
        (
            "flood deal 5 seed=7 colors=5 level=normal",
            "flood deal 5x5 seed=7",
        ),
        (
            "flood deal 5x4 seed=7 level=hard colors=3",
            "flood deal 5x4 colors=3 level=hard seed=7",
        ),
        ("flood load 3x2:012012,4", "flood load 3x2:012012,4"),
        (
            "flood deal 5 start=choose seed=7",
            "flood deal 5x5 start=choose seed=7",
        ),
        (
            "flood load 3x2@choose:012012,4",
            "flood load 3x2@choose:012012,4",
        ),
        (
            "concentration daily 2026-12-26",
            "concentration daily 2026-12-26",
        ),
        (
            "concentration deal 6x4 players=human seed=7",
            "concentration deal 6x4 seed=7",
        ),
        (
            "concentration deal 4 seed=7 match=color players=sharp,human",
            "concentration deal 4x4 players=sharp,human match=color seed=7",
        ),
    ] {
        let line = format!("flood: play {shortest}\n");
        let game = output(&format!("play {shortest}\n"));
        assert_eq!(output(&format!("play {typed}\nshare\n")), game + &line);
    }
}

#[test]
fn a_drawing_is_shared_as_a_game_on_that_board() {
    let lines = output("new 2\ninit 0 1 2 1 0 4 -1 -1\nshare\n");
    assert_eq!(
        lines.lines().last(),
        Some("flood: play flood load 2x2:0240,4")
    );
    assert_refused("new 101\ninit 0 0 1 -1 -1", "share", "?", &["100"]);
}

#[test]
fn it_is_refused_without_a_game() {
    assert_refused("new 3", "share", "show", &[]);
    assert_refused("play concentration", "share", "?", &["deal"]);
}
