//! Each move reaches the screen reader once, by the way that it and the running GTK have in common.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use crate::harness::{App, Channel, Desktop, Listener, wait_until_eq};
use crate::itinerary::{CONCENTRATION, FLOOD_IT, Itinerary};

/// Makes moves whose news is nearly the same, and asks three times how the game stands.
fn hear_each_once(desktop: &Rc<Desktop>, listener: &Listener, channel: fn(u32) -> Channel) {
    let app = desktop.open();
    let channel = channel(app.gtk_minor_version());
    // In a classic game, a move that takes nothing is played too.
    app.set_up("load 4x2:01230123 game 120");
    app.find("120 moves left");

    for left in (114..120).rev() {
        let news = format!("{left} moves left");
        app.keys(["0", "3"][left % 2]);
        wait_until_eq(|| listener.heard(&news).is_empty(), false);
    }
    for times in 1..=3 {
        app.keys("ctrl+i");
        wait_until_eq(|| listener.heard("You hold").len(), times);
    }

    // Whatever would be said twice has been by the time of the next move.
    app.keys("1");
    wait_until_eq(|| listener.heard("113 moves left").len(), 1);
    for left in 113..120 {
        let heard = listener.heard(&format!("{left} moves left"));
        let channels: Vec<_> = heard.iter().map(|(channel, _)| *channel).collect();
        let times = if left == 114 { 1 + 3 } else { 1 };
        assert_eq!(channels, vec![channel; times], "{heard:?}");
    }
}

/// Orca 50 drops a description that resembles the last.
#[test]
fn orca_50_gets_announcements_where_gtk_has_them() {
    let desktop = Desktop::new();
    let listener = Listener::orca_50(&desktop);
    hear_each_once(&desktop, &listener, |gtk| match gtk {
        14.. => Channel::Announcement,
        _ => Channel::Description,
    });
}

#[test]
fn orca_43_gets_descriptions_on_any_gtk() {
    let desktop = Desktop::new();
    let listener = Listener::orca_43(&desktop);
    hear_each_once(&desktop, &listener, |_| Channel::Description);
}

/// Longer than news waits for the focus to settle. To see that nothing more comes takes a pause.
const QUIET: Duration = Duration::from_millis(350);

/// The news since the last call, once the program has fallen silent.
fn news(app: &App, listener: &Listener) -> Vec<(String, bool)> {
    std::thread::sleep(QUIET);
    app.settle();
    // The answer to a question arrives after all earlier events.
    app.gtk_minor_version();
    listener.take_news()
}

fn nothing_is_cut_off(page: &Itinerary) {
    let desktop = Desktop::new();
    let listener = Listener::orca_50(&desktop);
    let app = desktop.open();
    page.begin(&app);
    app.find("Review");
    news(&app, &listener);
    let count = Cell::new(0);
    let listen = |place: &str| {
        for (text, is_cut) in news(&app, &listener) {
            assert!(!is_cut, "{place}: {text:?} is cut off");
            count.update(|count| count + 1);
        }
    };
    for stop in page.stops {
        page.creep_to(&app, stop, || listen(stop.name));
        for key in ["Left", "Escape"] {
            app.keys(key);
            listen(stop.name);
        }
    }
    for key in ["ctrl+2", "ctrl+1", "ctrl+2"] {
        app.keys(key);
        listen(key);
    }
    assert!(count.get() >= page.stops.len(), "{count:?}");
}

#[test]
fn no_place_of_flood_it_cuts_its_own_news_off() {
    nothing_is_cut_off(&FLOOD_IT);
}

#[test]
fn no_place_of_concentration_cuts_its_own_news_off() {
    nothing_is_cut_off(&CONCENTRATION);
}

#[test]
fn the_listener_notices_when_the_focus_cuts_news_off() {
    let desktop = Desktop::new();
    let listener = Listener::orca_50(&desktop);
    let app = desktop.open();
    app.keys("Right ctrl+i");
    wait_until_eq(|| listener.heard("You hold").len(), 1);
    app.keys("Right");
    let heard = news(&app, &listener);
    assert!(
        heard
            .iter()
            .any(|(text, is_cut)| text.contains("You hold") && *is_cut),
        "{heard:?}"
    );
}

#[test]
fn the_first_tip_is_spoken_and_a_move_is_not_said_again_as_the_name_of_its_cell() {
    let desktop = Desktop::new();
    let listener = Listener::orca_50(&desktop);
    let app = desktop.open();
    wait_until_eq(
        || listener.heard("Make the whole board one colour").is_empty(),
        false,
    );
    app.set_up("load 3x2:012222,5");
    news(&app, &listener);
    let corner = app.tile(0, 0);
    let before = listener.renames(&corner);
    app.keys("1");
    wait_until_eq(|| listener.heard("4 moves left").len(), 1);
    // Without announcements, the name is all that tells of the cell.
    let renames = usize::from(app.gtk_minor_version() < 14);
    assert_eq!(listener.renames(&corner) - before, renames);
    app.keys("Right");
    wait_until_eq(|| corner.name(), "row 0, column 0, Black");
}

#[test]
fn a_game_that_the_computer_ends_leaves_the_focus_while_announcements_are_heard() {
    let desktop = Desktop::new();
    let listener = Listener::orca_50(&desktop);
    let app = desktop.open();
    app.set_up("duel 4x4:0112111212222223 players=human,master");
    news(&app, &listener);
    app.keys("1");
    app.find("Rematch");
    let heard = news(&app, &listener);
    assert!(
        heard.iter().any(|(text, _)| text.contains("Master plays")),
        "{heard:?}"
    );
    if app.gtk_minor_version() >= 14 {
        assert!(heard.iter().all(|(_, is_cut)| !is_cut), "{heard:?}");
        assert!(app.focused().starts_with("row "));
        app.keys("Right Return");
    }
    assert_eq!(app.focused(), "Rematch");
}

#[test]
fn each_card_is_said_once_and_before_the_verdict() {
    let desktop = Desktop::new();
    let listener = Listener::orca_50(&desktop);
    let app = desktop.open();
    app.set_up("play concentration\ndeal 2x2 players=human seed=1");
    news(&app, &listener);
    let first = app.tile(0, 0);
    let before = listener.renames(&first);
    app.keys("Return");
    let said = news(&app, &listener)
        .iter()
        .filter(|(text, _)| text.contains(" of "))
        .count();
    assert_eq!(said + listener.renames(&first) - before, 1);
    app.keys("Down Return");
    wait_until_eq(|| listener.heard(". Match").len(), 1);
    let (_, verdict) = listener.heard(". Match").remove(0);
    assert!(
        verdict.split(". ").next().unwrap().contains(" of "),
        "{verdict}"
    );
}
