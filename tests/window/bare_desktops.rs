//! Desktops without a bus or without accessibility, where the window cannot be read. What it has
//! saved shows that it played.

use std::process::Command;
use std::rc::Rc;

use crate::harness::{App, Desktop};

/// Wins both games, and quits.
fn plays_unseen(desktop: &Rc<Desktop>, flood: &mut Command) {
    let mut app = App::launch_unread(desktop, flood.arg("--gui"));
    app.command(
        "load 3x2:012012,2 switch 1 switch 2\nplay concentration\ndeal 2x2 players=human seed=1",
    );
    app.command("flip 0 0 flip 1 0 flip 0 1 flip 1 1\nplay flood\nquit");
    assert!(app.wait_for_exit().success());
    let app = desktop.open();
    app.go_to_game();
    app.find_starting("Won");
    app.keys("ctrl+2");
    app.go_to_game();
    app.find("Review");
}

#[test]
fn with_accessibility_turned_off_or_on_its_test_backend() {
    for backend in ["none", "test"] {
        let desktop = Desktop::new();
        plays_unseen(&desktop, desktop.flood().env("GTK_A11Y", backend));
    }
}

#[test]
fn without_an_accessibility_bus() {
    let desktop = Desktop::new();
    let (_bus, address) = desktop.bus_without_services();
    plays_unseen(
        &desktop,
        desktop.flood().env("DBUS_SESSION_BUS_ADDRESS", address),
    );
}

#[test]
fn without_a_session_bus() {
    let desktop = Desktop::new();
    let nowhere = format!("unix:path={}/no-bus", desktop.home().display());
    plays_unseen(
        &desktop,
        desktop.flood().env("DBUS_SESSION_BUS_ADDRESS", nowhere),
    );
}

#[test]
fn under_nohup_a_hang_up_ends_nothing() {
    let desktop = Desktop::new();
    let app = App::launch(
        &desktop,
        desktop.command("nohup").args(desktop.call_of_flood()),
    );
    let status = Command::new("kill")
        .args(["-HUP", &app.id().to_string()])
        .status();
    assert!(status.unwrap().success());
    app.set_up("load 3x2:012012,7 switch 1");
    app.find("6 moves left");
}
