//! One failed system call at a time, injected by strace into a short game.

use std::process::Command;

use super::recovery::files_in;
use super::*;
use crate::storage::settings;

/// Set for the run under strace, which plays in that folder.
const FOLDER: &str = "FLOOD_TEST_FAULT_FOLDER";
const TEST: &str = "storage::tests::faults::no_single_fault_loses_a_game_or_a_setting";

fn setting(name: &str) -> Settings {
    Settings::from_iter([(name.into(), true.into())])
}

fn play_a_short_game(folder: &Path) {
    settings::load(folder, &mut Vec::new());
    play(folder, WIN);
    settings::save(folder, &setting("new"), &mut Vec::new());
}

/// Fails the nth such call on a saved file. Returns false if the game makes fewer.
fn play_with_fault(folder: &Path, call: &str, nth: u32) -> bool {
    let mut strace = Command::new("strace");
    strace.args(["-f", "-P"]).arg(folder);
    for name in [
        FILE,
        "history.sqlite-journal",
        "settings.json",
        ".settings.json.draft",
    ] {
        strace.arg("-P").arg(folder.join(name));
    }
    strace.args(["-e", &format!("trace={call}")]);
    strace.args(["-e", &format!("inject={call}:error=EIO:when={nth}")]);
    strace.arg(std::env::current_exe().unwrap());
    let output = strace
        .args(["--exact", TEST])
        .env(FOLDER, folder)
        .output()
        .unwrap();
    assert!(output.status.success(), "{call} {nth}: {output:?}");
    String::from_utf8_lossy(&output.stderr).contains("(INJECTED)")
}

#[test]
fn no_single_fault_loses_a_game_or_a_setting() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        return play_a_short_game(folder.as_ref());
    }
    let original = tempdir().unwrap();
    play(original.path(), &format!("{LOSS}{OTHER_WIN}"));
    assert!(settings::save(
        original.path(),
        &setting("old"),
        &mut Vec::new()
    ));
    let earlier = games_in(original.path());
    let files = files_in(original.path());

    for call in [
        "read",
        "pread64",
        "write",
        "pwrite64",
        "fsync",
        "fdatasync",
        "/^unlink",
        "/^rename",
    ] {
        for nth in 1.. {
            let folder = tempdir().unwrap();
            let folder = folder.path();
            for name in &files {
                fs::copy(original.path().join(name), folder.join(name)).unwrap();
            }
            if !play_with_fault(folder, call, nth) {
                // Which of the two syncs SQLite uses depends on its build.
                assert!(nth > 1 || call == "fdatasync", "no {call} was injected");
                break;
            }
            let games = games_in(folder);
            assert_eq!(games[1..], earlier, "{call} {nth}");
            assert_eq!(games[0].entry.outcome, EntryOutcome::Won, "{call} {nth}");
            let saved = settings::load(folder, &mut Vec::new());
            assert!(saved.contains_key("old"), "{call} {nth}");
            let mut left = files_in(folder);
            left.retain(|name| name != ".settings.json.draft");
            assert_eq!(left, files, "{call} {nth}");
        }
    }
}
