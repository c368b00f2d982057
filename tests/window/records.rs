//! The Records page.

use crate::harness::{App, Desktop};
use crate::history::{choose, close, win_cards};
use crate::saving_files::{desktop_with_fixtures, quit};

/// Opens the page from the main menu.
pub fn open(app: &App) {
    app.click("Main Menu");
    app.find("Records");
    app.keys("d");
    app.enter("Records");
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
        "Played: 5",
        "Won: 4",
        "80% of those played",
        "First Tries: 2",
        "Best: +1",
        "Moves over Par, oldest game first: Lost, +1",
    ] {
        app.find(name);
    }
    app.find_starting("Won, 3 moves, 2 stars");
}

#[test]
fn they_open_on_the_setting_being_played_and_each_has_its_own() {
    let app = desktop_with_fixtures().open();
    app.set_up("deal seed=1");
    open(&app);
    app.find("Moves over Par, oldest game first: +1");
    choose(&app, 0, "Down Down");
    app.find_starting("Unfinished, 1 move");
    app.click("Concentration");
    app.find_starting("Unfinished, 1–0");
    choose(&app, 0, "Down");
    app.find_starting("Draw, 4–4");
}

#[test]
fn concentration_alone_shows_memory_and_time() {
    let app = App::open();
    win_cards(&app, "seed=1");
    open(&app);
    app.find("Memory Score: 100%");
    app.find_starting("Best Time: 0:");
    app.find_starting("Time, oldest game first: 0:");
    assert!(!app.names().iter().any(|name| name.starts_with("Won: ")));
}

#[test]
fn two_copies_lose_none_of_each_others_records() {
    let (first, elsewhere) = (App::open(), Desktop::new());
    let mut flood = elsewhere.flood();
    let second = App::launch(
        &elsewhere,
        flood.arg("--gui").env("HOME", first.desktop.home()),
    );
    for game in 1..=4 {
        first.command(&format!("load 2x2:1{game}09,1 switch 9"));
        second.command(&format!("load 2x2:2{game}09,1 switch 9"));
    }
    quit(second);
    open(&first);
    first.find("Played: 8");
}
