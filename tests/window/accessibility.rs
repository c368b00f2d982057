//! Every page and dialog, as a screen reader and a keyboard meet it.

use crate::harness::{App, CONTROLS, Desktop, Node, State, wait_for, wait_until_eq};
use crate::saving_files::FLOOD;

/// With a check mark, plain, and with a radio mark.
const MENU_ITEMS: [u32; 3] = [8, 35, 45];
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

/// The controls in the window that can be used now, once all that shows is fitly named.
#[track_caller]
fn controls(app: &App) -> Vec<Node> {
    wait_for(|| {
        let mut controls = Vec::new();
        for (node, name) in app.named_nodes() {
            let role = node.role_number();
            let is_control = CONTROLS.contains(&role);
            if name.split(' ').any(is_type_name)
                || name.contains('_')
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

/// Checks the names, and that Tab goes round all the controls but the tiles, which have one stop.
#[track_caller]
fn walk(app: &App) {
    let controls = controls(app);
    let stops = tour(app, "Tab");
    for stop in &stops {
        assert_ne!(stop.name(), "", "a {} has no name", stop.role());
    }
    let is_tile = |node: &Node| node.name().starts_with("row ");
    for control in &controls {
        // A menu button or a drop-down list leaves the focus to a button inside it.
        let reached = stops.contains(control)
            || control.children().iter().any(|part| stops.contains(part))
            || is_tile(control) && stops.iter().any(is_tile);
        // A message dialog holds its buttons twice, in a row and in a column, and shows one set.
        let is_spare =
            || control.extents().2 == 0 && stops.iter().any(|stop| stop.name() == control.name());
        assert!(
            reached || is_spare(),
            "Tab never reaches {:?}",
            control.name()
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
    app.keys("Escape F10");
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

#[test]
fn flood_it_in_play_after_a_loss_and_in_the_editor() {
    let app = open_on("load 3x2:012211,2\npar\ncode\n");
    app.find("Log");
    walk(&app);
    app.keys("Escape 2 1");
    app.find("Review 1 Mistake");
    assert!(!app.shows("Log"));
    walk(&app);
    app.activate("Review 1 Mistake");
    app.find("Play From Here");
    walk(&app);

    choose(&app, "Records");
    app.enter("Records");
    app.find("Kind of Game");
    walk_dialog(&app, "Records");
    choose(&app, "History");
    app.enter("History");
    app.activate("Clear History…");
    walk_dialog(&app, "Clear History");
    walk_dialog(&app, "History");

    choose(&app, "Edit This Board");
    app.find("Editor");
    walk(&app);
    app.activate("Size…");
    walk_dialog(&app, "Board");
}

#[test]
fn flood_it_after_a_flawless_win() {
    let app = open_on("load 2x2:0111,3\nswitch 1\n");
    app.find("Perfect in 1");
    walk(&app);
}

#[test]
fn concentration_in_play_paused_and_over() {
    let app = open_on("play concentration\ndeal 2x2 seed=1\n");
    app.find("2 pairs left");
    walk(&app);
    app.keys("ctrl+p");
    app.find("Paused");
    walk(&app);
    app.find("Command").set_text("deal 2x2 players=master\n");
    app.find_starting("Cleared in");
    let review = app.find("Review");
    walk(&app);
    review.activate();
    app.find_starting("Turn 1 of");
    walk(&app);
    app.keys("ctrl+d");
    walk_dialog(&app, "Decks");
}

#[test]
fn a_duel_its_result_and_its_review() {
    let app = open_on("duel 4x4:0123123023013012 players=human,human\n");
    app.find("Player 1’s turn");
    walk(&app);
    app.find("Command")
        .set_text("duel 4x4:0123123023013012 players=master,master\n");
    let review = app.find("Review");
    wait_until_eq(|| review.is(State::Sensitive), true);
    walk(&app);
    review.activate();
    app.find("Play From Here");
    walk(&app);
}

#[test]
fn the_dialogs_of_the_new_menu() {
    let app = open_on("load 3x2:012211\nswitch 2 switch 1 switch 2\n");
    app.find("Review 1 Mistake");
    for (item, title) in [("Duel…", "Duel"), ("Practise Mistakes…", "Practice")] {
        app.start(item);
        walk_dialog(&app, title);
    }
    // In these the arrows move among the tiles, which are too many for Tab.
    for (item, title) in [
        ("Puzzles…", "Puzzles"),
        ("Past Dailies", "Dailies of Flood It"),
    ] {
        app.start(item);
        app.enter(title);
        assert!(controls(&app).len() > 2);
        app.keys("Escape");
        app.leave_dialog();
    }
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
    choose(&app, "Records");
    walk_dialog(&app, "Records");
}

#[test]
fn the_about_window() {
    let app = open_on("load 3x2:012012,2\n");
    app.find("2 moves left");
    choose(&app, "About Flood");
    app.enter("About Flood");
    app.find_containing("CC BY 4.0");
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

    for (menu, item) in [("Main Menu", "Preferences"), ("Start a Game", "Daily Deal")] {
        let button = app.find(menu).children().remove(0);
        button.activate();
        app.find(item);
        let mut items = controls(&app);
        items.retain(|node| MENU_ITEMS.contains(&node.role_number()));
        let stops = tour(&app, "Down");
        assert!(items.len() > 3 && items.iter().all(|item| stops.contains(item)));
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
