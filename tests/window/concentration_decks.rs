//! Concentration with other decks.

use std::collections::HashSet;
use std::path::Path;

use crate::concentration::{DOWN, PATIENT, Table};
use crate::harness::{App, Place, wait_for, wait_until_eq};
use crate::saving_files::quit;

fn open_decks(app: &App) {
    app.visit(Place::Decks);
    app.find("Things That Go");
}

/// Works the control of that name, which comes after its row and may be scrolled out of sight.
fn work(app: &App, name: &str) {
    let nodes = || app.named_nodes().into_iter();
    let is_control = |role: String| role.ends_with("button") || role.ends_with("box");
    let control = || nodes().find(|it| it.1 == name && is_control(it.0.role()));
    wait_for(|| control().ok_or(name)).0.activate();
}

/// The names of the cards that are up, in reading order, once there are that many.
fn up(app: &App, count: usize) -> Vec<String> {
    wait_for(|| {
        let mut names = app.tiles();
        names.retain(|name| ![DOWN, "gone", "face up"].contains(&name.as_str()));
        if names.len() == count {
            Ok(names)
        } else {
            Err(names)
        }
    })
}

/// The colours along the diagonal of a card.
fn looks(app: &App, (row, column): (usize, usize)) -> Vec<[u8; 3]> {
    let ((x, y), picture) = (app.center(&app.tile(row, column)), app.screenshot());
    (-30..30)
        .map(|step| picture.pixel(x + step, y + step))
        .collect()
}

#[test]
fn each_deck_plays_to_the_end_and_gives_no_card_away() {
    let table = Table::open(PATIENT, "2x2", "human");
    let (app, mut faces) = (&table.app, HashSet::new());
    let places = table.places("aAbB");
    // High enough for the list of decks not to scroll.
    app.resize(920, 760);
    for deck in [
        "Large Print",
        "Animals",
        "Food",
        "Things That Go",
        "Playing Cards",
    ] {
        open_decks(app);
        app.click(deck);
        app.keys("Escape");
        app.point_at((0, 0));
        let backs = || {
            places
                .iter()
                .map(|&at| looks(app, at))
                .collect::<HashSet<_>>()
        };
        wait_until_eq(|| backs().len(), 1);
        let back = looks(app, places[0]);
        let told = |node: &crate::harness::Node| node.name() + &node.description() + &node.text();
        let told_before: String = app.nodes().iter().map(told).collect();

        table.click("ab");
        let names = up(app, 2);
        assert_ne!(names[0], names[1], "{deck}");
        assert!(
            !names.iter().any(|name| told_before.contains(name)),
            "{deck}"
        );
        let has_pictures = !["Large Print", "Playing Cards"].contains(&deck);
        assert_eq!(table.names_a_card(&names[0]), !has_pictures, "{deck}");
        let settled_face = || {
            let [one, other] = [(); 2].map(|()| looks(app, places[0]));
            (one == other && one != back).then_some(one).ok_or(deck)
        };
        assert!(faces.insert(wait_for(settled_face)), "{deck}");

        table.click("A");
        assert!(names.contains(&up(app, 1)[0]), "{deck}");
        table.click("a bB");
        app.click("Try Again");
        wait_until_eq(|| app.tiles(), [DOWN; 4]);
    }
}

/// Leaves the editor of a new deck called Family open.
pub fn create_deck(app: &App) {
    open_decks(app);
    let fields = app.named_nodes().into_iter();
    let mut fields = fields.filter(|it| it.1 == "Name of a new deck");
    fields.next().unwrap().0.set_text("Family");
    work(app, "Create");
    app.find("Add Photos…");
}

/// Adds one file to the deck called Family, through the file chooser.
pub fn add_photo(app: &App, file: &Path) {
    app.click("Add Photos…");
    app.enter("Add Photos");
    app.keys("ctrl+l");
    // Typing would race the chooser's completion, and it takes Return only after a look-up.
    app.desktop.set_clipboard(file.to_str().unwrap());
    app.keys("ctrl+v");
    let press_return: Vec<_> = "search --onlyvisible --name Add.Photos key Return sleep 0.3"
        .split(' ')
        .collect();
    wait_until_eq(|| app.desktop.xdotool(&press_return).is_err(), true);
    app.leave_dialog();
}

#[test]
fn a_deck_of_photos_outlives_its_originals_and_a_game_outlives_its_deck() {
    let table = Table::open(PATIENT, "2x2", "human");
    let (app, desktop) = (&table.app, table.app.desktop.clone());
    let folder = desktop.home().join("camera");
    std::fs::create_dir(&folder).unwrap();
    for (name, color) in [
        ("Gran.jpg", [200, 0, 0]),
        ("copy.png", [200, 0, 0]),
        ("Rex.webp", [0, 0, 200]),
    ] {
        let photo = image::RgbImage::from_pixel(40, 30, image::Rgb(color));
        photo.save(folder.join(name)).unwrap();
    }
    std::fs::write(folder.join("torn.png"), b"\x89PNG\r\n\x1a\n").unwrap();

    create_deck(app);
    for (file, report) in [
        ("Gran.jpg", "Added 1 photo."),
        (
            "copy.png",
            "Skipped copy.png: it is in the deck already, as “Gran”.",
        ),
        ("torn.png", "Skipped torn.png: the file is damaged."),
        ("Rex.webp", "2 photos, for up to 2 pairs"),
    ] {
        add_photo(app, &folder.join(file));
        app.find_containing(report);
    }
    app.keys("Escape");

    app.find("Edit Family");
    app.keys("Escape");
    std::fs::remove_dir_all(folder).unwrap();

    app.set_up("deal 3x2");
    app.find_containing("“Family” has 2 pictures and this table needs 3");
    app.set_up("deal 2x2 seed=1");
    table.click("ab");
    let mut names = up(app, 2);
    names.sort();
    assert_eq!(names, ["Gran", "Rex"]);
    let is_photo = |color: &[u8; 3]| color[0].abs_diff(color[2]) > 180 && color[1] < 20;
    wait_until_eq(
        || looks(app, table.places("a")[0]).iter().all(is_photo),
        true,
    );

    let Table { app, pairs } = table;
    quit(app);
    std::fs::remove_dir_all(desktop.home().join(".local/share/flood/decks")).unwrap();
    let table = Table {
        app: desktop.open(),
        pairs,
    };
    table.app.find_containing("“Family” is empty or gone");
    table.app.click("Resume");
    table.expect_up("ab");
    table.click("Aa bB");
    table.app.find("Cleared in 3 turns");
}

#[test]
fn the_decks_open_from_home_and_a_deleted_deck_leads_back_to_them() {
    let app = App::open();
    app.set_up("play concentration");
    app.go_home();
    app.activate("Deck: Playing Cards");
    wait_until_eq(|| app.focused(), "Playing Cards");
    app.click("Animals");
    create_deck(&app);
    assert!(!app.desktop.has_window("Family") && !app.desktop.has_window("Decks"));
    app.click("Delete Deck…");
    app.enter("Delete Deck");
    app.click("Delete");
    app.leave_dialog();
    wait_until_eq(|| app.focused(), "Animals");
    app.keys("Escape");
    app.find("Deck: Animals");
}
