//! Flood It's home.

use crate::harness::{App, Daily, Place, wait_until_eq};

const DAILY: &str = "Play Today’s Daily";
/// Red and then Black wins.
const SHORT_GAME: &str = "load 3x3:011222111,5";

fn restart(mut app: App) -> App {
    let desktop = app.desktop.clone();
    app.keys("ctrl+q");
    assert!(app.wait_for_exit().success());
    drop(app);
    desktop.open()
}

fn wait_for_cells(app: &App, count: usize) {
    wait_until_eq(|| app.tiles().len(), count);
}

#[test]
fn one_click_starts_each_way_to_play() {
    let app = App::open();
    for (card, name) in [
        ("Puzzles", "Puzzle 1"),
        (DAILY, &Daily::today().name),
        ("Draw a Board", "Editor"),
        ("Free Play", "14×14 · Normal"),
    ] {
        app.go_home();
        app.click(card);
        wait_until_eq(|| app.is_at_home(), false);
        app.find_containing(name);
    }
}

#[test]
fn a_drawing_starts_blank_even_during_a_classic_game() {
    let app = App::open();
    app.set_up(&format!("{SHORT_GAME}\ngame 5\nswitch 2"));
    app.start("Draw a Board");
    wait_until_eq(|| app.tiles(), vec!["White"; 100]);
}

#[test]
fn an_option_deals_nothing_and_the_next_click_uses_it() {
    let app = App::open();
    app.set_up(&format!("{SHORT_GAME}\nswitch 2"));
    app.go_home();
    app.click("Small");
    app.click("Level: Normal");
    app.activate("Relaxed");
    app.find("Level: Relaxed");
    app.click("With a Friend");
    app.find("Player 1 against Player 2");
    app.click("Continue");
    wait_for_cells(&app, 9);

    let app = restart(app);
    app.go_home();
    app.find("8×8 · 5 colours");
    app.click("Free Play");
    wait_for_cells(&app, 64);
    app.go_home();
    app.find("Level: Relaxed");
}

#[test]
fn a_duel_starts_in_one_click_with_the_last_choices_and_names() {
    let app = App::open();
    app.go_home();
    app.click("With a Friend");
    app.visit(Place::DuelForm);
    app.find("Name of player 1").set_text("Ann");
    app.find("Name of player 2").set_text("Ben");
    app.click("Name of player 2");
    app.keys("Tab 4 Tab 4");
    app.click("Deal");
    app.leave_dialog();
    wait_for_cells(&app, 16);

    app.set_up(SHORT_GAME);
    app.go_home();
    app.find("Ann against Ben");
    app.click("Duel");
    wait_for_cells(&app, 16);
    app.find_starting("Ann");

    app.go_home();
    app.click("Computer");
    app.find("Against Casual");
}

#[test]
fn the_focus_is_on_the_obvious_next_thing_and_tab_reaches_every_way() {
    let app = App::open();
    app.go_home();
    wait_until_eq(|| app.focused(), DAILY);
    for name in [
        "Puzzles",
        "All Puzzles",
        "Free Play",
        "Custom Game",
        "Small",
        "Medium",
        "Large",
        "Level: Normal",
        "Duel",
        "Custom Duel",
        "Computer",
        "With a Friend",
        "Computer: Casual",
        "Draw a Board",
        "Practice",
        "Progress",
    ] {
        app.keys("Tab");
        wait_until_eq(|| app.focused(), name);
    }

    app.set_up(&format!("{SHORT_GAME}\nswitch 2"));
    app.keys("Escape");
    wait_until_eq(|| app.focused(), "Continue");
    app.keys("Return 1");
    app.find("Perfect in 2");
    app.go_home();
    wait_until_eq(|| app.focused(), DAILY);
    assert!(!app.shows("Continue"));
}

#[test]
fn the_home_button_tells_of_the_daily_until_it_is_done() {
    let app = App::open();
    wait_until_eq(
        || app.find("Home").description(),
        "Today’s daily is waiting",
    );
    app.set_up(SHORT_GAME);
    app.start(DAILY);
    wait_for_cells(&app, Daily::today().cells);
    // Whatever its first colour, this leaves the flood Black after a move or two.
    app.set_up("switch 0\nswitch 1");
    app.go_home();
    wait_until_eq(|| app.focused(), "Continue Today’s Daily");
    app.keys("Return");
    // Two colours in turn use up the moves.
    app.set_up(&"switch 0 switch 1 ".repeat(20));
    app.find("Try Again");
    wait_until_eq(
        || app.find("Home").description() == "Today’s daily is waiting",
        false,
    );
    app.go_home();
    app.find("Result of Today’s Daily");
    app.find_starting("1 day");
    wait_until_eq(|| app.focused(), "Puzzles");
}

#[test]
fn the_first_launch_shows_a_board_and_later_ones_the_unfinished_game_or_home() {
    let app = App::open();
    wait_for_cells(&app, 196);
    app.set_up(&format!("{SHORT_GAME}\nswitch 2"));

    let app = restart(app);
    wait_for_cells(&app, 9);
    app.keys("1");
    app.find("Perfect in 2");

    let app = restart(app);
    wait_until_eq(|| app.focused(), DAILY);
}

#[test]
fn home_fits_the_usual_window() {
    let app = App::open();
    app.resize(920, 640);
    app.set_up(&format!("{SHORT_GAME}\nswitch 2"));
    app.visit(Place::Home);
    app.find("Continue");
    for name in ["Continue", DAILY, "Puzzles", "Progress"] {
        let (_, top, _, height) = app.find_laid_out(name).extents();
        assert!(top > 46 && top + height <= 600, "{name}: {top} + {height}");
    }
}
