//! The Records page.

use crate::harness::{App, Desktop, wait_until_eq};
use crate::saving_files::{RECORDS, desktop_with_fixtures, quit, saved};

/// Opens the page from the main menu.
pub fn open(app: &App) {
    app.click("Main Menu");
    app.find("Records");
    app.keys("d");
    app.enter("Records");
}

pub fn close(app: &App) {
    app.keys("Escape");
    app.leave_dialog();
}

#[test]
fn each_game_counts_once_however_it_is_revisited() {
    let app = App::open();
    let desktop = app.desktop.clone();
    open(&app);
    app.find("No Records Yet");
    close(&app);
    let win = "load 3x2:012012,3\npar\nswitch 2 switch 1 switch 2";
    app.set_up("load 3x2:102102,1\nswitch 0\nload 3x2:021021,3\nhint\nswitch 2 switch 1");
    app.set_up(&format!(
        "{win}\nundo redo restart switch 1 switch 2\n{win}"
    ));
    app.find("Won");
    quit(app);

    let app = desktop.open();
    app.keys("ctrl+z ctrl+shift+z");
    open(&app);
    for name in [
        "Played: 3",
        "Won: 2",
        "Streak: 1",
        "Best: +1",
        "Moves over Par, oldest game first: Lost, 0, +1",
    ] {
        app.find(name);
    }
    app.find_starting("Won with help: 2 moves, par 2 (optimal)");
}

#[test]
fn each_game_and_setting_has_records_of_its_own() {
    let app = desktop_with_fixtures().open();
    open(&app);
    app.find_starting("Unfinished: 1 move");
    // GTK 4.22 names the chooser after its choice.
    let chooser = app.nodes().into_iter().find(|it| it.role() == "combo box");
    app.click_at(&[app.center(&chooser.unwrap())]);
    app.find("14×14 · 5 colours · Normal");
    app.keys("Down Return");
    app.find("Moves over Par, oldest game first: +1, 0");
    app.click("Concentration");
    app.find_starting("Draw: 4 pairs to 4");
}

#[test]
fn clearing_asks_first() {
    let app = desktop_with_fixtures().open();
    open(&app);
    for (key, then) in [("Return", "Played: 1"), ("alt+l", "No Records Yet")] {
        app.click("Clear Records");
        app.enter("Clear Records");
        app.find("Clear All Records?");
        app.keys(key);
        let search = ["search", "--onlyvisible", "--name", "^Clear Records$"];
        wait_until_eq(|| app.desktop.xdotool(&search).is_ok(), false);
        app.enter("Records");
        app.find(then);
    }
    wait_until_eq(
        || saved(&app.desktop, RECORDS)["results"].take(),
        serde_json::json!([]),
    );
}

#[test]
fn two_copies_lose_none_of_each_others_records() {
    let (first, elsewhere) = (App::open(), Desktop::new());
    let second = App::launch(
        &elsewhere,
        elsewhere
            .flood()
            .arg("--gui")
            .env("HOME", first.desktop.home()),
    );
    for game in 1..=4 {
        first.command(&format!("load 2x2:1{game}09,1 switch 9"));
        second.command(&format!("load 2x2:2{game}09,1 switch 9"));
    }
    quit(second);
    open(&first);
    first.find("Played: 8");
}
