//! Games and settings that save themselves, on good disks and bad.

use std::fs;
use std::path::PathBuf;
use std::rc::Rc;

use serde_json::json;

use crate::harness::{App, Desktop, wait_for, wait_until_eq};
use crate::saving_files::{
    CARDS, FLOOD, GAMES, RECORDS, SETTINGS, desktop_with_fixtures, fixture, quit, saved,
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
    command.args([
        &format!("{setup}; exec \"$0\" --gui"),
        env!("CARGO_BIN_EXE_flood"),
    ]);
    App::launch(desktop, &mut command)
}

/// Checks that saving is said to fail, and that two more moves do not have it said again.
fn assert_told_once(app: &App, cause: &str) {
    app.keys("0");
    assert_eq!(app.find_containing(cause).name().lines().count(), 1);
    app.click("Dismiss");
    app.keys("1 0");
    app.find("5 moves made");
    // The records come from the same thread as the notices, and so after them.
    crate::records::open(app);
    app.find("Played: 1");
    crate::records::close(app);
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
    let app = desktop.open();
    let card = app.find("row 0, column 0, face down");
    wait_until_eq(|| card.description(), "Concentration. 8 pairs left");
    let picture = app.screenshot();
    assert_eq!((picture.width, picture.height), (700, 560));
}

#[test]
fn a_move_just_before_quitting_is_kept() {
    let app = App::open();
    let desktop = app.desktop.clone();
    app.set_up("load 3x2:012012,7");
    app.keys("1");
    quit(app);
    desktop.open().find("6 moves left");
}

#[test]
fn another_thread_writes_syncs_renames_and_syncs_the_folder() {
    let desktop = Desktop::new();
    let mut strace = desktop.command("strace");
    strace.args([
        "-D",
        "-ff",
        "-y",
        "-o",
        "trace",
        "--seccomp-bpf",
        "-e",
        "trace=write,fsync,/^rename",
    ]);
    let app = App::launch(
        &desktop,
        strace.args([env!("CARGO_BIN_EXE_flood"), "--gui"]),
    );
    let main_thread = desktop.home().join(format!("trace.{}", app.id()));
    quit(app);

    let traces = fs::read_dir(desktop.home())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mentions_the_save =
        |path: &PathBuf| fs::read_to_string(path).is_ok_and(|calls| calls.contains("flood.json"));
    let writers: Vec<_> = traces.filter(mentions_the_save).collect();
    assert!(main_thread.exists() && writers.len() == 1 && writers[0] != main_thread);
    let trace = fs::read_to_string(&writers[0]).unwrap();
    let calls: Vec<_> = trace
        .lines()
        .skip_while(|call| !call.contains("flood.json"))
        .take(4)
        .collect();
    let draft = "/.flood.json.draft>";
    let expected = [
        ("write(", draft),
        ("fsync(", draft),
        ("rename", "/flood.json\""),
        ("fsync(", "/share/flood>"),
    ];
    assert_eq!(calls.len(), 4);
    for (call, (name, target)) in calls.iter().zip(expected) {
        assert!(
            call.starts_with(name) && call.contains(target) && !call.contains("= -1"),
            "{calls:#?}"
        );
    }
}

#[test]
fn a_save_that_cannot_be_read_is_kept_and_play_goes_on() {
    let whole = fixture(FLOOD);
    let unsealed = format!(
        r#"{{"version":1,{}"#,
        &whole[whole.find("\"data\"").unwrap()..]
    );
    let damaged = ("flood.json.damaged-1", "could not be read");
    for (bytes, (kept_as, notice)) in [
        (whole[..150].to_owned(), damaged),
        (whole.replace("1231", "1232"), damaged),
        (unsealed.replace("\"23\"", "\"22\""), damaged),
        (
            whole.replace("\"version\":1", "\"version\":2"),
            ("flood.json", "later version"),
        ),
    ] {
        let desktop = desktop_with_fixtures();
        fs::write(desktop.home().join(FLOOD), &bytes).unwrap();
        let app = desktop.open();
        assert!(app.find_containing(notice).name().contains(kept_as));
        app.set_up("load 3x2:012012,7\nswitch 1");
        app.find("6 moves left");
        quit(app);
        assert_eq!(
            fs::read_to_string(desktop.home().join(GAMES).join(kept_as)).unwrap(),
            bytes
        );
        assert_eq!(saved(&desktop, CARDS)["milliseconds"], 61_500);
        desktop.open().find("6 moves left");
    }
}

#[test]
fn a_read_only_home_is_reported_once() {
    let desktop = desktop_with_fixtures();
    // A user namespace may not drop these two options where the folder's mount has them.
    let mount = r#"mount --bind -o ro,nosuid,nodev "$HOME" "$HOME""#;
    let app = open_after(&desktop, mount);
    assert_told_once(&app, "Read-only file system");
    quit(app);
    desktop.open().find("2 moves made");
}

#[test]
fn a_full_disk_is_reported_once_and_used_again_when_it_has_room() {
    let desktop = desktop_with_fixtures();
    let mount =
        format!("G={GAMES}; cp -r $G copy; mount -t tmpfs -o size=512k none $G; cp copy/* $G");
    let app = open_after(
        &desktop,
        &format!("{mount}; head -c 1M /dev/zero > $G/ballast || true"),
    );
    assert_told_once(&app, "No space left");
    let inside = |name| format!("/proc/{}/root{}/{name}", app.id(), desktop.home().display());
    for name in [FLOOD, CARDS, RECORDS] {
        assert_eq!(fs::read_to_string(inside(name)).unwrap(), fixture(name));
    }
    fs::remove_file(inside(GAMES) + "/ballast").unwrap();
    app.keys("1");
    wait_until_eq(
        || saved(&desktop, &inside(FLOOD))["game"]["steps"][2].take(),
        json!({"moves": "20101"}),
    );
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
    app.find_containing("~/<b>%s&amp;\u{fffd}/flood/flood.json.damaged-1");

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
