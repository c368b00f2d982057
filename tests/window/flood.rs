//! Playing Flood It.

use crate::colors::{digits, drawn_digits};
use crate::harness::{App, Desktop, Listener, Place, wait_until_eq};

/// White, black and red stripes, which take two moves.
const STRIPES: &str = "load 3x2:012012,2";

/// Black and then red win, but red and then black lose.
const TRAP: &str = "load 3x2:012211,2";

#[test]
fn it_opens_on_a_board_that_can_be_played_at_once() {
    let app = App::open();
    let cells = app.tiles();
    assert_eq!(cells.len(), 14 * 14);
    // At least one of the five takes a cell.
    app.keys("0 1 2 3 4");
    wait_until_eq(|| app.tiles() == cells, false);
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

    app.set_up(TRAP);
    app.click("Red");
    app.click("row 0, column 1, Black");
    app.find("Lost");
    assert_eq!(
        app.tiles(),
        ["Black", "Black", "Red", "Black", "Black", "Black"]
    );
}

#[test]
fn keys_win_and_lose() {
    let app = App::open();
    app.set_up(STRIPES);
    app.keys("Right Down");
    wait_until_eq(|| app.focused(), "row 1, column 1, Black");
    app.keys("Return Right space");
    app.find("Won");

    app.set_up(TRAP);
    app.keys("2 KP_1");
    app.find("Lost");
}

#[test]
fn typed_commands_win_and_lose() {
    let app = App::open();
    app.command("new 2\ninit\n0 0 1 1 1 2\n-1 -1\ngame 2\nswitch 0\nswitch red");
    app.find("Won");
    app.command("init 0 0 1 1 1 3 -1 -1\ngame 1\nswitch 2");
    app.find("Lost");
    assert_eq!(app.tiles(), ["Red", "Red", "Red", "Green"]);
}

#[test]
fn it_is_played_through_accessibility_alone() {
    let app = App::open();
    app.set_up(STRIPES);
    app.activate("row 0, column 1, Black");
    app.find("1 move left");
    app.activate("Red");
    app.find("Won");
    // The description of what has the focus is what a screen reader says.
    wait_until_eq(
        || {
            app.find("New Game")
                .description()
                .contains("0 moves left. Won")
        },
        true,
    );
}

#[test]
fn a_double_click_costs_one_move_and_a_flurry_of_refusals_none() {
    let app = App::open();
    app.set_up("load 3x2:012012,9");
    let cell = app.center(&app.find("row 0, column 1, Black"));
    app.click_at(&[cell; 3]);
    app.find("8 moves left");
    app.keys(&["1", "7"].repeat(20).join(" "));
    app.find_containing("colours go from 0 to 2");
    app.keys("2");
    app.find("Perfect in 2");
}

#[test]
fn a_board_too_large_for_a_button_a_cell_is_still_played_by_key_and_click() {
    let app = App::open();
    app.set_up("new 40 init 0 0 1 39 39 2 -1 -1 game 5");
    app.find("5 moves left");
    app.click_at(&[app.center(&app.find("Board"))]);
    app.find("4 moves left");
    app.keys("End Next");
    wait_until_eq(|| app.focused(), "row 39, column 39, Red");
    app.keys("Return");
    app.find("Won");
}

#[test]
fn moves_faster_than_the_ripple_are_all_played() {
    let desktop = Desktop::new();
    desktop.set_gtk_setting("gtk-enable-animations=true");
    let app = desktop.open();
    let moves: Vec<_> = (1..=30).map(|turn| (turn % 5).to_string()).collect();
    // In a classic game, a move that takes nothing is played too.
    let deal = "deal 20 seed=4 game 99";
    let printed = app
        .desktop
        .text(&format!("{deal}\nswitch {}\ncode", moves.join(" switch ")));
    let lines: Vec<_> = printed.lines().rev().collect();
    let expected = lines[2..22].iter().rev().copied().collect::<String>();

    app.set_up(deal);
    app.find("99 moves left");
    app.keys(&moves.join(" "));
    app.find(lines[1]);
    wait_until_eq(|| digits(&app), expected.as_str());
    wait_until_eq(|| drawn_digits(&app, 20), expected.as_str());
}

#[test]
fn a_hint_rings_the_colour_and_undo_and_redo_step() {
    let desktop = Desktop::new();
    // For Orca 50, the tile that has the focus would keep its name.
    let listener = Listener::orca_43(&desktop);
    let app = desktop.open();
    app.set_up(STRIPES);
    app.click("Hint");
    wait_until_eq(
        || {
            listener
                .heard("2 cells are outlined, from row 0, column 1")
                .len()
        },
        1,
    );
    app.click("Show Move");
    wait_until_eq(|| listener.heard("Black finishes its colour").len(), 1);
    assert_eq!(app.find("Black").description(), "takes 2 of 2 cells");
    assert_eq!(app.find("Red").description(), "takes 0 of 2 cells");
    app.keys("1");
    app.find("1 move left");
    app.click("Undo");
    app.find("2 moves left");
    app.click("Redo");
    app.find("1 move left");
    app.keys("ctrl+z");
    wait_until_eq(|| digits(&app), "012012");
    app.keys("ctrl+shift+z");
    wait_until_eq(|| digits(&app), "112112");
}

fn watch_solution(app: &App) {
    app.choose_from_menu("Watch the Solution");
}

#[test]
fn a_lost_game_can_be_played_on_or_watched() {
    let app = App::open();
    app.set_up(TRAP);
    app.keys("2 1");
    app.click("Play On");
    app.find_containing("uncounted");
    app.keys("2");
    app.find("Flooded");
    app.find_containing("1 move over");
    watch_solution(&app);
    app.find("Solved for You");
    app.click("Result");
    app.find("Flooded");
    app.find_containing("1 move over");
}

#[test]
fn a_solution_that_is_stopped_or_quit_leads_back_to_the_players_game() {
    let desktop = Desktop::new();
    let mut app = desktop.open();
    let deal = app.desktop.text("deal 30 seed=1 code");
    let (board, _) = deal
        .rsplit_once("Code: ")
        .unwrap()
        .1
        .split_once(',')
        .unwrap();
    app.desktop.set_clipboard(&format!("{board},1"));
    app.keys("ctrl+v");
    app.find("1 move left");
    app.keys("0 1 2 3 4");
    app.find("Lost");
    watch_solution(&app);
    app.click("Stop");
    app.click("Result");
    app.find("Lost");
    assert!(!app.names().iter().any(|name| name.contains("put aside")));

    watch_solution(&app);
    app.find_containing("to go");
    app.keys("ctrl+q");
    app.wait_for_exit();
    assert_eq!(
        crate::saving_files::parts(&desktop, "flood")
            .pop()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn the_sign_tells_when_the_game_can_no_longer_be_won() {
    let app = App::open();
    app.set_up("load 4x2:30123211,3");
    app.turn_on("Show Whether I Can Still Win");
    app.keys("0");
    app.find_starting("You can still win");
    app.keys("2");
    app.find_starting("This game can no longer be won");
}

#[test]
fn the_dialog_deals_a_custom_game_and_undo_brings_the_old_one_back() {
    let app = App::open();
    app.set_up(STRIPES);
    app.keys("1 ctrl+shift+n");
    app.enter("Custom Game");
    app.keys("Tab 7 Tab 4 Tab 8");
    app.click("Deal");
    app.leave_dialog();
    app.find("Orange");
    assert_eq!(app.tiles().len(), 7 * 4);
    // Another message interrupts the offer, but does not end it.
    app.keys("ctrl+i");
    app.find_containing("You hold");
    app.find("Unfinished game put aside");
    let mut nodes = app.named_nodes().into_iter();
    let (undo, _) = nodes.rfind(|(_, name)| name.ends_with("Undo")).unwrap();
    app.click_at(&[app.center(&undo)]);
    wait_until_eq(|| digits(&app), "112112");
    app.keys("ctrl+n");
    wait_until_eq(|| app.tiles().len(), 7 * 4);
}

#[test]
fn codes_are_copied_and_pasted() {
    let app = App::open();
    app.desktop.set_clipboard("Code: 3x2:012\n012,2\n");
    app.keys("ctrl+v");
    wait_until_eq(|| digits(&app), "012012");
    app.desktop.set_clipboard("<b>no code");
    app.keys("ctrl+v");
    app.find_starting("Cannot paste: that is not a game code");
    assert_eq!(digits(&app), "012012");
    app.keys("1 ctrl+c");
    wait_until_eq(|| app.desktop.clipboard(), "3x2:012012,2");
}

#[test]
fn the_editors_dialog_keeps_a_board_that_is_larger_than_any_deal() {
    let app = App::open();
    app.set_up("new 120");
    app.click("Size…");
    app.enter("Board");
    app.keys("Tab Tab Tab 8 Return");
    app.leave_dialog();
    app.find("Orange");
    app.leave_entry();
    app.keys("End Next");
    wait_until_eq(|| app.focused(), "row 119, column 119, White");
    app.keys("Return");
    app.click("Play");
    app.find("0 moves made");
}

#[test]
fn the_editor_paints_saves_opens_and_plays() {
    let app = App::open();
    app.set_up("new 3");
    app.find("Editor");
    app.click("Green");
    app.drag(app.center(&app.tile(0, 1)), app.center(&app.tile(2, 1)));
    app.keys("4 End Next Return");
    wait_until_eq(|| digits(&app), "030030034");
    app.click("Undo");
    app.keys("ctrl+z");
    wait_until_eq(|| digits(&app), "000000000");
    app.keys("ctrl+shift+z");
    wait_until_eq(|| digits(&app), "030030030");
    app.keys("ctrl+shift+z");
    wait_until_eq(|| digits(&app), "030030034");
    app.click("Clear");
    wait_until_eq(|| digits(&app), "000000000");
    app.keys("ctrl+z");
    wait_until_eq(|| digits(&app), "030030034");
    app.find("Par 3");

    let file = app.desktop.home().join("mine.txt");
    let choose = |button: &str| {
        // A Return too many then does no harm.
        app.keys("ctrl+l");
        app.keys(if button == "Open Board" {
            "ctrl+o"
        } else {
            "ctrl+s"
        });
        app.choose_file(button, &file);
        app.keys("Escape");
    };
    choose("Save Board");
    app.find("Saved as mine.txt");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "030\n030\n034\n");

    app.set_up("new 5");
    wait_until_eq(|| app.tiles().len(), 25);
    app.find("Painted board put aside");
    choose("Open Board");
    wait_until_eq(|| digits(&app), "030030034");
    app.click("Play");
    app.find("4 moves left");
    app.keys("3 0 4");
    app.find("Won");
}

#[test]
fn the_dialog_chooses_the_start_of_a_deal_and_of_the_editors_board() {
    let app = App::open();
    let choose_start = |opener: &str, keys: &str, confirm: &str| {
        app.keys(&format!("Tab Tab Tab Tab {opener}"));
        app.find("Bottom right");
        app.keys(keys);
        wait_until_eq(|| app.shows("Bottom left"), false);
        app.click(confirm);
        app.leave_dialog();
    };
    app.visit(Place::CustomGame);
    // On a drop-down, Enter opens the list and does not press the default button.
    choose_start("Return", "End Up Return", "Deal");
    app.find_containing("Normal · Centre");
    app.keys("ctrl+c");
    wait_until_eq(
        || app.desktop.clipboard().starts_with("14x14@center:"),
        true,
    );

    app.set_up("new 3 init 0 2 1 0 1 2 -1 -1");
    app.click("Size…");
    app.enter("Board");
    choose_start("space", "Down Return", "Apply");
    app.click("Play");
    app.find_containing("Top right");
    app.keys("2");
    wait_until_eq(|| digits(&app), "022000000");
}

#[test]
fn leaving_the_editor_or_the_solution_leads_back_to_the_game() {
    let app = App::open();
    app.set_up(STRIPES);
    app.keys("1");
    app.find("1 move left");
    app.click("3×2 · From a code");
    app.activate("Edit This Board");
    app.find("Editor");
    app.keys("Escape");
    app.find("1 move left");
    assert_eq!(digits(&app), "112112");
    watch_solution(&app);
    app.find("My Game");
    wait_until_eq(|| app.focused().starts_with("row "), true);
    app.keys("Escape");
    app.find("1 move left");
}

#[test]
fn a_colour_can_be_typed_by_the_name_that_the_palette_gives_it() {
    let app = App::open();
    app.set_up(STRIPES);
    app.visit(Place::Preferences);
    app.keys("space");
    app.find("No white or black");
    app.keys("Down Down Return");
    app.find("Palette: No white or black");
    app.keys("Escape");
    app.leave_dialog();
    app.command("brown");
    app.find("1 move left");
}

#[test]
fn a_second_click_or_enter_on_the_winning_colour_starts_nothing() {
    let desktop = Desktop::new();
    // So the second click is a slow one.
    desktop.set_gtk_setting("gtk-double-click-time=1");
    let app = desktop.open();
    app.set_up(TRAP);
    app.keys("2");
    let black = app.center(&app.find("Black"));
    app.click_at(&[black; 2]);
    app.find("One move short");

    app.set_up(STRIPES);
    app.keys("1 End Return Return");
    app.find("Perfect in 2");
    assert_eq!(app.focused(), "New Game");
}
