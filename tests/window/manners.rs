//! What a desktop expects of any program: an icon, private folders, and whole pastes.

use std::os::unix::fs::PermissionsExt;

use crate::concentration_decks::{add_photo, create_deck};
use crate::harness::{App, Desktop, Place, wait_until_eq};
use crate::saving_files::quit;

#[test]
fn the_window_has_its_icon_without_being_installed() {
    let app = App::open();
    let window = app.desktop.window("Flood");
    let has_icon = || app.desktop.property(&window, "_NET_WM_ICON").len() > 16 * 16 * 4;
    wait_until_eq(has_icon, true);
}

#[test]
fn relative_base_folders_are_ignored_and_floods_own_are_private() {
    let desktop = Desktop::new();
    let mut flood = desktop.flood();
    for variable in ["XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
        flood.env(variable, "relative");
    }
    let app = App::launch(&desktop, flood.arg("--gui"));
    app.set_up("load 3x2:012012,7 switch 1\nplay concentration");
    app.find("row 0, column 0, face down");
    let photo = desktop.home().join("photo.png");
    image::RgbImage::new(4, 4).save(&photo).unwrap();
    create_deck(&app);
    add_photo(&app, &photo);
    app.find_containing("Added 1 pair.");
    quit(app);
    assert!(!desktop.home().join("relative/flood").exists());
    for folder in [
        ".local/share/flood",
        ".local/share/flood/decks",
        ".config/flood",
    ] {
        let folder = desktop.home().join(folder).metadata().expect(folder);
        assert_eq!(folder.permissions().mode() & 0o777, 0o700);
    }
}

#[test]
fn a_pasted_line_longer_than_an_entry_holds_runs_whole() {
    let app = App::open();
    let gap = " ".repeat(70_000);
    app.desktop
        .set_clipboard(&format!("load 3x2:012012,7{gap}switch 1"));
    app.keys("ctrl+l ctrl+v");
    app.find("6 moves left");
}

#[test]
fn a_list_that_is_scrolled_away_comes_into_sight_before_it_opens() {
    let app = App::open();
    app.resize(720, 360);
    app.visit(Place::Preferences);
    let row = app.find("Palette: Soft");
    wait_until_eq(|| app.focused(), "Palette: Soft");
    app.point_at((20, 200));
    let wheel = |script: &str| app.desktop.xdotool(&Vec::from_iter(script.split(' ')));
    wheel("click --repeat 30 --delay 2 5").unwrap();
    wait_until_eq(|| row.extents().1 < -200, true);
    // Enter comes while the page bounces at its end, which begins 50 ms after the last notch.
    wheel("click --repeat 5 --delay 2 5 sleep 0.1 key Return").unwrap();
    app.settle();
    app.find("No white or black");
    assert!(row.extents().1 > 0);
}

#[test]
fn a_page_holds_still_while_keys_move_down_its_open_list() {
    let app = App::open();
    app.visit(Place::Preferences);
    app.resize(480, 230);
    // The list of this row reaches below the page.
    app.keys("Tab");
    let place = app.find("Palette: Soft").extents();
    app.keys("Return");
    app.find("Symbols");
    app.keys("Down End Return");
    app.find("Marks on Cells: Symbols");
    assert_eq!(app.find("Palette: Soft").extents(), place);
}
