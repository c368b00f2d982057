//! The classic commands, and the language that all commands share.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::program::{Dialogue, PROGRAM, assert_refused, flood, output, piped, play, run};

fn assert_transcripts_pass(command: impl Fn() -> Command) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts");
    let files = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let scripts: Vec<PathBuf> = files
        .filter(|path| path.extension().is_some_and(|end| end == "in"))
        .collect();
    assert_eq!(scripts.len(), 15);
    for script in scripts {
        let played = run(command().current_dir(&folder), fs::read(&script).unwrap());
        assert_eq!(played.status, Some(0), "{script:?}: {}", played.err);
        assert_eq!(
            played.out,
            fs::read_to_string(script.with_extension("out")).unwrap(),
            "{script:?}"
        );
    }
}

#[test]
fn the_transcripts_pass() {
    assert_transcripts_pass(flood);
}

#[test]
fn the_transcripts_lose_no_memory() {
    assert_transcripts_pass(|| {
        let mut valgrind = piped("valgrind");
        let options =
            "--leak-check=full --errors-for-leak-kinds=definite,indirect --error-exitcode=9";
        valgrind.args(options.split(' ')).arg(PROGRAM);
        valgrind
    });
}

#[test]
fn a_refusal_says_why_and_what_to_do_and_changes_nothing() {
    let board = "new 2\ninit 0 0 1 1 1 2 -1 -1";
    let game = &format!("{board}\ngame 3");
    let cases: &[(&str, &str, &[&str])] = &[
        ("", "init", &["no board", "`new N`"]),
        ("", "include cells.txt", &["no board", "`new N`"]),
        ("", "game 3", &["no board", "`new N`"]),
        ("", "show", &["no board", "`deal`"]),
        (board, "switch 0", &["no game", "`game G`"]),
        (board, "new 1", &["from 2 to 2000", "new N"]),
        (board, "new 2001", &["from 2 to 2000"]),
        (board, "new 99999999999999999999999", &["from 2 to 2000"]),
        (board, "game 0", &["from 1 to 1000000000"]),
        (board, "game 1000000001", &["from 1 to 1000000000"]),
        (game, "new 3", &["under way", "finish it"]),
        (game, "game 9", &["under way", "finish it"]),
        (game, "switch 5", &["0 to 4", "`?`"]),
        (game, "switch yellow", &["0 to 4"]),
        (game, "switch -1", &["no colour", "`?`"]),
        (game, "swich 0", &["did you mean `switch`?"]),
        (game, "red", &["did you mean `switch red`?"]),
        (game, "3", &["did you mean `switch 3`?"]),
        (game, "xyzzy", &["unknown", "`help`"]),
        (game, "flip 0 0", &["`play concentration`"]),
        (game, "play chess", &["flood, concentration"]),
        (game, "play", &["missing", "play GAME"]),
        (game, "undo 3", &["`3` is not expected"]),
    ];
    for (setup, command, words) in cases {
        assert_refused(setup, command, "show\nswitch 0", words);
    }
}

#[test]
fn a_stray_word_leaves_init_open_where_it_was() {
    let played = play("new 2\ninit\n0 1 rde 1 1 1\nred\nshow\n-1 -1\n");
    assert_eq!(played.out, "02\n00\n");
    assert_eq!(played.err.matches("`-1 -1`").count(), 2);
    assert_eq!(output("new 2\ninit 0 0 1\nQuit\n-1 -1\n"), "");
}

#[test]
fn an_ignored_triple_gets_a_note_and_the_line_goes_on() {
    let played = play("new 2\ninit\n99999999999999999999 0 1 0 0 pink 1 1 BLUE\n");
    assert_eq!(played.out, "00\n04\n");
    assert_eq!(played.err.matches("line 3: ignored").count(), 2);
    assert!(played.err.contains("`99999999999999999999 0 1`"));
}

#[test]
fn layout_case_comments_and_line_ends_make_no_difference() {
    let expected = output("new 2\ninit\n0 0 1\n-1 -1\ngame 2\n?\nswitch 0\n");
    let script =
        "\u{feff}# a game\nNEW\u{a0}2 # size\nInit 0\t0 black -1\n-1 game\n\n2 ? Switch WHITE";
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(output(&script.replace('\n', line_end)), expected);
    }
    assert!(play("\r\n\r\noops\r\n").err.starts_with("line 3: "));
}

#[test]
fn quotes_allow_spaces_in_a_file_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("My #1 Board.txt");
    fs::write(&file, "1 0 3").unwrap();
    assert_eq!(
        output(&format!("new 2 include \"{}\" show", file.display())),
        "00\n30\n00\n30\n"
    );
}

#[test]
fn help_has_one_line_for_each_command() {
    let names = |text: String| {
        text.lines()
            .map(|line| line.split(' ').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        names(output("help")).join(" "),
        "deal daily duel puzzle switch place undo redo restart par hint why solution code load new init include game show ? play share help quit"
    );
    assert_eq!(
        names(output("play concentration help")).join(" "),
        "deal daily flip move restart show ? play share help quit"
    );
    assert_eq!(names(output("help deal")), ["deal"]);
}

#[test]
fn even_the_shortest_command_is_answered_before_the_next_is_sent() {
    let mut game = Dialogue::start();
    game.send("?");
    assert_eq!(
        game.lines(5),
        ["White: 0", "Black: 1", "Red: 2", "Green: 3", "Blue: 4"]
    );
    game.send("quit");
    game.assert_ended();
}

#[test]
fn the_largest_board_floods_with_the_highest_limit() {
    let out = output("new 2000 init 1999 1999 1 -1 -1 game 1000000000 switch 1");
    assert!(out.ends_with(&format!(
        "{}999999999 moves left\nWon\n",
        ("1".repeat(2000) + "\n").repeat(2000)
    )));
}

#[test]
fn a_word_past_the_limit_ends_the_program() {
    let inside = play(format!("{}\n?", "x".repeat(65_536)));
    assert_eq!((inside.status, inside.out.lines().count()), (Some(0), 5));
    assert!(inside.err.len() < 300, "a long word is not echoed whole");
    let outside = play(format!("?\n{}\n?", "x".repeat(65_537)));
    assert_eq!((outside.status, outside.out.lines().count()), (Some(1), 5));
    assert!(outside.err.contains("line 2") && outside.err.contains("64 KiB"));
}

const WORDS: &str = "new init include game switch deal daily undo redo restart par hint solution code load \
    show ? help play flood concentration flip move up 0 1 2 3 -1 2x2 3x2 red seed=1 colors=3 level=hard \
    players=human,human match=color 2x2:0121,3 2026-02-30 = \" # \u{1b}[2J %s \u{0} \u{202e} \n \n \n \n";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn no_script_crashes_the_program_or_is_echoed_raw(
        words in proptest::collection::vec(proptest::sample::select(WORDS.split(' ').collect::<Vec<_>>()), 0..400),
    ) {
        let played = play(words.join(" "));
        prop_assert_eq!(played.status, Some(0), "{}", played.err);
        prop_assert!(played.err.lines().all(|line| line.starts_with("line ")));
        prop_assert!(!played.err.contains(['\u{1b}', '\0', '\u{202e}']), "a control character was echoed");
    }
}
