//! Keys on other keyboards than the American. They are pressed by their X key codes, as fingers do.

use crate::harness::{App, Desktop, wait_until_eq};

const CONTROL: &str = "37";
const SHIFT: &str = "50";

/// Where a layout's users look for these keys.
struct Keyboard {
    layout: &'static str,
    z: u8,
    q: u8,
    l: u8,
    comma: u8,
    /// With Shift.
    question: u8,
    /// What the key with the 2 types.
    two: &'static str,
}

fn play_on(keyboard: Keyboard) {
    let Keyboard { z, q, l, comma, .. } = keyboard;
    let desktop = Desktop::new();
    let set = desktop.command("setxkbmap").arg(keyboard.layout).status();
    assert!(set.expect("setxkbmap is installed").success());
    let mut app = desktop.open();
    app.find("Command")
        .set_text("load 11x2:0123456789001234567890,20\n");
    app.find("20 moves left");

    // The digit row runs from 10, with the 1, to 19, with the 0.
    for (code, left) in (10..19).zip((11..20).rev()) {
        app.keys(&code.to_string());
        app.find(&format!("{left} moves left"));
    }
    app.keys(&format!("{CONTROL}+{z}"));
    app.find("12 moves left");
    app.keys(&format!("{CONTROL}+{SHIFT}+{z}"));
    app.find("11 moves left");

    app.keys(&format!("{CONTROL}+{l} 11"));
    wait_until_eq(|| app.find("Command").text(), keyboard.two);
    app.keys(&format!("BackSpace {CONTROL}+{z}"));
    app.find("12 moves left");
    app.keys("Escape 18 19");
    app.find_starting("Won");

    app.keys(&format!("{CONTROL}+11"));
    app.find("row 0, column 0, face down");
    app.keys(&format!("{CONTROL}+10 {SHIFT}+{}", keyboard.question));
    app.find("Red: 2");
    app.keys("Escape");
    wait_until_eq(|| app.shows("Red: 2"), false);

    app.keys(&format!("{CONTROL}+{comma}"));
    app.enter("Preferences");
    app.keys(&format!("{CONTROL}+{q}"));
    assert!(app.wait_for_exit().success());
}

const GERMAN: Keyboard = Keyboard {
    layout: "de",
    z: 29,
    q: 24,
    l: 46,
    comma: 59,
    question: 20,
    two: "2",
};

#[test]
fn french() {
    play_on(Keyboard {
        layout: "fr",
        z: 25,
        q: 38,
        comma: 58,
        question: 58,
        two: "é",
        ..GERMAN
    });
}

#[test]
fn german() {
    play_on(GERMAN);
}

#[test]
fn russian_alone_and_with_a_latin_layout_beside_it() {
    for layout in ["ru", "ru,us"] {
        play_on(Keyboard {
            layout,
            z: 52,
            question: 16,
            ..GERMAN
        });
    }
}

#[test]
fn ctrl_q_quits_over_any_dialog_and_the_game_is_kept() {
    let desktop = Desktop::new();
    let mut app = desktop.open();
    app.set_up("load 5x2:0123401234,9");
    for (left, key, dialog) in [
        (8, "F1", "How to Play Flood It"),
        (7, "ctrl+shift+n", "Custom Game"),
        (6, "ctrl+question", "Keyboard Shortcuts"),
    ] {
        app.keys(&(9 - left).to_string());
        app.keys(key);
        app.enter(dialog);
        app.keys("ctrl+q");
        assert!(app.wait_for_exit().success(), "{dialog}");
        app = desktop.open();
        app.find(&format!("{left} moves left"));
    }
}

#[test]
fn a_resumed_duel_has_the_focus_on_its_board() {
    let mut app = App::open();
    app.set_up("duel 5x5:0123412340234013401240123 players=human,sharp\nswitch 1");
    app.find("Your turn");
    app.keys("ctrl+q");
    assert!(app.wait_for_exit().success());
    let app = app.desktop.open();
    app.find("Your turn");
    wait_until_eq(|| app.focused().starts_with("row "), true);
    app.go_home();
    app.click("Continue");
    wait_until_eq(|| app.focused().starts_with("row "), true);
}
