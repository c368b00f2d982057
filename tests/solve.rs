//! `flood solve`, run as a user runs it.

#[allow(dead_code, reason = "the tests of the text games use the rest")]
#[path = "text/program.rs"]
mod program;

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;

use program::{PROGRAM, Played, flood, output, piped, run};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

fn solve(arguments: &[&str], input: impl AsRef<[u8]>) -> Played {
    run(flood().arg("solve").args(arguments), input)
}

/// The answers to `input`, which has no bad line.
#[track_caller]
fn answers(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let played = solve(arguments, input);
    assert_eq!((played.err.as_str(), played.status), ("", Some(0)));
    played.out
}

fn random_code(width: usize, height: usize, colors: u8, seed: u64) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let digit = |_| char::from(b'0' + rng.random_range(0..colors));
    let cells: String = (0..width * height).map(digit).collect();
    format!("{width}x{height}:{cells}")
}

/// Plays an answer in the text game, with its own count as the limit.
#[track_caller]
fn assert_wins(code: &str, answer: &str, status: &str) {
    let [count, moves, found] = answer.trim_end().split('\t').collect::<Vec<_>>()[..] else {
        panic!("{answer:?} has not three fields");
    };
    assert_eq!((count, found), (&*moves.len().to_string(), status));
    let switches: String = moves
        .chars()
        .map(|color| format!("switch {color}\n"))
        .collect();
    let game = output(&format!("load {code},{count}\n{switches}"));
    assert!(game.ends_with("\n0 moves left\nWon\n"), "{code}: {answer}");
}

#[test]
fn squares_and_codes_are_answered_in_their_own_symbols() {
    let boards = "0112\nxyyz\nXYYZ\n3x2:012012,9\n3x2c6m5:012012\n7777\n";
    let expected = "2\t12\toptimal\n2\tyz\toptimal\n2\tYZ\toptimal\n2\t12\toptimal\n2\t12\toptimal\n0\t\toptimal\n";
    assert_eq!(answers(&[], boards), expected);
    assert_eq!(answers(&["-"], boards), expected);
    assert_eq!(answers(&[], ""), "");
}

#[test]
fn every_solution_wins_by_the_rules_of_the_game() {
    let shapes = [
        (3, 3, 4),
        (14, 14, 6),
        (2, 100, 10),
        (40, 3, 5),
        (12, 12, 10),
        (30, 30, 3),
    ];
    let codes: Vec<_> = (0..5)
        .flat_map(|seed| {
            shapes.map(|(width, height, colors)| random_code(width, height, colors, seed))
        })
        .collect();
    let answers = answers(&[], codes.join("\n"));
    assert_eq!(answers.lines().count(), codes.len());
    for (code, answer) in codes.iter().zip(answers.lines()) {
        assert_wins(code, answer, "optimal");
    }
}

#[test]
fn any_number_of_threads_prints_the_same() {
    // Quick boards among slow ones finish out of turn.
    let board = |seed| {
        let side = [18, 3, 3, 9][seed as usize % 4];
        random_code(side, side, 6, seed) + "\n"
    };
    let boards: String = (0..80).map(board).collect();
    let alone = answers(&["--threads", "1"], &boards);
    assert_eq!(answers(&["--threads", "5"], &boards), alone);
}

#[test]
fn a_board_too_hard_to_prove_gets_the_best_found() {
    let code = random_code(100, 100, 10, 0);
    assert_wins(
        &code,
        &answers(&["--time-limit", "0.1"], &code),
        "best-found",
    );
    let code = random_code(24, 24, 6, 0);
    assert_wins(&code, &answers(&["--fast"], &code), "best-found");
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let text = "\u{feff}# two boards\r\n\r\n  0112 # the first\r\"0221\"";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(bytes).unwrap();
        let path = file.path().to_str().unwrap();
        assert_eq!(answers(&[path], ""), "2\t12\toptimal\n2\t21\toptimal\n");
    }
}

#[test]
fn a_bad_line_is_explained_and_the_rest_are_solved() {
    let too_large = "0".repeat(101 * 101);
    for (line, cause) in [
        ("01120", "5 cells make no square"),
        ("0", "2x2 to 100x100"),
        (&too_large, "2x2 to 100x100"),
        ("01\u{1b}2", r"'\u{1b}' is no colour"),
        ("01 12", "no spaces"),
        ("aAbb", "capital letters"),
        ("3x2:01201", "6 cells"),
        ("12x12c6m5#123", "Game ID"),
    ] {
        let Played { out, err, status } = solve(&[], format!("0112\n\n{line}\n0221\n"));
        assert_eq!(out, "2\t12\toptimal\n-\t-\terror\n2\t21\toptimal\n");
        assert!(err.starts_with("line 3: ") && err.contains(cause), "{err}");
        assert_eq!((err.lines().count(), status), (1, Some(1)));
    }
}

#[test]
fn an_endless_word_ends_the_reading() {
    let Played { out, err, status } = solve(&[], format!("0112\n{}\n0221\n", "0".repeat(70_000)));
    assert_eq!((out.as_str(), status), ("2\t12\toptimal\n", Some(1)));
    assert!(err.contains("line 2") && err.contains("64 KiB"), "{err}");
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    for (path, shown) in [("missing\u{1b}.txt", r"missing\u{1b}.txt"), ("src", "src")] {
        let Played { out, err, status } = solve(&[path], "");
        assert_eq!((out.as_str(), status), ("", Some(1)));
        assert!(err.contains("cannot read") && err.contains(shown), "{err}");
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    for call in [
        "--threads 0",
        "--threads x",
        "--memory 15",
        "--memory 1G",
        "--time-limit 0",
        "--time-limit nan",
        "--time-limit=-1",
        "--format csv",
    ] {
        let played = solve(&call.split(' ').collect::<Vec<_>>(), "0112");
        assert_eq!(
            (played.out.as_str(), played.status),
            ("", Some(2)),
            "{call}"
        );
    }
}

#[test]
fn answers_come_at_once_and_a_closed_output_ends_the_program_quietly() {
    let mut child = flood().args(["solve", "--threads", "2"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    input.write_all(b"0112\n").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), "2\t12\toptimal");

    drop(answers);
    // Another test's child may hold the pipe open for a moment, so one board is not enough.
    while input.write_all(b"0112\n").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.stderr.len(), ended.status.code()), (0, Some(0)));
}

#[test]
fn the_memory_holds_for_all_threads_together() {
    let call = "solve --threads 64 --memory 24 --time-limit 0.05";
    let mut child = flood().args(call.split(' ')).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let boards: String = (0..12)
        .map(|seed| random_code(100, 100, 6, seed) + "\n")
        .collect();
    input.write_all(boards.as_bytes()).unwrap();
    let answers = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .take(12);
    assert_eq!(
        answers
            .flatten()
            .filter(|answer| answer.ends_with("best-found"))
            .count(),
        12
    );

    // The program is still waiting for more.
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let peak: usize = peak.unwrap().trim().parse().unwrap();
    assert!(peak <= 24 << 10, "{peak} KiB");
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn many_threads_answer_under_a_limit_on_addresses() {
    let script = "ulimit -v 200000 && exec \"$0\" solve --threads 1024 --time-limit 0.05";
    let boards: String = (0..8)
        .map(|seed| random_code(60, 60, 10, seed) + "\n")
        .collect();
    let played = run(piped("sh").args(["-c", script, PROGRAM]), boards);
    assert_eq!(
        (
            played.out.lines().count(),
            played.err.as_str(),
            played.status
        ),
        (8, "", Some(0))
    );
}

/// Presses Ctrl+C, and returns what is printed until that has ended the program.
fn interrupt(child: Child) -> String {
    let kill = format!("kill -INT {}", child.id());
    assert!(piped("sh").args(["-c", &kill]).status().unwrap().success());
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.signal(), Some(2));
    String::from_utf8(ended.stdout).unwrap()
}

#[test]
fn ctrl_c_prints_the_best_found_so_far() {
    let code = random_code(60, 60, 10, 0);
    let mut file = tempfile::NamedTempFile::new().unwrap();
    writeln!(file, "{code}").unwrap();
    let mut call = flood();
    call.args(["solve", "--threads", "2", "--time-limit", "100"])
        .arg(file.path());
    let mut child = call.args(["missing", "-"]).spawn().unwrap();
    // The second thread finds no file, which shows that the first has its board. Then it waits for input.
    let _input = child.stdin.take();
    let mut messages = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(messages.next().unwrap().unwrap().contains("missing"));
    let pressed = std::time::Instant::now();
    assert_wins(&code, &interrupt(child), "best-found");
    assert!(pressed.elapsed().as_secs() < 90, "it ran to its time limit");
}

#[test]
fn a_chosen_start_is_a_fourth_column_and_the_same_on_any_number_of_threads() {
    let boards = "5x2@choose:0121001210\n5x2@top-left:0121001210\n5x2:0121001210\n7777\n";
    let (chosen, fixed) = ("2\t10\toptimal\t0,2\n", "4\t1210\toptimal\n");
    assert_eq!(
        answers(&[], boards),
        [chosen, fixed, fixed, "0\t\toptimal\n"].concat()
    );
    assert_eq!(
        answers(&["--start", "choose"], boards),
        [chosen, fixed, chosen, "0\t\toptimal\t0,0\n"].concat()
    );

    let codes: Vec<_> = (0..20).map(|seed| random_code(14, 14, 6, seed)).collect();
    let on = |threads| {
        answers(
            &["--start", "choose", "--threads", threads],
            codes.join("\n"),
        )
    };
    assert_eq!(on("1").matches("\toptimal\t").count(), codes.len());
    assert_eq!(on("1"), on("4"));
}
