//! A short visit to both games, with which the checks in `build-aux/` try each installed copy.

use crate::concentration::{DOWN, GONE};
use crate::harness::{App, wait_until_eq};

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
