//! Placing the ring, in a game whose start is the player's choice.

use crate::harness::{App, Desktop, Listener, wait_until_eq};

const STRIPES: &str = "load 5x2@choose:0121001210,4";

#[test]
fn pointing_previews_a_group_and_a_click_places_the_ring() {
    let app = App::open();
    app.set_up(STRIPES);
    app.find("Place the Ring");
    let [top, bottom] = [0, 1].map(|row| app.center(&app.tile(row, 2)));
    // The left edge of the group's lower cell, which the pointer does not touch.
    let edge = (bottom.0 - app.tile(1, 2).extents().2 / 2, bottom.1);
    let is_outlined = || {
        app.screenshot()
            .pixel(edge.0, edge.1)
            .iter()
            .all(|&part| part < 80)
    };
    assert!(!is_outlined());
    app.point_at(top);
    wait_until_eq(is_outlined, true);
    app.point_at(app.center(&app.tile(0, 4)));
    wait_until_eq(is_outlined, false);

    app.click_at(&[top]);
    app.find("4 moves left");
    app.keys("1 0");
    app.find("Perfect in 2");
}

#[test]
fn a_screen_reader_is_told_what_to_do_and_keys_place_the_ring() {
    let desktop = Desktop::new();
    let listener = Listener::orca_50(&desktop);
    let app = desktop.open();
    app.set_up("deal 5 start=choose seed=1");
    app.keys("ctrl+n");
    wait_until_eq(
        || {
            listener
                .heard("go to a cell with the arrow keys")
                .is_empty()
        },
        false,
    );

    app.set_up(STRIPES);
    app.keys("Home Prior Right Right");
    wait_until_eq(|| app.focused(), "row 0, column 2, Red, group of 2 cells");
    app.keys("Return");
    wait_until_eq(|| listener.heard("The ring is in row 0, column 2").len(), 1);
    app.find("4 moves left");
}

#[test]
fn the_review_opens_on_a_poor_start_and_plays_on_from_before_it() {
    let app = App::open();
    app.set_up(&format!(
        "{STRIPES}\nplace 0 0 switch 1 switch 2 switch 1 switch 0"
    ));
    app.click("Review");
    app.find("The start cost 2 moves");
    app.find("From the dashed group, the best finish is 2.");
    app.keys("Right");
    app.find("Move 1 of 4");
    app.keys("Left");
    app.click("Play From Here");
    app.find("Place the Ring");
}
