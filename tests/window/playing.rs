//! What helps while Flood It is played: the goal, the colours, the zoom and the entry.

use crate::harness::{App, Place, wait_until_eq};

#[test]
fn the_goal_is_told_until_the_first_win_ever() {
    let mut app = App::open();
    app.find_starting("Click a colour next to the ring");
    app.set_up("load 3x2:012012,5");
    app.keys("1 2");
    app.find("Perfect in 2");
    app.keys("ctrl+n");
    app.tile(13, 13);
    app.keys("ctrl+q");
    app.wait_for_exit();
    let app = app.desktop.open();
    app.keys("ctrl+n");
    app.find("14×14 · Normal");
    assert!(!app.shows("First Puzzle"));
}

#[test]
fn a_large_board_zooms_and_the_view_follows_the_cursor() {
    let app = App::open();
    app.set_up("new 90 init 89 89 2 -1 -1 game 5");
    let width = || app.find_starting("row ").extents().2;
    app.click("Zoom In");
    app.keys("ctrl+plus ctrl+plus ctrl+plus ctrl+plus ctrl+plus End Next");
    wait_until_eq(|| width() > 40, true);
    app.click("row 89, column 89, Red");
    app.find("Won");
    app.keys("ctrl+0");
    wait_until_eq(|| width() < 12, true);
}

#[test]
fn the_entry_can_be_hidden_and_its_log_moves_no_board() {
    let app = App::open();
    let before = app.center(&app.tile(13, 13));
    app.command("help");
    wait_until_eq(|| app.find("Log").text().contains("end the program"), true);
    assert_eq!(app.center(&app.tile(13, 13)), before);

    app.keys("Escape");
    app.visit(Place::Preferences);
    app.operate("Command Line");
    app.keys("Escape");
    app.leave_dialog();
    let has_entry = || app.shows("Command");
    wait_until_eq(has_entry, false);
    app.command("load 3x2:012012,5");
    app.find("5 moves left");
    app.keys("Escape");
    wait_until_eq(has_entry, false);
    app.keys("question");
    app.find("Red: 2");
}
