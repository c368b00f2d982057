//! Flags, exit statuses, and the choice of front end.

use std::fs::File;
use std::io::Write;

use crate::program::{PROGRAM, flood, piped, run};

#[test]
fn help_and_version_need_no_display() {
    assert!(run(flood().arg("--help"), "").out.contains("--text"));
    assert_eq!(
        run(flood().arg("--version"), "").out,
        format!("flood {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn a_wrong_call_has_status_2() {
    for call in [
        &["--txet"][..],
        &["--text", "--gui"],
        &["-graphics", "--gui"],
        &["extra"],
    ] {
        assert_eq!(run(flood().args(call), "").status, Some(2), "{call:?}");
    }
}

#[test]
fn a_window_without_a_display_is_a_clear_error() {
    for flag in ["--gui", "-graphics", "--graphics"] {
        let played = run(flood().arg(flag), "?");
        assert_eq!(
            (
                played.status,
                played.out.as_str(),
                played.err.lines().count()
            ),
            (Some(1), "", 1)
        );
        assert!(played.err.contains("--text"), "{}", played.err);
    }
}

#[test]
fn a_closed_output_ends_the_program_quietly() {
    let mut child = flood().spawn().unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"new 500 show\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_full_output_is_a_failure() {
    for call in ["--text", "--help", "--version"] {
        let full = File::create("/dev/full").unwrap();
        let played = run(flood().arg(call).stdout(full), "?\n");
        assert_eq!(played.status, Some(1), "{call}");
        assert!(played.err.contains("cannot write"), "{call}");
    }
}

#[test]
fn text_leaves_no_files() {
    let home = tempfile::tempdir().unwrap();
    let mut command = flood();
    command.env_clear().env("HOME", home.path());
    assert_eq!(
        run(&mut command, "deal\nhint\nplay concentration\ndeal\nflip").status,
        Some(0)
    );
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

/// Plays on a pseudo-terminal, which `script` provides.
fn at_terminal(input: &str) -> String {
    run(
        piped("script").args(["--quiet", "--command", &format!("'{PROGRAM}'"), "/dev/null"]),
        input,
    )
    .out
}

#[test]
fn at_a_terminal_only_a_classic_game_ends_the_program() {
    let dealt = at_terminal("load 2x2:0112,1\nswitch 1\nundo\npar\nquit\n");
    assert!(
        dealt.contains("`help`") && dealt.contains("Lost") && dealt.contains("Par: 2"),
        "{dealt}"
    );
    let classic = at_terminal("new 2\ngame 1\n?\n");
    assert!(
        classic.contains("Won") && !classic.contains("White"),
        "{classic}"
    );
}

#[test]
fn a_display_that_does_not_answer_leaves_text() {
    let mut command = piped("script");
    let call = format!("GDK_BACKEND=x11 DISPLAY=none '{PROGRAM}'");
    command.args(["--quiet", "--command", &call, "/dev/null"]);
    assert!(run(&mut command, "?\nquit\n").out.contains("Blue: 4"));
}

#[cfg(feature = "gui")]
#[test]
fn without_its_window_program_it_plays_text_and_names_what_is_missing() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let alone = folder.path().join("flood");
    std::fs::hard_link(PROGRAM, &alone).unwrap();
    let alone = alone.to_str().unwrap();
    assert!(run(&mut piped(alone), "?").out.contains("Blue: 4"));
    let refused = run(piped(alone).arg("--gui"), "");
    assert_eq!(refused.status, Some(1));
    assert!(
        refused.err.contains(&format!("{alone}-gui")),
        "{}",
        refused.err
    );
}

// Rust links with LLD there. GNU ld may keep the libraries of code that it drops.
#[cfg(target_arch = "x86_64")]
#[test]
fn text_does_not_load_gtk() {
    let libraries = run(piped("ldd").arg(PROGRAM), "").out;
    assert!(
        libraries.contains("libc.so") && !libraries.contains("libglib"),
        "{libraries}"
    );
}
