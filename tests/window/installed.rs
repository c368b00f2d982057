//! A short visit to both games, with which the checks in `build-aux/` try each installed copy.

use std::fs;
use std::path::{Path, PathBuf};

use crate::concentration::{DOWN, GONE};
use crate::concentration_decks::{add_photo, create_deck};
use crate::harness::{App, Desktop, wait_until_eq};
use crate::saving_files::fixture;

/// Flood's folder for `data` or `config`. In a Flatpak, `FLOOD_TEST_SANDBOX` says where those are.
fn own_folder(desktop: &Desktop, kind: &str, usual: &str) -> PathBuf {
    let sandbox = std::env::var("FLOOD_TEST_SANDBOX").map(|home| format!("{home}/{kind}"));
    let folder = desktop
        .home()
        .join(sandbox.as_deref().unwrap_or(usual))
        .join("flood");
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn the_saves_of_the_first_release_open() {
    let desktop = Desktop::new();
    let data = own_folder(&desktop, "data", ".local/share");
    for name in ["flood.json", "concentration.json", "records.json"] {
        fs::write(data.join(name), fixture(name)).unwrap();
    }
    let app = desktop.open();
    wait_until_eq(|| app.tiles().len(), 12);
    crate::history::open(&app);
    app.find_starting("Won, 19 moves");
}

#[test]
fn the_saves_and_a_deck_of_the_second_release_open() {
    let desktop = Desktop::new();
    let data = own_folder(&desktop, "data", ".local/share");
    rusqlite::Connection::open(data.join("history.sqlite"))
        .unwrap()
        .execute_batch(include_str!("../fixtures/saved-v2/history.sql"))
        .unwrap();
    let deck = "decks/deck-Oma %26 Opa";
    fs::create_dir_all(data.join(deck)).unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    for photo in fs::read_dir(fixtures.join(deck))
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(photo.path(), data.join(deck).join(photo.file_name())).unwrap();
    }
    let app = desktop.open();
    app.resize(920, 1000);
    crate::history::open(&app);
    app.find_starting("Won, 20 moves");
    app.click_at(&[app.center(&app.find_containing("Daily"))]);
    app.find_starting("2 of ");
    assert_eq!(app.tiles().len(), 14 * 14);

    app.keys("ctrl+2 ctrl+d");
    app.click("Oma & Opa");
    app.set_up("deal 3x2 players=human seed=1\nflip 0 0");
    let is_photo = |tile: &String| ["100%", "Bär", "Gran 2"].contains(&tile.as_str());
    wait_until_eq(|| app.tiles().iter().any(is_photo), true);
}

#[test]
fn photos_are_played_with_the_sounds_on() {
    let desktop = Desktop::new();
    let settings = own_folder(&desktop, "config", ".config").join("settings.json");
    let patient = r#"{"version":1,"data":{"sounds":true,"mismatch-ms":10000}}"#;
    fs::write(settings, patient).unwrap();
    let app = desktop.open();
    app.set_up("play concentration\ndeal 2x2 seed=1");
    create_deck(&app);
    for (name, color, count) in [
        ("Gran.jpg", [200, 0, 0], "Edit Gran"),
        ("Rex.png", [0, 0, 200], "Edit Rex"),
    ] {
        let path = own_folder(&desktop, "data", ".local/share").join(name);
        image::RgbImage::from_pixel(40, 30, image::Rgb(color))
            .save(&path)
            .unwrap();
        add_photo(&app, &path);
        app.find_starting(count);
    }
    app.keys("Escape Escape");
    app.set_up("flip 0 0 flip 0 1");
    app.find_containing("Gran");
    app.find_containing("Rex");
    app.set_up("flip 0 0 flip 1 0 flip 0 1 flip 1 1");
    app.find("Cleared in 3 turns");
}

#[test]
fn a_deck_file_opens_at_the_start_and_while_the_window_is_open() {
    let desktop = Desktop::new();
    let file = own_folder(&desktop, "data", ".local/share").join("Colours.flooddeck");
    fs::write(
        &file,
        include_bytes!("../fixtures/decks/version-1.flooddeck"),
    )
    .unwrap();
    let app = App::launch(&desktop, desktop.flood().arg("--gui").arg(&file));
    app.find("Colours · Alone");
    app.set_up("play concentration\ndeal 2x2");
    app.find("2 pairs left");
    assert!(
        desktop
            .flood()
            .arg("--gui")
            .arg(&file)
            .status()
            .unwrap()
            .success()
    );
    app.find("3 pairs left");
}

#[test]
fn both_games_are_begun_resumed_after_a_restart_and_won() {
    let mut app = App::open();
    app.set_up("load 3x2:012012,2");
    app.click("row 1, column 1, Black");
    app.find("1 move left");
    app.set_up("play concentration\ndeal 2x2 seed=1");
    wait_until_eq(|| app.tiles(), [DOWN; 4]);
    app.click("row 0, column 0, face down");
    app.click("row 1, column 0, face down");
    app.find("1 pair left");
    app.keys("ctrl+q");
    assert!(app.wait_for_exit().success());

    let app = app.desktop.open();
    app.keys("ctrl+2");
    app.click("Resume");
    app.find("1 pair left");
    app.click("row 0, column 1, face down");
    app.click("row 1, column 1, face down");
    app.find("Cleared in 2 turns");
    assert_eq!(app.tiles(), [GONE; 4]);
    app.keys("ctrl+1");
    app.find("1 move left");
    app.click("Red");
    app.find("Won");
}
