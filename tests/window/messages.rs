//! The line in which the window tells of a refusal, or of how the game stands.

use crate::colors::digits;
use crate::harness::{App, Desktop, wait_for, wait_until_eq};
use crate::history;

const REFUSAL: &str = "colours go from 0 to 4";

type Extents = (i32, i32, i32, i32);

fn overlap(one: Extents, other: Extents) -> bool {
    let cross = |a: i32, long: i32, b: i32, also: i32| (a + long).min(b + also) > a.max(b);
    cross(one.0, one.2, other.0, other.2) && cross(one.1, one.3, other.1, other.3)
}

#[test]
fn a_message_covers_no_control_and_moves_none() {
    let app = App::open();
    app.desktop.set_clipboard("no code");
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
            app.find_laid_out(sign);
            app.settle();
            let before = app.named_nodes();
            // The status line's own buttons make way for the message.
            let is_offer = |name: &str| name.ends_with("Undo") || name == "Players…";
            let controls = before
                .iter()
                .filter(|(_, name)| !name.is_empty() && !is_offer(name));
            let controls = controls.filter(|(node, _)| node.is_control());
            let places: Vec<_> = controls
                .map(|(node, name)| (node, name, node.extents()))
                .collect();
            assert!(places.len() > 3, "{script}");

            // The editor has little to say of how it stands.
            app.keys(if sign == "Editor" { "ctrl+v" } else { "ctrl+i" });
            let is_old = |name: &String| before.iter().any(|(_, old)| old == name);
            let (message, after) = wait_for(|| {
                let after = app.named_nodes();
                let news = after
                    .iter()
                    .find(|(_, name)| name.len() > 20 && !is_old(name));
                let message = news.ok_or(script)?.0.clone();
                Ok::<_, &str>((message, after))
            });
            app.center(&message);
            let covered = message.extents();
            for (control, name, place) in places {
                assert!(
                    after.iter().any(|(node, _)| node == control),
                    "{name} has gone"
                );
                assert_eq!(control.extents(), place, "{name} has moved");
                assert!(!overlap(covered, place), "{name} is covered");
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
    app.set_up("load 2x2:0123,5 switch 1\nload 3x2:012012,7 switch 1");
    // Both games are under way, so each Undo brings an offer of the other.
    history::open(&app);
    app.find_starting("Unfinished, 1 move");
    app.keys("Down Return");
    wait_until_eq(|| digits(&app), "1123");
    let click_undo = || {
        app.find("Unfinished game put aside");
        let mut nodes = app.named_nodes().into_iter();
        let (undo, _) = nodes.rfind(|(_, name)| name.ends_with("Undo")).unwrap();
        app.click_at(&[app.center(&undo)]);
    };
    click_undo();
    wait_until_eq(|| digits(&app), "112112");
    click_undo();
    assert_eq!(digits(&app), "112112");
}

#[test]
fn errors_show_quotation_marks_for_backticks() {
    let app = App::open();
    app.command("swich 1");
    app.find_containing("did you mean “switch”?");
    // The refusal of a key takes another way to the status line.
    app.keys("Escape 9");
    app.find_containing("“?” lists them");
}

#[test]
fn a_message_stays_with_its_game_and_help_closes_by_a_click() {
    let app = App::open();
    app.set_up("load 4x2:01230123 switch 1");
    app.keys("ctrl+n");
    app.find("Unfinished game put aside");
    app.keys("ctrl+2");
    app.find("Table");
    assert!(!app.shows("Unfinished game put aside"));

    app.command("help");
    app.find("Log");
    app.click("Close Log");
    assert!(!app.shows("Log"));
}

#[test]
fn in_a_narrow_window_the_entry_grows_while_it_is_used_and_its_replies_stay_in_sight() {
    let app = App::open();
    app.resize(360, 640);
    let entry = app.find("Command");
    wait_until_eq(|| app.shows("Show Log"), false);
    assert!(
        (70..160).contains(&entry.extents().2),
        "{:?}",
        entry.extents()
    );
    app.command("swich 1");
    wait_until_eq(|| app.find("Log").text().contains("did you mean"), true);
    assert!(entry.extents().2 > 220);
    app.keys("Tab");
    wait_until_eq(|| app.focused(), "Show Log");
    app.keys("Tab");
    wait_until_eq(|| app.focused(), "Legend");
}
