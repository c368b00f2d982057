//! The window's shape: the ways up and down, the focus, the sizes, and the words that a player reads.

use crate::harness::{App, Desktop, Node, Place, wait_for, wait_until_eq};
use crate::itinerary::{CONCENTRATION, ENGLISH, FLOOD_IT, Itinerary, Stop};
use crate::translation::{german, open_in_german};

/// With a check mark, plain, and with a radio mark.
pub const MENU_ITEMS: [u32; 3] = [8, 35, 45];

#[track_caller]
fn expect_focus(app: &App, stop: &Stop) {
    wait_for(|| {
        let focus = app.focused();
        // Home's first offer is the unfinished game, if there is one.
        let goes_on = stop.up.is_none() && focus.starts_with("Continue");
        let is_right = !focus.is_empty()
            && (focus.starts_with(stop.focus) || focus.ends_with(stop.focus) || goes_on);
        is_right
            .then_some(())
            .ok_or(format!("{}: the focus is on {focus:?}", stop.name))
    });
}

fn goes_up_one_level(page: &Itinerary) {
    let app = App::open();
    page.begin(&app);
    for stop in page.stops {
        let (button, above) = stop.up.unwrap_or(("", stop.name));
        let above = page.stop(above);
        for by_key in [true, false] {
            page.go_to(&app, stop, ENGLISH);
            expect_focus(&app, stop);
            assert_eq!(app.desktop.windows().len(), 1, "{}", stop.name);
            match stop.up {
                Some(_) if !by_key => app.click(button),
                _ => app.keys("Escape"),
            }
            app.find(above.sign);
            assert_eq!(app.shows(stop.sign), stop.up.is_none(), "{}", stop.name);
            assert_eq!(app.is_at_home(), above.up.is_none(), "{}", stop.name);
            expect_focus(&app, above);
        }
    }
}

#[test]
fn escape_and_the_back_button_go_up_one_level_in_flood_it() {
    goes_up_one_level(&FLOOD_IT);
}

#[test]
fn escape_and_the_back_button_go_up_one_level_in_concentration() {
    goes_up_one_level(&CONCENTRATION);
}

#[test]
fn a_tool_that_has_the_focus_leaves_the_header_without_a_complaint() {
    let app = App::open();
    for (game, tool) in [
        ("load 4x2:01230123 switch 1", "Undo"),
        ("play concentration deal 2x2", "Decks"),
    ] {
        for leave in ["ctrl+m", "Return"] {
            app.set_up(game);
            let press = || {
                app.keys("shift+Tab");
                app.focused()
            };
            wait_until_eq(press, tool);
            app.keys(leave);
            app.set_up(game);
            assert!(!app.has_complained(), "{tool}, {leave}");
        }
    }
}

#[test]
fn escape_leaves_the_entry_then_a_pause_then_the_game() {
    let app = App::open();
    app.set_up("play concentration\ndeal 2x2 seed=1\nflip 0 0");
    app.keys("ctrl+p ctrl+l Escape");
    app.find("Paused");
    wait_until_eq(|| app.focused(), "Resume");
    app.keys("Escape");
    wait_until_eq(|| app.focused().starts_with("row "), true);
    assert!(!app.shows("Paused"));
    app.keys("Escape");
    assert!(app.is_at_home());
}

#[test]
fn a_puzzle_from_the_map_leads_back_to_the_map() {
    let app = App::open();
    app.visit(Place::Puzzles);
    app.click("Puzzle 4, not won yet");
    app.find_starting("Puzzle 4 ·");
    app.keys("Escape");
    app.find("Puzzle 100, not won yet");
    app.keys("Escape");
    assert!(app.is_at_home());
}

#[test]
fn a_typed_or_pasted_game_brings_its_board_from_any_screen() {
    let app = App::open();
    for (page, line, sign) in [
        (FLOOD_IT, "load 2x2:0123,5", "5 moves left"),
        (CONCENTRATION, "deal 3x2 players=human", "3 pairs left"),
    ] {
        page.begin(&app);
        for stop in page.stops.iter().filter(|stop| stop.scrolls) {
            page.go_to(&app, stop, ENGLISH);
            app.set_up(line);
            app.find(sign);
            page.go_to(&app, stop, ENGLISH);
            // The way to a stop may copy something.
            app.desktop.set_clipboard("3x2:012012,7");
            app.keys("ctrl+v");
            app.find("7 moves left");
            wait_until_eq(|| app.focused(), "row 0, column 0, White");
            app.keys(page.key);
        }
    }
}

fn is_iso_date(word: &str) -> bool {
    let digits = word.trim_matches(|letter: char| !letter.is_ascii_digit());
    digits.len() == 10 && digits.parse::<jiff::civil::Date>().is_ok()
}

#[track_caller]
fn expect_plain_words(app: &App, place: &str) {
    for (node, name) in app
        .named_nodes()
        .into_iter()
        .filter(|(_, name)| !name.starts_with("row "))
    {
        let text = format!("{name} {}", node.description()).to_lowercase();
        let has_jargon = ["solver", "(optimal)", "proven"]
            .iter()
            .any(|word| text.contains(word));
        assert!(
            !has_jargon && !text.split(' ').any(is_iso_date),
            "{place}: {text}"
        );
    }
}

#[test]
fn every_place_has_a_short_menu_and_plain_words() {
    assert!(is_iso_date("(2026-12-26)") && !is_iso_date("14×14"));
    let app = App::open();
    for page in [FLOOD_IT, CONCENTRATION] {
        page.begin(&app);
        for stop in page.stops {
            page.go_to(&app, stop, ENGLISH);
            expect_plain_words(&app, stop.name);
            assert!(!app.shows("Start a Game"), "{}", stop.name);
            app.operate("Main Menu");
            app.find("About Flood");
            let is_item = |node: &&Node| MENU_ITEMS.contains(&node.role_number());
            let items = app.nodes().iter().filter(is_item).count();
            assert!((4..=8).contains(&items), "{}: {items}", stop.name);
            app.keys("Escape");
        }
    }
}

#[test]
fn a_hint_and_the_forms_have_plain_words() {
    let app = App::open();
    app.set_up("load 3x3:011222111,4");
    app.click("Hint");
    app.click("Show Move");
    app.find_containing("finishes its colour");
    expect_plain_words(&app, "a hint");
    for form in [Place::CustomGame, Place::DuelForm, Place::Preferences] {
        app.visit(form);
        expect_plain_words(&app, &format!("{form:?}"));
        app.keys("Escape");
        app.leave_dialog();
    }
}

#[test]
fn the_default_board_is_500_pixels_in_the_default_window() {
    let app = App::open();
    app.resize(920, 640);
    let (left, top, ..) = app.tile(0, 0).extents();
    let (x, y, width, height) = app.tile(13, 13).extents();
    let size = (x + width - left, y + height - top);
    assert!(size.0 >= 500 && size.1 >= 500, "{size:?}");
}

type Extents = (i32, i32, i32, i32);

/// Every control but the tiles, with its name and its place.
fn controls(app: &App) -> Vec<(String, Extents)> {
    let nodes = app.named_nodes().into_iter();
    let controls = nodes.filter(|(node, name)| !name.starts_with("row ") && node.is_control());
    let placed = controls.map(|(node, name)| (name, node.extents()));
    placed.filter(|(_, place)| place.2 > 0).collect()
}

/// Does each deed, and then finds every control that is still there in its old place.
fn nothing_moves(app: &App, deeds: &[(&str, &str)]) {
    let before = controls(app);
    for (deed, sign) in deeds {
        match deed.strip_prefix("keys ") {
            Some(keys) => app.keys(keys),
            None => app.set_up(deed),
        }
        app.find_containing(sign);
        app.settle();
        let mut after = controls(app);
        // A message may bring an Undo of its own.
        after.retain(|(name, _)| before.iter().any(|(old, _)| old == name));
        let mut seen = Vec::new();
        after.retain(|(name, _)| {
            seen.push(name.clone());
            name != "Undo" || seen.iter().filter(|it| *it == name).count() == 1
        });
        assert!(after.len() > 5, "{after:?}");
        for control in &after {
            assert!(
                before.contains(control),
                "after {deed:?}, {control:?} is not in {before:?}"
            );
        }
    }
}

#[test]
fn no_control_moves_on_a_deal_a_hint_or_a_new_label() {
    let app = App::open();
    for (width, height) in [(920, 640), (360, 640), (720, 360)] {
        app.resize(width, height);
        app.set_up("play flood\nload 5x2:0123401234,100");
        app.find("100 moves left");
        nothing_moves(
            &app,
            &[
                ("keys ctrl+h", "Black"),
                ("keys 1", "99 moves left"),
                ("load 2x9:010123234401012323,1", "1 move left"),
                ("deal 8 colors=5 seed=1", "8×8"),
                ("daily 2026-02-11", "February"),
            ],
        );
        app.set_up("play concentration\ndeal 2x2 players=human seed=1");
        app.find("2 pairs left");
        nothing_moves(
            &app,
            &[
                ("flip 0 0 flip 1 0", "1 pair left"),
                ("deal 13x8 players=human seed=1", "52 pairs left"),
                ("deal 2x6 players=human seed=1", "6 pairs left"),
            ],
        );
    }
}

fn fits_in_german(size: (i32, i32)) {
    let app = open_in_german(&Desktop::new());
    app.resize(size.0, size.1);
    for page in [FLOOD_IT, CONCENTRATION] {
        page.begin(&app);
        for stop in page.stops {
            page.go_to(&app, stop, german);
            assert_eq!(app.size(), size, "{}", stop.name);
            for (name, (x, y, width, height)) in controls(&app) {
                // GTK 4.22 reports a widget's area as moved by its padding.
                let least = if app.gtk_minor_version() > 8 { -12 } else { 0 };
                let fits = x >= least
                    && x + width <= size.0
                    && (stop.scrolls || y >= least && y + height <= size.1);
                assert!(
                    fits,
                    "{}: {name} is at {:?}",
                    stop.name,
                    (x, y, width, height)
                );
            }
        }
    }
}

#[test]
fn every_place_fits_a_phone_in_german() {
    fits_in_german((360, 640));
}

#[test]
fn every_place_fits_a_phone_on_its_side_in_german() {
    fits_in_german((720, 360));
}
