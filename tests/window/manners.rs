//! What a desktop expects of any program: an icon, private folders, and whole pastes.

use std::os::unix::fs::PermissionsExt;

use crate::harness::{App, Desktop, wait_until_eq};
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
    quit(app);
    assert!(!desktop.home().join("relative/flood").exists());
    for folder in [".local/share/flood", ".config/flood"] {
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
