//! The window around the games: its pages, its entry and its legend.

use std::process::Stdio;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::colors::digits;
use crate::harness::{App, Desktop, wait_for, wait_until_eq};

fn wait_for_log(app: &App, part: &str) -> String {
    if !app.shows("Log") {
        app.activate("Show Log");
    }
    wait_for(|| {
        Some(app.find("Log").text())
            .filter(|log| log.contains(part))
            .ok_or_else(|| app.find("Log").text())
    })
}

#[test]
fn it_opens_unasked_when_input_is_no_script_and_quits_by_key_or_word() {
    let desktop = Desktop::new();
    let mut app = App::launch(&desktop, &mut desktop.flood());
    app.keys("ctrl+q");
    assert!(app.wait_for_exit().success());
    let mut app = desktop.open();
    app.command("quit");
    assert!(app.wait_for_exit().success());
}

#[test]
fn closing_the_graphics_window_ends_the_program() {
    let desktop = Desktop::new();
    let mut child = desktop
        .flood()
        .arg("--graphics")
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    desktop.ask_to_close(&desktop.window("Flood"));
    assert!(wait_for(|| child.try_wait().unwrap().ok_or("still running")).success());
}

#[test]
fn pages_switch_in_mid_game_by_click_key_and_word() {
    let app = App::open();
    app.set_up("load 3x2:012012,5");
    app.keys("1");
    app.click("Concentration");
    app.click("row 0, column 0, face down");
    let card = app.find_containing(" of ").name();
    // A digit means nothing on this page.
    app.keys("2 ctrl+1");
    app.find("4 moves left");
    assert_eq!(digits(&app), "112112");
    app.keys("ctrl+2");
    app.find(&card);
    app.command("play flood\nswitch 2");
    app.find("Won");
}

#[test]
fn the_legend_opens_by_key_and_by_word_but_not_while_typing() {
    let app = App::open();
    app.keys("question");
    for line in [
        "White: 0",
        "Black: 1",
        "Red: 2",
        "Green: 3",
        "Blue: 4",
        "How to Play",
        "Keyboard Shortcuts",
    ] {
        app.find(line);
    }
    app.keys("Escape");
    wait_until_eq(|| app.shows("Red: 2"), false);
    wait_until_eq(|| app.focused().starts_with("row 0"), true);

    app.keys("ctrl+l 3 question");
    wait_until_eq(|| app.find("Command").text(), "3?");
    app.keys("Home Delete Return");
    app.find("Red: 2");
}

#[test]
fn the_keys_play_again_after_a_menu() {
    let app = App::open();
    app.set_up("load 3x2:012012,5");
    app.keys("F10");
    wait_until_eq(|| app.focused().starts_with("row 0"), false);
    app.keys("Escape");
    wait_until_eq(|| app.focused(), "row 0, column 0, White");
}

#[test]
fn the_entry_completes_recalls_and_explains() {
    let app = App::open();
    app.command("load 3x2:012012,5\n<b>swich%s\nswich 1");
    let log = wait_for_log(&app, "did you mean “switch”?");
    assert!(log.contains("unknown command “<b>swich%s”"), "{log}");

    app.keys("s w Tab b l a Tab");
    wait_until_eq(|| app.find("Command").text(), "switch black ");
    wait_until_eq(
        || app.find("Command").description().ends_with("black"),
        true,
    );
    app.keys("Return");
    app.find("4 moves left");
    app.keys("ctrl+z");
    app.find("5 moves left");
    app.keys("Up Up Down Up");
    wait_until_eq(|| app.find("Command").text(), "swich 1");
}

#[test]
fn the_log_never_names_a_card() {
    let app = App::open();
    app.activate("Show Log");
    app.command("play concentration\nflip 0 0\nshow\nflip 0 0\nmove down");
    let log = wait_for_log(&app, "Cursor: 1 0");
    assert!(
        ["Clubs", "Diamonds", "Hearts", "Spades", "##"]
            .iter()
            .all(|word| !log.contains(word)),
        "{log}"
    );
}

#[test]
fn escape_or_a_click_ends_init() {
    let app = App::open();
    app.command("new 2\ninit\n0 0 1");
    wait_until_eq(|| digits(&app), "1000");
    app.keys("Escape");
    app.command("game 5\ninit 1 1 2");
    app.click("row 1, column 1, Red");
    app.command("switch 0");
    app.find("4 moves left");
    assert_eq!(digits(&app), "0002");
}

#[test]
fn a_pasted_script_gives_what_text_gives() {
    let app = App::open();
    let script = "deal 12 colors=6 seed=9\nhint\nswitch 0\nswitch 1\nhint\nswitch 2\nsolution\n";
    let printed = app.desktop.text(script);
    let is_board = |line: &&str| line.len() == 12 && line.bytes().all(|byte| byte.is_ascii_digit());
    let (rows, replies): (Vec<_>, Vec<_>) = printed.lines().partition(is_board);

    app.desktop.set_clipboard(script);
    wait_for_log(&app, "");
    app.keys("ctrl+l ctrl+v");
    let log = wait_for_log(&app, "Solution");
    let logged: Vec<_> = log
        .lines()
        .filter(|line| !line.starts_with(['›', 'l']))
        .collect();
    assert_eq!(logged, replies);
    assert_eq!(digits(&app), rows[rows.len() - 12..].concat());
}

#[test]
fn the_window_plays_on_while_the_solver_works_and_drops_its_late_answer() {
    let app = App::open();
    let stripes = "01".repeat(50);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let noise: String = (0..99 * 100).map(|_| rng.random_range('0'..='9')).collect();
    app.desktop
        .set_clipboard(&format!("100x100:{stripes}{noise},900"));
    app.keys("ctrl+v");
    app.find("900 moves left");
    app.keys("ctrl+h 1");
    app.find("899 moves left");
    app.command("par");
    assert!(!wait_for_log(&app, "Par: ").contains("Hint"));
    assert!(!app.find("Command").description().contains("Hint"));
}

#[test]
fn both_pages_fit_a_phone() {
    let app = App::open();
    app.set_up("deal colors=10\nplay concentration\ndeal 13x8 players=human,human,human,human");
    app.find_starting("row 7, column 12");
    app.resize(360, 640);
    for (page, last) in [("ctrl+2", "row 7, column 12"), ("ctrl+1", "Pink")] {
        app.keys(page);
        for name in [last, "Main Menu"] {
            let (left, _, width, _) = app.find_starting(name).extents();
            assert!(width > 0 && left + width <= 360, "{name}");
        }
        assert_eq!(app.size(), (360, 640));
    }
}

#[test]
fn in_a_low_window_the_controls_move_beside_the_board() {
    let app = App::open();
    app.resize(800, 420);
    for (page, board, control) in [
        ("ctrl+1", "Board", "Red"),
        ("ctrl+2", "Table", "8 pairs left"),
    ] {
        app.keys(page);
        let (board, control) = (app.find(board), app.find(control));
        let is_beside = || {
            let (left, _, width, height) = board.extents();
            height > 280 && app.center(&control).0 > left + width
        };
        wait_until_eq(is_beside, true);
    }
}
