//! About and Preferences under quick hands, and drop-down lists by keys.

use crate::harness::{App, Desktop, Place, wait_until_eq};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn open_about(app: &App) {
    app.choose_from_menu("About Flood");
    app.enter("About Flood");
}

/// libadwaita 1.2 would free the second toast in the middle of its animation.
#[test]
fn about_survives_two_copies_of_the_version_and_two_quick_escapes() {
    let desktop = Desktop::new();
    desktop.set_gtk_setting("gtk-enable-animations=true");
    let app = desktop.open_poisoned();
    open_about(&app);
    let version = app.center(&app.find(VERSION));
    app.click_at(&[version, version]);
    assert_eq!(desktop.clipboard(), VERSION);
    app.find_starting("Copied");
    app.keys("Escape Escape");
    // Where there are toasts, Escape has only dismissed those.
    if desktop.has_window("About Flood") {
        app.keys("Escape");
    }
    app.leave_dialog();
    app.set_up("load 3x2:012012,2");
    app.find("2 moves left");
}

/// libadwaita 1.9 would look at the closed window for its first visit to the Legal page.
#[test]
fn about_and_preferences_survive_quick_keys_and_closing_in_mid_animation() {
    let desktop = Desktop::new();
    desktop.set_gtk_setting("gtk-enable-animations=true");
    let app = desktop.open_poisoned();
    for keys in [
        "Return Return Tab Return alt+Left Tab Return ctrl+w",
        "alt+l Escape alt+d alt+Left alt+l Tab ctrl+a ctrl+w",
    ] {
        open_about(&app);
        app.keys(keys);
        app.leave_dialog();
    }
    // Each change of a setting reaches whatever an earlier window has left behind.
    for keys in ["Return Down Return", "Tab Tab space ctrl+f a", "Return"] {
        app.visit(Place::Preferences);
        let dialog = desktop.window("Preferences");
        app.keys_without_waiting(keys);
        desktop.ask_to_close(&dialog);
        app.leave_dialog();
    }
    app.set_up("load 3x2:012012,2");
    app.find("2 moves left");
}

#[test]
fn tab_closes_an_open_list_and_moves_on() {
    let app = App::open();
    app.visit(Place::Preferences);
    for (key, next) in [
        ("Tab", "Marks on Cells: None"),
        ("shift+Tab", "Palette: Soft"),
    ] {
        app.keys("Return");
        wait_until_eq(|| app.shows("Bright") || app.shows("Symbols"), true);
        app.keys(key);
        wait_until_eq(|| app.focused(), next);
        assert!(!app.shows("Bright") && !app.shows("Symbols"));
    }
}

#[test]
fn enter_or_space_opens_a_list_before_its_dialog_is_first_drawn() {
    let app = App::open();
    for key in ["Return", "space"] {
        app.keys(&format!("ctrl+comma {key}"));
        // Moving the focus to the dialog would close the list.
        let dialog = app.desktop.window("Preferences");
        app.look_at(&dialog, "Preferences");
        app.find("No white or black");
        // A key stops the tooltip's timer, which in GTK 4.8 would outlive the list and complain.
        app.keys("Down");
        app.desktop.ask_to_close(&dialog);
        app.leave_dialog();
    }
}

#[test]
fn enter_on_a_forms_list_opens_it_and_deals_nothing() {
    let app = App::open();
    app.visit(Place::CustomGame);
    let is_on_list = || {
        app.keys("Tab");
        app.focused().starts_with("Level")
    };
    wait_until_eq(is_on_list, true);
    app.keys("Return");
    app.find_starting("Relaxed");
    app.keys("Home Return");
    app.find_starting("Level: Relaxed");
}

#[test]
fn a_new_palette_leaves_the_focus_where_it_was() {
    let app = App::open();
    app.set_up("load 3x2:012012,5");
    app.keys("Right");
    app.choose_from_menu("Preferences");
    app.enter("Preferences");
    app.keys("Return");
    app.find("Bright");
    app.keys("Down Return");
    app.find("Palette: Bright");
    app.keys("Escape");
    app.leave_dialog();
    wait_until_eq(|| app.focused(), "row 0, column 1, Black");

    app.keys("Tab");
    let color = app.focused();
    assert!(
        ["White", "Black", "Red"].contains(&color.as_str()),
        "{color}"
    );
    app.turn_on("Palette for Colour Blindness");
    wait_until_eq(|| app.focused(), color);
}
