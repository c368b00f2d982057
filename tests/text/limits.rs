//! Each limit from just inside and just outside, with the program's memory and time capped.

use std::fs::{self, File};
use std::io::Write;
use std::process::Command;

use crate::program::{PROGRAM, Played, piped, run};

/// Enough for the program to start, and too little for a large board or file.
const LITTLE: u64 = 32;
const PLENTY: u64 = 512;

/// The program, which fails if it takes more than `mebibytes` of data or runs for a minute.
fn capped(mebibytes: u64) -> Command {
    let mut command = piped("timeout");
    let cap = format!("--data={}", mebibytes << 20);
    command.args(["60", "prlimit", &cap, PROGRAM]);
    command
}

#[track_caller]
fn assert_allowed(script: &str) -> String {
    let played = run(&mut capped(PLENTY), script);
    assert_eq!((&*played.err, played.status), ("", Some(0)), "{script:.40}");
    played.out
}

#[track_caller]
fn assert_refused(script: &str, limit: &str) {
    let played = run(&mut capped(LITTLE), script);
    assert_eq!(played.status, Some(0), "{script:.40}: {}", played.err);
    assert!(played.err.contains(limit), "{script:.40}: {}", played.err);
}

/// A board that one move wins.
fn code(width: usize, height: usize) -> String {
    format!("{width}x{height}:1{}", "0".repeat(width * height - 1))
}

fn include(path: &str) -> Played {
    run(&mut capped(LITTLE), format!("new 2 include {path}"))
}

#[test]
fn the_cap_on_memory_bites() {
    let script = "new 2000 init 0 1 1 -1 -1 game 9 switch 1 switch 0 switch 1";
    assert_ne!(run(&mut capped(LITTLE), script).status, Some(0));
}

#[test]
fn new_is_from_2_to_2000() {
    assert_eq!(assert_allowed("new 2 show"), "00\n00\n");
    let flooded = assert_allowed("new 2000 init 1999 1999 1 -1 -1 game 1 switch 1");
    assert!(flooded.ends_with("1111\n0 moves left\nWon\n"));
    for side in ["1", "2001", "65535", "18446744073709551616"] {
        assert_refused(&format!("new {side}"), "from 2 to 2000");
    }
}

#[test]
fn deal_and_load_are_from_2x2_to_100x100() {
    assert_eq!(assert_allowed("deal 2 seed=1").lines().count(), 3);
    assert_eq!(
        assert_allowed("deal 100 colors=3 seed=1").lines().count(),
        101
    );
    for side in [2, 100] {
        let out = assert_allowed(&format!("load {}\ncode\nhint\nsolution", code(side, side)));
        assert!(out.ends_with(&format!(
            "{}\nHint: 0\nSolution: 0 (optimal)\n",
            code(side, side)
        )));
    }
    for (width, height) in [(1, 2), (2, 1), (101, 100), (100, 101)] {
        assert_refused(&format!("deal {width}x{height}"), "2x2 to 100x100");
        assert_refused(&format!("load {}", code(width, height)), "2x2 to 100x100");
    }
    assert_refused("deal 65535x65535", "2x2 to 100x100");
    assert_refused("load 65535x65535:0", "2x2 to 100x100");
}

#[test]
fn the_solver_is_asked_about_no_board_past_100x100() {
    for question in ["code", "par", "hint", "solution"] {
        let script = |side| format!("new {side} init 0 0 1 -1 -1 game 5 {question}");
        assert_allowed(&script(100));
        assert_refused(&script(101), "100x100");
    }
}

#[test]
fn solve_is_from_2x2_to_100x100() {
    let solve = |cap, boards: String| run(capped(cap).args(["solve", "--threads", "1"]), boards);
    let square = |side: usize| format!("1{}\n", "0".repeat(side * side - 1));
    assert_eq!(
        solve(PLENTY, square(2) + &square(100)).out,
        "1\t0\toptimal\n".repeat(2)
    );
    for board in [square(1), square(101), code(101, 2)] {
        let played = solve(LITTLE, board);
        assert_eq!((&*played.out, played.status), ("-\t-\terror\n", Some(1)));
        assert!(played.err.contains("100x100"), "{}", played.err);
    }
}

#[test]
fn a_game_has_up_to_a_billion_moves() {
    let setup = "new 2 init 0 0 1 -1 -1";
    assert!(
        assert_allowed(&format!("{setup} game 1000000000")).ends_with("1000000000 moves left\n")
    );
    assert_refused(&format!("{setup} game 1000000001"), "1 to 1000000000");
    assert_allowed("load 2x2:0111,1000000000");
    assert_refused("load 2x2:0111,1000000001", "1 to 1000000000");
}

#[test]
fn a_word_has_up_to_64_kib() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let cell = |length: usize| format!("0 1 {}3", "0".repeat(length - 1));
    let typed = |length| run(&mut capped(LITTLE), format!("new 2 init {}", cell(length)));
    assert_eq!(typed(65_536).out, "03\n00\n");
    let outside = typed(65_537);
    assert!(outside.status == Some(1) && outside.err.contains("64 KiB"));

    writeln!(file, "{}", cell(65_536)).unwrap();
    assert_eq!(include(file.path().to_str().unwrap()).out, "03\n00\n");
    writeln!(file, "{}", cell(65_537)).unwrap();
    let outside = include(file.path().to_str().unwrap());
    assert_eq!((&*outside.out, outside.status), ("00\n00\n", Some(0)));
    assert!(
        outside
            .err
            .contains("line 2: a word is longer than the limit of 64 KiB")
    );
}

#[test]
fn an_endless_word_on_stdin_ends_the_program() {
    let output = capped(LITTLE)
        .arg("--text")
        .stdin(File::open("/dev/zero").unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("64 KiB"));
}

#[test]
fn a_file_of_up_to_256_mib_is_streamed() {
    const LIMIT: u64 = 256 << 20;
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap().to_owned();
    // A hole in the file makes a long comment without filling the disk.
    file.write_all(b"0 0 1 #").unwrap();
    file.as_file().set_len(LIMIT - 6).unwrap();
    let mut end = File::options().append(true).open(&path).unwrap();
    end.write_all(b"\n1 1 2").unwrap();
    assert_eq!(include(&path).out, "10\n02\n");
    end.write_all(b"\n").unwrap();
    let outside = include(&path);
    assert!(outside.out == "00\n00\n" && outside.err.contains("256 MiB"));
}

#[test]
fn what_is_no_text_file_is_refused_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let inside = |name| folder.path().join(name).to_str().unwrap().to_owned();
    assert!(
        Command::new("mkfifo")
            .arg(inside("pipe"))
            .status()
            .unwrap()
            .success()
    );
    fs::write(inside("sheet.xlsx"), b"PK\x03\x04\x14\0\x06\0\x08\0").unwrap();
    for (path, cause) in [
        (inside(""), "a folder"),
        (inside("pipe"), "a pipe"),
        (inside("sheet.xlsx"), "not a text file"),
        (PROGRAM.into(), "not a text file"),
        ("/dev/zero".into(), "a device"),
        ("/dev/urandom".into(), "a device"),
    ] {
        let played = include(&format!("\"{path}\""));
        assert_eq!((&*played.out, played.status), ("00\n00\n", Some(0)));
        assert!(played.err.contains(cause), "{path}: {}", played.err);
    }
}
