//! Playing Flood It.

use crate::harness::{App, wait_until_eq};

/// White, black and red stripes, which take two moves.
const STRIPES: &str = "load 3x2:012012,2";

#[test]
fn it_opens_on_a_board_that_can_be_played_at_once() {
    let app = App::open();
    let cells = app.tiles();
    assert_eq!(cells.len(), 14 * 14);
    let other = ["White", "Black"]
        .iter()
        .position(|name| *name != cells[0])
        .unwrap();
    app.keys(&other.to_string());
    wait_until_eq(|| app.tiles()[0].clone(), ["White", "Black"][other]);
}

#[test]
fn clicks_win_and_lose() {
    let app = App::open();
    app.set_up(STRIPES);
    app.find("2 moves left");
    app.click("row 1, column 1, Black");
    app.find("1 move left");
    app.click("Red");
    app.find("Won");
    assert_eq!(app.tiles(), ["Red"; 6]);

    app.set_up(STRIPES);
    app.click("Red");
    app.click("row 0, column 1, Black");
    app.find("Lost");
    assert_eq!(
        app.tiles(),
        ["Black", "Black", "Red", "Black", "Black", "Red"]
    );
}
