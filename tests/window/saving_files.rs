//! The saved files, for the tests that look at them or start from them.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::rc::Rc;

use serde_json::Value;

use crate::harness::{App, Desktop};

pub const GAMES: &str = ".local/share/flood";
pub const FLOOD: &str = ".local/share/flood/flood.json";
pub const CARDS: &str = ".local/share/flood/concentration.json";
pub const RECORDS: &str = ".local/share/flood/records.json";
pub const SETTINGS: &str = ".config/flood/settings.json";

/// The data of a saved file, or null while there is none.
pub fn saved(desktop: &Desktop, name: &str) -> Value {
    fs::read(desktop.home().join(name)).map_or(Value::Null, |bytes| {
        serde_json::from_slice::<Value>(&bytes).expect("a whole file")["data"].take()
    })
}

pub fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saved-v1");
    fs::read_to_string(folder.join(Path::new(name).file_name().unwrap())).unwrap()
}

pub fn desktop_with_fixtures() -> Rc<Desktop> {
    let desktop = Desktop::new();
    for name in [FLOOD, CARDS, RECORDS, SETTINGS] {
        let path = desktop.home().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, fixture(name)).unwrap();
    }
    desktop
}

/// Quits as a player does, after which everything is on disk.
pub fn quit(mut app: App) {
    app.keys("ctrl+q");
    assert!(app.wait_for_exit().success());
}

/// Ends the program with no chance to save.
pub fn kill(id: u32) {
    signal(id, "KILL");
}

pub fn signal(id: u32, name: &str) {
    let sent = Command::new("kill")
        .args(["-s", name, &id.to_string()])
        .status();
    assert!(sent.unwrap().success());
}
