//! Every page and dialog, as a screen reader and a keyboard meet it.

use crate::harness::{App, CONTROLS, Desktop, Node, Place, State, wait_for, wait_until_eq};
use crate::itinerary::{CONCENTRATION, ENGLISH, FLOOD_IT, Itinerary};
use crate::places::MENU_ITEMS;
use crate::saving_files::FLOOD;

const RADIO_BUTTON: u32 = 44;
/// Invalid, and unknown.
const NO_ROLE: [u32; 2] = [0, 67];

/// What the window manager's own keys do.
const WINDOW_BUTTONS: [&str; 3] = ["Minimize", "Maximize", "Close"];

/// GTK names an object after its type, such as `GtkStackPage`, if nobody else has named it.
fn is_type_name(word: &str) -> bool {
    ["Gtk", "Adw", "Flood"].iter().any(|prefix| {
        word.strip_prefix(prefix)
            .is_some_and(|rest| rest.starts_with(char::is_uppercase))
    })
}

/// Only the names of crates have underscores of their own.
fn has_stray_mnemonic(name: &str) -> bool {
    name.contains('_') && name != include_str!("../../data/crate-notices.txt")
}

/// The controls in the window that can be used now, once all that shows is fitly named.
#[track_caller]
fn controls(app: &App) -> Vec<Node> {
    wait_for(|| {
        let mut controls = Vec::new();
        for (node, name) in app.named_nodes() {
            let role = node.role_number();
            let is_control = CONTROLS.contains(&role);
            if name.split(' ').any(is_type_name)
                || has_stray_mnemonic(&name)
                || is_control && name.is_empty()
                || NO_ROLE.contains(&role)
            {
                return Err(format!("a {} is named {name:?}", node.role()));
            }
            if is_control && node.is(State::Sensitive) && !WINDOW_BUTTONS.contains(&name.as_str()) {
                controls.push(node);
            }
        }
        Ok(controls)
    })
}

/// The innermost of `nodes` that has the focus. The search begins after `last`, where it mostly ends.
fn focus_among(nodes: &[Node], last: Option<&Node>) -> Option<Node> {
    let after = nodes.iter().position(|node| Some(node) == last);
    let (before, after) = nodes.split_at(after.map_or(0, |index| index + 1));
    let is_focused = |node: &&Node| node.is(State::Focused);
    let from_first = after
        .iter()
        .chain(before)
        .skip_while(|node| !is_focused(node));
    from_first.take_while(is_focused).last().cloned()
}

/// Presses `key` until the focus is back at a place where it has been, and returns those places.
#[track_caller]
fn tour(app: &App, key: &str) -> Vec<Node> {
    let nodes = Node::all_in(State::Focusable, app.nodes());
    let mut stops = vec![wait_for(|| focus_among(&nodes, None).ok_or("no focus"))];
    loop {
        let last = stops.last().unwrap();
        app.keys(key);
        let next = wait_for(|| {
            focus_among(&nodes, Some(last))
                .filter(|focus| focus != last)
                .ok_or_else(|| format!("{key} stays on {:?}", last.name()))
        });
        if stops.contains(&next) {
            assert!(next == stops[0], "{key} never returns from {}", next.name());
            return stops;
        }
        stops.push(next);
    }
}

/// The set that a control belongs to, if Tab stops only once in it and the arrows do the rest.
fn arrow_set(node: &Node) -> Option<&'static str> {
    let name = node.name();
    let has_number = |rest: &str| rest.starts_with(|first: char| first.is_ascii_digit());
    if name.starts_with("row ") {
        Some("tiles")
    } else if name.strip_prefix("Puzzle ").is_some_and(has_number) {
        Some("puzzles")
    } else if has_number(&name) && name.contains(": ") {
        Some("days")
    } else {
        (node.role_number() == RADIO_BUTTON).then_some("radio buttons")
    }
}

/// Checks the names, and that Tab goes round all the controls, or at least into each one's set.
#[track_caller]
fn walk(app: &App) {
    let controls = controls(app);
    let stops = tour(app, "Tab");
    for stop in &stops {
        assert_ne!(stop.name(), "", "a {} has no name", stop.role());
    }
    let sets: Vec<_> = stops.iter().filter_map(arrow_set).collect();
    for control in &controls {
        // A menu button or a drop-down list leaves the focus to a button inside it.
        let reached = stops.contains(control)
            || control.children().iter().any(|part| stops.contains(part))
            || arrow_set(control).is_some_and(|set| sets.contains(&set));
        // A message dialog holds its buttons twice, in a row and in a column, and shows one set.
        let is_spare =
            || control.extents().2 == 0 && stops.iter().any(|stop| stop.name() == control.name());
        assert!(
            reached || is_spare(),
            "Tab never reaches {:?} among {:?}",
            control.name(),
            Node::names(&stops)
        );
    }
}

/// Walks a dialog, and leaves it by Escape.
#[track_caller]
fn walk_dialog(app: &App, title: &str) {
    app.enter(title);
    walk(app);
    app.keys("Escape");
    app.leave_dialog();
}

/// Opens the main menu, goes down to that item, and presses Enter.
fn choose(app: &App, item: &str) {
    app.keys("F10");
    let item = app.find(item);
    let nodes = Node::all_in(State::Focusable, app.nodes());
    let mut last = None;
    loop {
        let focus = wait_for(|| {
            focus_among(&nodes, last.as_ref())
                .filter(|focus| {
                    MENU_ITEMS.contains(&focus.role_number()) && Some(focus) != last.as_ref()
                })
                .ok_or_else(|| {
                    format!(
                        "after {:?} the focus is on {:?}",
                        last.as_ref().map(Node::name),
                        app.focused()
                    )
                })
        });
        if focus == item {
            return app.keys("Return");
        }
        last = Some(focus);
        app.keys("Down");
    }
}

fn open_on(script: &str) -> App {
    let app = App::open();
    // Lines that are put into the entry run as if they had been pasted.
    app.find("Command").set_text(script);
    app
}

fn walk_every_place(page: &Itinerary) {
    let app = App::open();
    page.begin(&app);
    for stop in page.stops {
        println!("{}", stop.name);
        page.go_to(&app, stop, ENGLISH);
        walk(&app);
    }
}

#[test]
fn every_place_of_flood_it() {
    walk_every_place(&FLOOD_IT);
}

#[test]
fn every_place_of_concentration() {
    walk_every_place(&CONCENTRATION);
}

#[test]
fn the_screens_of_a_new_player() {
    let app = App::open();
    for place in [Place::Home, Place::Progress, Place::Practice] {
        app.visit(place);
        walk(&app);
    }
}

#[test]
fn the_log_a_flawless_win_and_a_pause() {
    let app = open_on("load 2x2:0111,3\npar\ncode\n");
    app.find("Log");
    walk(&app);
    app.set_up("switch 1");
    app.find("Perfect in 1");
    assert!(!app.shows("Log"));
    walk(&app);
    app.set_up("play concentration\ndeal 2x2 seed=1");
    app.keys("ctrl+p");
    app.find("Paused");
    walk(&app);
}

#[test]
fn the_dialogs_of_the_places() {
    let app = App::open();
    FLOOD_IT.begin(&app);
    FLOOD_IT.go_to(&app, FLOOD_IT.stop("past games"), ENGLISH);
    app.activate("Clear History…");
    walk_dialog(&app, "Clear History");
    app.set_up("new 3");
    app.activate("Size…");
    walk_dialog(&app, "Board");
    app.visit(Place::DuelForm);
    walk_dialog(&app, "Custom Duel");
}

#[test]
fn the_dialogs_of_each_game() {
    let app = open_on("load 3x2:012012,2\n");
    app.find("2 moves left");
    for (page, game) in [("ctrl+1", "Flood It"), ("ctrl+2", "Concentration")] {
        app.keys(page);
        app.keys("F1");
        walk_dialog(&app, &format!("How to Play {game}"));
        app.keys("ctrl+shift+n");
        walk_dialog(&app, "Custom Game");
    }
    app.keys("ctrl+1 F1");
    app.enter("How to Play Flood It");
    app.click("Strategy");
    app.find_starting("Dead Ends:");
    walk(&app);
}

#[test]
fn the_dialogs_of_the_window() {
    let app = open_on("load 3x2:012012,2\n");
    app.find("2 moves left");
    app.keys("ctrl+comma");
    walk_dialog(&app, "Preferences");
    app.keys("ctrl+question");
    walk_dialog(&app, "Keyboard Shortcuts");
}

#[test]
fn the_about_window() {
    let app = open_on("load 3x2:012012,2\n");
    app.find("2 moves left");
    choose(&app, "About Flood");
    app.enter("About Flood");
    for (page, text) in [
        ("Details", "Flood It and Concentration"),
        ("Legal", "CC BY 4.0"),
    ] {
        app.click(page);
        app.find_containing(text);
        controls(&app);
        app.keys("Escape");
    }
    app.find("Details");
    walk_dialog(&app, "About Flood");
}

#[test]
fn the_notice_of_a_damaged_file() {
    let desktop = Desktop::new();
    let file = desktop.home().join(FLOOD);
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, "?").unwrap();
    let app = desktop.open();
    app.find_starting("A saved file could not be read");
    walk(&app);
}

#[test]
fn the_menus_and_the_legend() {
    let app = open_on("load 3x2:012012,2\n");
    app.find("2 moves left");
    app.keys("question");
    let told = || focus_among(&app.nodes(), None).map(|focus| focus.description());
    let wait_to_hear =
        |part: &str| wait_for(|| told().filter(|text| text.contains(part)).ok_or_else(told));
    wait_to_hear("White: 0. Black: 1.");
    // News waits until the legend has closed.
    app.find("Command").set_text("switch 1\n");
    app.find("1 move left");
    controls(&app);
    wait_to_hear("White: 0. Black: 1.");
    app.keys("Escape");
    wait_to_hear("1 move left");

    for (menu, item) in [
        ("Main Menu", "Preferences"),
        ("3×2 · From a code", "Copy Game Code"),
    ] {
        let button = app.find(menu).children().remove(0);
        button.activate();
        app.find(item);
        let mut items = controls(&app);
        items.retain(|node| MENU_ITEMS.contains(&node.role_number()));
        let stops = tour(&app, "Down");
        assert!(items.len() > 1 && items.iter().all(|item| stops.contains(item)));
        app.keys("Escape");
        wait_until_eq(|| app.shows(item), false);
    }
}

#[test]
fn the_arrows_reach_every_tile() {
    let app = open_on("load 2x2:0123,5\n");
    app.find("5 moves left");
    for (key, tile) in [
        ("Right", "row 0, column 1, Black"),
        ("Down", "row 1, column 1, Green"),
        ("Left", "row 1, column 0, Red"),
        ("Up", "row 0, column 0, White"),
    ] {
        app.keys(key);
        wait_until_eq(|| app.focused(), tile);
    }
}

#[test]
fn the_arrows_move_among_the_days_the_puzzles_and_the_decks() {
    let app = App::open();
    for (page, place, start, keys) in [
        ("ctrl+1", Place::Puzzles, "Puzzle 1,", ["Right", "Left"]),
        ("ctrl+2", Place::Decks, "Playing Cards", ["Down", "Up"]),
        ("ctrl+1", Place::Progress, "", ["Left", "Right"]),
    ] {
        app.keys(page);
        app.visit(place);
        if place == Place::Progress {
            // This month may have only one day so far.
            let today = app.focused();
            app.activate("Previous Month");
            let is_on_day = |name: String| name != today && name.ends_with("Not played");
            wait_until_eq(|| is_on_day(app.focused()), true);
        }
        wait_until_eq(|| app.focused().starts_with(start), true);
        let first = app.focused();
        let moves = keys.map(|key| {
            app.keys(key);
            app.focused()
        });
        assert!(
            moves[0] != moves[1] && moves.contains(&first),
            "{first}: {moves:?}"
        );
    }
}
