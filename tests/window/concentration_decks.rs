//! Concentration with other decks.

use std::collections::HashSet;
use std::path::Path;
use std::process::Stdio;

use crate::concentration::{DOWN, PATIENT, Table};
use crate::harness::{App, Desktop, Listener, Place, wait_for, wait_until_eq};
use crate::saving_files::quit;

fn open_decks(app: &App) {
    app.visit(Place::Decks);
    app.find("Things That Go");
}

/// The names of the cards that are up, in reading order, once there are that many.
fn up(app: &App, count: usize) -> Vec<String> {
    wait_for(|| {
        let mut names = app.tiles();
        names.retain(|name| ![DOWN, "gone"].contains(&name.as_str()));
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

    for deck in [
        "Large Print",
        "Animals",
        "Food",
        "Things That Go",
        "German Words",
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
        let has_two_faces = deck == "German Words";
        assert_eq!(names.contains(&up(app, 1)[0]), !has_two_faces, "{deck}");
        table.click("a bB");
        app.click("Try Again");
        wait_until_eq(|| app.tiles(), [DOWN; 4]);
    }
}

/// Leaves the editor of a new deck called Family open.
pub fn create_deck(app: &App) {
    open_decks(app);
    app.operate("New Deck");
    app.find("Name of the deck").set_text("Family");
    app.find("Add Photos…");
}

/// Adds one file to the deck called Family, through the file chooser.
pub fn add_photo(app: &App, file: &Path) {
    app.click("Add Photos…");
    app.choose_file("Add Photos", file);
}

#[test]
fn a_deck_of_photos_outlives_its_originals_and_a_game_outlives_its_deck() {
    let table = Table::open(PATIENT, "2x2", "human");
    let (app, desktop) = (&table.app, table.app.desktop.clone());
    let folder = desktop.home().join("camera");
    std::fs::create_dir(&folder).unwrap();
    for (name, color) in [
        ("Gran.png", [200, 0, 0]),
        ("copy.png", [200, 0, 0]),
        ("Rex.jpg", [0, 0, 200]),
    ] {
        let photo = image::RgbImage::from_pixel(40, 30, image::Rgb(color));
        photo.save(folder.join(name)).unwrap();
    }
    std::fs::write(folder.join("torn.png"), b"\x89PNG\r\n\x1a\n").unwrap();

    create_deck(app);
    for (file, report) in [
        ("Gran.png", "Added 1 pair."),
        ("copy.png", "“copy” is in the deck already, as “Gran”."),
        ("torn.png", "Cannot open torn.png: the file is damaged."),
        ("Rex.jpg", "2 pairs"),
    ] {
        add_photo(app, &folder.join(file));
        app.find_containing(report);
    }
    app.keys("Escape");

    app.find("Edit Family");
    app.keys("Escape");
    std::fs::remove_dir_all(folder).unwrap();

    app.set_up("deal 3x2");
    app.find_containing("“Family” is one pair short");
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
    table.app.find_containing("The deck is empty or gone");
    table.app.click("Resume");
    table.expect_up("ab");
    table.click("Aa bB");
    table.app.find("Cleared in 3 turns");
}

#[test]
fn a_deck_is_typed_edited_deleted_and_brought_back() {
    let app = App::open();
    app.set_up("play concentration");
    app.go_home();
    app.activate("Deck: Playing Cards");
    wait_until_eq(|| app.focused(), "Playing Cards");
    create_deck(&app);
    app.click("First card");
    app.type_text("<b>\rbold\rcat\rchat\r");
    app.find("Edit cat – chat");
    app.desktop.set_clipboard("dog;chien\nfish;poisson\n");
    app.keys("ctrl+v");
    app.find("Added 2 pairs.");
    app.click("Undo");
    app.find("2 pairs");
    assert!(!app.shows("Added 2 pairs."));
    app.click("First card");
    app.keys("ctrl+v");
    app.find("Added 2 pairs.");

    app.click("Remove <b> – bold");
    app.find("3 pairs");
    wait_until_eq(|| app.focused(), "Edit cat – chat");
    app.keys("ctrl+z");
    wait_until_eq(|| app.focused(), "Edit <b> – bold");
    app.keys("Return");
    wait_until_eq(|| app.focused(), "First Card: Text");
    app.type_text("B\r");
    wait_until_eq(|| app.focused(), "Edit B – bold");

    let photo = app.desktop.home().join("IMG_0001.png");
    image::RgbImage::new(8, 8).save(&photo).unwrap();
    app.keys("Return");
    wait_until_eq(|| app.focused(), "First Card: Text");
    app.operate("Choose Photo…");
    app.choose_file("Choose Photo", &photo);
    assert_eq!(app.find("First Card: Name, for screen readers").text(), "B");
    app.keys("Escape");

    app.click("First card");
    app.type_text("tomcat\rchat\r");
    app.find("Edit cat – chat. Has a card in common with “tomcat – chat”");
    app.click("Remove tomcat – chat");

    app.operate("Delete Deck");
    wait_until_eq(|| app.focused(), "Playing Cards");
    app.operate("Bring Back Family");
    wait_until_eq(|| app.focused(), "Family");
    app.operate("Edit Family");
    app.operate("Delete Deck");
    app.find("Bring Back Family");
    app.keys("ctrl+z");
    app.operate("Edit Family");
    app.operate("Play");
    app.find("Family · Alone");
    app.find("4 pairs left");

    // The way up from the game leads through an editor, whose deck is deleted meanwhile.
    app.go_home();
    open_decks(&app);
    app.operate("Edit Family");
    app.operate("Edit cat – chat");
    app.find("Second Card");
    app.go_to_game();
    open_decks(&app);
    app.operate("Edit Family");
    app.operate("Delete Deck");
    app.find("Bring Back Family");
    app.keys("Escape Escape");
    app.find("Bring Back Family");
}

#[test]
fn twelve_pairs_from_a_spreadsheet_are_dealt_by_one_paste_and_each_face_is_said_before_its_verdict()
{
    let desktop = Desktop::new();
    // For Orca 50, the tile that has the focus would keep its name.
    let listener = Listener::orca_43(&desktop);
    let app = desktop.open();
    let cells: Vec<_> = (1..=12)
        .map(|row| format!("task {row}\tanswer {row}\r\n"))
        .collect();
    desktop.set_clipboard(&cells.concat());
    app.click("Concentration");
    app.keys("ctrl+v");
    app.find("12 pairs left");

    // With this seed the first column is a pair.
    app.set_up("deal 2x2 seed=1");
    app.keys("Return");
    let first = up(&app, 1).remove(0);
    let second = match first.strip_prefix("task") {
        Some(number) => format!("answer{number}"),
        None => first.replace("answer", "task"),
    };
    app.keys("Down Return");
    wait_until_eq(|| listener.heard(&format!("{second}. Match.")).len(), 1);
}

#[test]
fn a_deck_file_opens_from_the_command_line_and_by_a_drop_and_only_once() {
    let teacher = Desktop::new();
    let [list, photo, file] =
        ["Farm.csv", "Gran.png", "Farm.flooddeck"].map(|name| teacher.home().join(name));
    std::fs::write(&list, "cow,Kuh\npig,Schwein\n").unwrap();
    let halves = |x, _| image::Rgb(if x < 200 { [200, 0, 0] } else { [0, 0, 200] });
    image::RgbImage::from_fn(400, 100, halves)
        .save(&photo)
        .unwrap();
    let app = App::launch(&teacher, teacher.flood().arg("--gui").args([&list, &photo]));
    app.find("Farm · Alone");
    app.find("3 pairs left");
    open_decks(&app);
    app.operate("Edit Farm");
    app.operate("Edit Gran");
    wait_until_eq(|| app.focused(), "First Card: Name, for screen readers");
    app.keys("shift+Tab End");
    let (x, y) = app.center(&app.find("First Card"));
    let blue = || app.screenshot().pixel(x - 40, y + 140)[2] > 150;
    wait_until_eq(blue, false);
    app.drag((x + 60, y + 140), (x - 120, y + 140));
    wait_until_eq(blue, true);
    app.keys("Escape");
    app.operate("Save as File…");
    app.choose_file("Save Deck", &file);
    app.find("Saved as Farm.flooddeck");
    quit(app);

    let app = App::open();
    let open = |file: &Path| app.desktop.flood().arg("--gui").arg(file).output().unwrap();
    assert!(open(&file).status.success());
    app.find("Farm · Alone");
    app.keys("ctrl+1");
    app.drop_file(&file);
    app.find("3 pairs left");
    open_decks(&app);
    app.find("Edit Farm");
    assert!(!app.shows("Edit Farm 2"));

    let bytes = std::fs::read(&file).unwrap();
    std::fs::write(&file, &bytes[..bytes.len() / 2]).unwrap();
    open(&file);
    app.find("Cannot open Farm.flooddeck: the file is damaged.");
    let missing = open(Path::new("gone.csv"));
    assert_eq!(missing.status.code(), Some(1));
    assert!(
        missing
            .stderr
            .starts_with(b"flood: cannot open gone.csv: No such file")
    );
}

#[test]
fn a_copied_picture_and_copied_files_are_pasted_into_the_editor() {
    let app = App::open();
    let [picture, photo, uris] =
        ["copied.png", "Rex.png", "uris"].map(|name| app.desktop.home().join(name));
    image::RgbImage::from_pixel(8, 8, image::Rgb([200, 0, 0]))
        .save(&picture)
        .unwrap();
    image::RgbImage::new(8, 8).save(&photo).unwrap();
    std::fs::write(&uris, format!("file://{}\r\n", photo.display())).unwrap();
    app.keys("ctrl+2");
    create_deck(&app);
    for (kind, file, pair) in [
        ("image/png", picture, "Edit Photo"),
        ("text/uri-list", uris, "Edit Rex"),
    ] {
        let xclip = |arguments: &[&str]| {
            let mut xclip = app.desktop.command("xclip");
            xclip
                .args(["-selection", "clipboard", "-target", kind])
                .args(arguments);
            xclip
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status()
                .unwrap()
                .success()
        };
        assert!(xclip(&[file.to_str().unwrap()]));
        wait_until_eq(|| xclip(&["-out"]), true);
        app.settle();
        app.keys("ctrl+v");
        app.find(pair);
    }
}

#[test]
fn a_cancel_or_a_kill_in_the_middle_of_a_folder_leaves_the_old_deck() {
    let desktop = Desktop::new();
    let [list, folder] = ["Old.csv", "camera"].map(|name| desktop.home().join(name));
    std::fs::write(&list, "a,1\nb,2\n").unwrap();
    std::fs::create_dir(&folder).unwrap();
    let first = folder.join("0.png");
    image::RgbImage::new(2000, 1500).save(&first).unwrap();
    // The copies are decoded in full, and so keep the import busy.
    for copy in 1..2000 {
        std::fs::hard_link(&first, folder.join(format!("{copy}.png"))).unwrap();
    }
    let files = || {
        let decks = desktop.home().join(".local/share/flood/decks");
        let deck = std::fs::read_dir(decks).unwrap().next().unwrap().unwrap();
        std::fs::read_dir(deck.path()).unwrap().count()
    };
    let app = App::launch(&desktop, desktop.flood().arg("--gui").arg(&list));
    app.find("Old · Alone");
    open_decks(&app);
    app.operate("Edit Old");
    app.find("Edit b – 2");
    app.drop_file(&folder);
    app.find("Cancel").activate();
    app.find("Cancelled. Nothing is added.");
    app.drop_file(&folder);
    app.find("Cancel");
    wait_until_eq(files, 2);
    desktop
        .command("kill")
        .args(["-KILL", &app.id().to_string()])
        .status()
        .unwrap();
    drop(app);

    let app = desktop.open();
    open_decks(&app);
    app.operate("Edit Old");
    app.find("Edit b – 2");
    assert!(app.shows("2 pairs") && files() == 1);
}
