//! Games and settings that save themselves, on good disks and bad.

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use serde_json::json;

use crate::harness::{App, Desktop, Listener, wait_for, wait_until_eq};
use crate::saving_files::{
    FLOOD, GAMES, HISTORY, SETTINGS, desktop_with_fixtures, fixture, parts, query, quit,
};

/// Opens the window in a mount namespace of its own, after `setup` has run there.
fn open_after(desktop: &Rc<Desktop>, setup: &str) -> App {
    let mut command = desktop.command("unshare");
    command.args([
        "--user",
        "--map-current-user",
        "--keep-caps",
        "--mount",
        "sh",
        "-ec",
    ]);
    command.args([&format!("{setup}; exec \"$@\""), "sh"]);
    command.args(desktop.call_of_flood());
    App::launch(desktop, &mut command)
}

/// Checks that saving is said to fail, and that two more moves do not have it said again.
fn assert_told_once(app: &App, cause: &str) {
    app.keys("0");
    assert_eq!(app.find_containing(cause).name().lines().count(), 1);
    app.click("Dismiss");
    app.keys("1 0");
    app.find("5 moves made");
    // The history comes from the same thread as the notices, and so after them.
    crate::history::open(app);
    app.find_starting("Unfinished, 5 moves");
    crate::history::close(app);
    assert!(!app.names().iter().any(|name| name == "Dismiss"));
}

#[test]
fn the_files_of_version_1_open() {
    let app = desktop_with_fixtures().open();
    app.find("2 moves made");
    assert_eq!((app.tiles().len(), app.screenshot().width), (12, 540));
    app.keys("ctrl+shift+z");
    app.find("3 moves made");
    app.keys("ctrl+2");
    app.click("Resume");
    app.find("row 0, column 0, gone");
}

#[test]
fn the_size_and_the_page_come_back() {
    let app = App::open();
    let desktop = app.desktop.clone();
    app.resize(700, 560);
    app.keys("ctrl+2");
    app.find("row 0, column 0, face down");
    quit(app);
    let listener = Listener::orca_50(&desktop);
    let app = desktop.open();
    wait_for(|| {
        (listener.heard("Concentration").len() == 1)
            .then_some(())
            .ok_or_else(|| listener.heard(""))
    });
    wait_until_eq(|| app.is_at_home(), true);
    let picture = app.screenshot();
    assert_eq!((picture.width, picture.height), (700, 560));
}

#[test]
fn another_thread_does_all_the_writing_and_syncs() {
    let desktop = desktop_with_fixtures();
    let mut strace = desktop.command("strace");
    let calls = "trace=write,pwrite64,fsync,fdatasync,/^rename,/^unlink";
    strace.args([
        "-D",
        "-ff",
        "-y",
        "-o",
        "trace",
        "--seccomp-bpf",
        "-e",
        calls,
    ]);
    let app = App::launch(&desktop, strace.args(desktop.call_of_flood()));
    let main_thread = desktop.home().join(format!("trace.{}", app.id()));
    app.keys("0 ctrl+2");
    app.find("Resume");
    quit(app);

    let traces = fs::read_dir(desktop.home())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let saves = |calls: String| calls.contains("history.sqlite") || calls.contains("settings.json");
    let writes = |path: &PathBuf| fs::read_to_string(path).is_ok_and(saves);
    let writers: Vec<_> = traces.filter(writes).collect();
    assert!(main_thread.exists() && writers.len() == 1 && writers[0] != main_thread);
    let trace = fs::read_to_string(&writers[0]).unwrap();
    for file in [
        "history.sqlite>",
        "sqlite-journal>",
        ".draft>",
        "share/flood>",
        "config/flood>",
    ] {
        let syncs = |call: &str| call.contains("sync(") && call.contains(file);
        assert!(
            trace
                .lines()
                .any(|call| syncs(call) && call.ends_with("= 0")),
            "{file}"
        );
    }
}

/// A desktop whose history holds what the fixtures of version 1 do.
fn desktop_with_history() -> Rc<Desktop> {
    let desktop = desktop_with_fixtures();
    quit(desktop.open());
    desktop
}

#[test]
fn a_history_that_cannot_be_read_is_kept_and_play_goes_on() {
    let whole = fs::read(desktop_with_history().home().join(HISTORY)).unwrap();
    let mut later = whole.clone();
    // The last byte of the user_version.
    later[63] = 99;
    for (bytes, kept_as, notice) in [
        (
            &whole[..5000],
            "history.sqlite.damaged-1",
            "could not be read",
        ),
        (&later, "history.sqlite", "later version"),
    ] {
        let desktop = desktop_with_fixtures();
        fs::write(desktop.home().join(HISTORY), bytes).unwrap();
        let app = desktop.open();
        assert!(app.find_containing(notice).name().contains(kept_as));
        app.set_up("load 3x2:012012,7\nswitch 1");
        app.find("6 moves left");
        quit(app);
        assert!(fs::read(desktop.home().join(GAMES).join(kept_as)).unwrap() == bytes);
        desktop.open().find("6 moves left");
    }
}

#[test]
fn a_read_only_home_is_reported_once() {
    let desktop = desktop_with_history();
    // A user namespace may not drop these two options where the folder's mount has them.
    let mount = r#"mount --bind -o ro,nosuid,nodev "$HOME" "$HOME""#;
    let app = open_after(&desktop, mount);
    assert_told_once(&app, "Flood cannot save");
    quit(app);
    desktop.open().find("2 moves made");
    assert_eq!(
        fs::read_to_string(desktop.home().join(FLOOD)).unwrap(),
        fixture(FLOOD)
    );
}

#[test]
fn a_full_disk_is_reported_once_and_used_again_when_it_has_room() {
    let desktop = desktop_with_history();
    let before = fs::read(desktop.home().join(HISTORY)).unwrap();
    let mount =
        format!("G={GAMES}; cp -r $G copy; mount -t tmpfs -o size=512k none $G; cp copy/* $G");
    let app = open_after(
        &desktop,
        &format!("{mount}; head -c 1M /dev/zero > $G/ballast || true"),
    );
    assert_told_once(&app, "the disk is full");
    let inside = |name| format!("/proc/{}/root{}/{name}", app.id(), desktop.home().display());
    assert!(fs::read(inside(HISTORY)).unwrap() == before);
    fs::remove_file(inside(GAMES) + "/ballast").unwrap();
    app.set_up("switch 1");
    let moves = || {
        // SQLite would follow the link in /proc to the folder outside.
        fs::copy(inside(HISTORY), desktop.home().join("seen")).unwrap();
        query(&desktop, "seen", "SELECT text FROM parts WHERE part = 4")
    };
    wait_until_eq(moves, ["20101"]);
}

#[test]
fn a_game_played_while_another_program_holds_the_history_is_there_at_the_next_start() {
    let desktop = desktop_with_history();
    let app = desktop.open();
    app.find("2 moves made");
    let holder = rusqlite::Connection::open(desktop.home().join(HISTORY)).unwrap();
    holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    app.set_up("load 3x2:012012,7\nswitch 1");
    app.find_containing("another program holds the history");
    quit(app);
    drop(holder);
    desktop.open().find("6 moves left");
}

#[test]
fn a_second_start_raises_the_first_window() {
    let app = App::open();
    let (desktop, window) = (&app.desktop, app.desktop.window("Flood"));
    let root = desktop.xdotool(&["search", "--maxdepth", "0", ""]).unwrap();
    desktop.xdotool(&["windowfocus", "--sync", &root]).unwrap();
    assert!(desktop.flood().arg("--gui").status().unwrap().success());
    wait_until_eq(|| desktop.xdotool(&["getwindowfocus"]), Ok(window.clone()));
    assert_eq!(
        desktop.xdotool(&["search", "--onlyvisible", "--name", "^Flood$"]),
        Ok(window)
    );
}

#[test]
fn markup_and_control_characters_stay_plain_text() {
    let desktop = Desktop::new();
    let folder = desktop.home().join("<b>%s&amp;\u{1b}");
    fs::create_dir_all(folder.join("flood")).unwrap();
    fs::write(folder.join("flood/flood.json"), "{").unwrap();
    let app = App::launch(
        &desktop,
        desktop.flood().arg("--gui").env("XDG_DATA_HOME", &folder),
    );
    app.find_containing("~/<b>%s&amp;\u{fffd}/flood/flood.json.");

    desktop.set_clipboard("<i>%s%n&lt;\u{1b}[2J\ninclude <u>%s\u{7}\n");
    app.keys("ctrl+l ctrl+v Return");
    let log = wait_for(|| {
        let texts: String = app
            .nodes()
            .iter()
            .map(|node| node.text() + &node.name())
            .collect();
        if texts.contains("cannot read <u>%s\u{fffd}") {
            Ok(texts)
        } else {
            Err(texts)
        }
    });
    assert!(
        log.contains("“<i>%s%n&lt;\u{fffd}[2J”") && !log.contains(['\u{1b}', '\u{7}']),
        "{log}"
    );
}

#[test]
fn a_saved_name_stays_plain_text() {
    let desktop = desktop_with_fixtures();
    let data =
        json!({"page": "concentration", "cards-names": "<b>%s{}\u{1b}", "mismatch-ms": 10_000});
    fs::write(
        desktop.home().join(SETTINGS),
        json!({"version": 1, "data": data}).to_string(),
    )
    .unwrap();
    let app = desktop.open();
    app.click("Resume");
    app.find_containing("<b>%s{}");
    assert!(!app.names().concat().contains('\u{1b}'));
}

#[test]
fn a_huge_game_is_small_on_disk_and_can_be_quit_while_it_loads() {
    let desktop = Desktop::new();
    let rows = ["01".repeat(500), "10".repeat(500)].map(|row| row + "\n");
    fs::write(desktop.home().join("board"), rows.concat().repeat(500)).unwrap();
    let app = desktop.open();
    app.set_up("new 1000\ninit 999 999 2 -1 -1\ngame 9999\nswitch 1");
    app.find("9998 moves left");
    quit(app);
    // Replaying so many floods of a million cells takes minutes.
    let database = rusqlite::Connection::open(desktop.home().join(HISTORY)).unwrap();
    let lengthen = "UPDATE parts SET text = ? WHERE text = '1'";
    assert_eq!(database.execute(lengthen, ["13".repeat(4000)]), Ok(1));
    let app = App::launch_until(&desktop, desktop.flood().arg("--gui"), "Loading…");
    app.keys("ctrl+2 ctrl+n");
    app.find("8 pairs left");
    quit(app);
    assert_eq!(parts(&desktop, "flood")[2].len(), 8000);

    let app = App::launch_until(&desktop, desktop.flood().arg("--gui"), "Concentration");
    app.keys("ctrl+1 ctrl+n");
    app.find_containing("moves left");
    app.set_up("new 1000\ninit 0 0 2 -1 -1\ngame 5\ninclude board\nswitch 1");
    app.find("4 moves left");
    quit(app);
    let sizes: Vec<_> = parts(&desktop, "flood").iter().map(String::len).collect();
    assert!(sizes.iter().all(|&size| size <= 1001 * 1000), "{sizes:?}");
}
