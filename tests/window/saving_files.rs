//! The saved files, for the tests that look at them or start from them.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::rc::Rc;

use rusqlite::{Connection, OpenFlags};
use serde_json::Value;

use crate::harness::{App, Desktop};

pub const GAMES: &str = ".local/share/flood";
pub const FLOOD: &str = ".local/share/flood/flood.json";
pub const CARDS: &str = ".local/share/flood/concentration.json";
pub const RECORDS: &str = ".local/share/flood/records.json";
pub const HISTORY: &str = ".local/share/flood/history.sqlite";
pub const SETTINGS: &str = ".config/flood/settings.json";

/// The rows that a query finds in the database at that path, each as the text of its first column.
pub fn query(desktop: &Desktop, path: &str, sql: &str) -> Vec<String> {
    let file = desktop.home().join(path);
    let rows = || {
        let database = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let mut statement = database.prepare(sql)?;
        statement.query_map([], |row| row.get(0))?.collect()
    };
    let rows: rusqlite::Result<_> = rows();
    rows.unwrap_or_else(|error| vec![error.to_string()])
}

/// The parts of the game on the page of that word.
pub fn parts(desktop: &Desktop, game: &str) -> Vec<String> {
    let sql = format!(
        "SELECT text FROM pages JOIN parts ON id = current WHERE game = '{game}' ORDER BY part"
    );
    query(desktop, HISTORY, &sql)
}

/// The saved game of Concentration, or null while there is none.
pub fn saved_cards(desktop: &Desktop) -> Value {
    serde_json::from_str(&parts(desktop, "concentration").concat()).unwrap_or_default()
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
