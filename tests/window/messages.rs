//! The line in which the window tells of a refusal, or of how the game stands.

use std::thread::sleep;
use std::time::Duration;

use crate::colors::digits;
use crate::harness::{App, Desktop, Node, wait_for, wait_until_eq};

const REFUSAL: &str = "colours go from 0 to 4";

type Extents = (i32, i32, i32, i32);

fn overlap(one: Extents, other: Extents) -> bool {
    let cross = |a: i32, long: i32, b: i32, also: i32| (a + long).min(b + also) > a.max(b);
    cross(one.0, one.2, other.0, other.2) && cross(one.1, one.3, other.1, other.3)
}

/// libadwaita 1.2 frees a toast that is dismissed while it takes another's place.
#[test]
fn a_refusal_and_escape_in_quick_turns_touch_no_freed_memory() {
    let app = Desktop::new().open_poisoned();
    app.set_up("deal 6 colors=5 seed=1");
    app.find_starting("row 5, column 5, ");
    for pause in [30, 100, 200] {
        for key in ["9", "Escape"].repeat(5) {
            app.keys(key);
            sleep(Duration::from_millis(pause));
        }
    }
    app.keys("9");
    app.find_containing(REFUSAL);
}

#[test]
fn a_message_covers_no_control_and_moves_none() {
    let desktop = Desktop::new();
    desktop.turn_animation_off();
    let app = desktop.open();
    desktop.set_clipboard("no code");
    for (width, height) in [(360, 640), (720, 360)] {
        app.resize(width, height);
        for (script, sign) in [
            (
                "play flood\nload 3x2:012012,2\nswitch 2 switch 1",
                "Play On",
            ),
            ("new 3", "Editor"),
            ("load 3x2:012012,4", "4 moves left"),
            (
                "play concentration\ndeal 2x2 players=human,human",
                "Player 2 has 0 pairs",
            ),
        ] {
            app.set_up(script);
            app.center(&app.find(sign));
            wait_until_eq(|| app.focused() == "Command", false);
            let places = || {
                let mut controls = app.named_nodes();
                // The status line's own buttons make way for the message.
                let is_offer = |name: &str| name.ends_with("Undo") || name == "Players…";
                controls.retain(|(node, name)| node.is_control() && !is_offer(name));
                let place = |(node, name): (Node, _)| (name, node.extents());
                controls.into_iter().map(place).collect::<Vec<_>>()
            };
            let (names, before) = (app.names(), places());

            // The editor has little to say of how it stands.
            app.keys(if sign == "Editor" { "ctrl+v" } else { "ctrl+i" });
            let (message, _) = wait_for(|| {
                let is_news = |name: &String| name.len() > 20 && !names.contains(name);
                let mut nodes = app.named_nodes().into_iter();
                nodes.find(|(_, name)| is_news(name)).ok_or(script)
            });
            app.center(&message);
            let after = places();
            for control in &before {
                assert!(after.contains(control), "{control:?} moved: {after:?}");
                assert!(!overlap(message.extents(), control.1), "{control:?}");
            }
        }
    }
}

#[test]
fn a_message_goes_with_the_next_move_however_it_is_made() {
    let app = App::open();
    app.set_up("load 5x2:0123401234,9");
    let moves: [&dyn Fn(); 3] = [&|| app.keys("1"), &|| app.click("Red"), &|| {
        app.set_up("switch 3")
    }];
    for (play, left) in moves.into_iter().zip([8, 7, 6]) {
        app.keys("9");
        app.find_containing(REFUSAL);
        play();
        app.find(&format!("{left} moves left"));
        // No waiting here: in time any message goes.
        assert!(!app.names().concat().contains(REFUSAL));
    }
}

#[test]
fn a_double_click_on_a_messages_undo_undoes_once() {
    let desktop = Desktop::new();
    desktop.set_gtk_setting("gtk-double-click-time=600000");
    let app = desktop.open();
    app.set_up("load 3x2:012012,7 switch 1\nload 2x2:0123,5");
    app.find("Unfinished game put aside");
    let mut nodes = app.named_nodes().into_iter();
    let (undo, _) = nodes.rfind(|(_, name)| name.ends_with("Undo")).unwrap();
    let undo = app.center(&undo);
    app.click_at(&[undo]);
    wait_until_eq(|| digits(&app), "112112");
    app.click_at(&[undo]);
    // Once this key has had its effect, so has the click.
    app.keys("2");
    wait_until_eq(|| digits(&app), "222222");
}

#[test]
fn errors_show_no_backticks() {
    let app = App::open();
    app.command("swich 1");
    let mistake = app.find_containing("did you mean “switch”?").name();
    app.desktop.set_clipboard("3x2:01201z,2");
    app.keys("Escape ctrl+v");
    app.find_starting("Cannot paste");
    let shown = app.names().concat() + &mistake;
    assert!(!shown.contains('`'), "{shown}");
}

#[test]
fn a_message_stays_with_its_game_and_help_closes_by_a_click() {
    let app = App::open();
    let shows = |name: &str| app.names().contains(&name.into());
    app.set_up("load 4x2:01230123 switch 1");
    app.keys("ctrl+n");
    app.find("Unfinished game put aside");
    app.keys("ctrl+2");
    wait_until_eq(|| shows("Unfinished game put aside"), false);

    app.command("help");
    app.click("Close Log");
    wait_until_eq(|| shows("Log"), false);
}
