//! Confirms that a file is damaged, and reads what is left in it.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::Path;

use rusqlite::types::Value;
use rusqlite::{Connection, Params, Result, params_from_iter};

use super::file::{DatabaseError, History, MIGRATIONS, VERSION, connect_to_existing, migrate};

/// The ways to find games. A damaged page ends a scan, so each table is read from both ends.
const SCANS: [&str; 7] = [
    "SELECT id FROM games ORDER BY place",
    "SELECT id FROM games ORDER BY id",
    "SELECT id FROM games ORDER BY id DESC",
    "SELECT id FROM seats ORDER BY id",
    "SELECT id FROM seats ORDER BY id DESC",
    "SELECT id FROM parts ORDER BY id",
    "SELECT id FROM parts ORDER BY id DESC",
];

impl History {
    /// Checks the file on a fresh connection.
    pub(in crate::storage) fn is_damaged(path: &Path) -> Result<bool, DatabaseError> {
        // SQLite reports a read that fails with EIO as corruption, so rule that out first.
        io::copy(&mut File::open(path)?, &mut io::sink())?;
        match is_sound(path) {
            Err(DatabaseError::Damaged) => Ok(true),
            checked => checked.map(|is_sound| !is_sound),
        }
    }

    /// A history in memory with every game of a damaged file that can still be read.
    pub(in crate::storage) fn salvage(path: &Path) -> Result<Self, DatabaseError> {
        let file = connect_to_existing(path)?;
        // Without this, SQLite refuses the whole of a file that has been cut short.
        file.pragma_update(None, "writable_schema", true).ok();
        let mut memory = blank(version_of(&file).unwrap_or(VERSION))?;
        let mut ids = BTreeSet::<i64>::new();
        for sql in SCANS {
            if let Ok(mut scan) = file.prepare(sql)
                && let Ok(rows) = scan.query_map([], |row| row.get::<_, i64>(0))
            {
                ids.extend(rows.map_while(Result::ok));
            }
        }
        for id in ids {
            let transaction = memory.transaction()?;
            let copy = |table| copy_rows(&file, &transaction, table, "id = ?", [id]);
            if ["games", "seats", "parts"]
                .into_iter()
                .try_for_each(copy)
                .is_ok()
            {
                copy("mistakes").ok();
                transaction.commit()?;
            }
        }
        for table in ["first_tries", "pages", "imports"] {
            copy_rows(&file, &memory, table, "true", []).ok();
        }
        Self::prepare(memory)
    }
}

fn is_sound(path: &Path) -> Result<bool, DatabaseError> {
    let file = connect_to_existing(path)?;
    let report: String = file.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    let expected = columns(&blank(version_of(&file)?)?)?;
    Ok(report == "ok" && columns(&file)?.is_superset(&expected))
}

/// The nearest version that has tables.
fn version_of(file: &Connection) -> Result<usize> {
    let version: i64 = file.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Ok(version.clamp(2, VERSION as i64) as usize)
}

fn blank(version: usize) -> Result<Connection, DatabaseError> {
    let mut memory = Connection::open_in_memory()?;
    migrate(&mut memory, &MIGRATIONS[..version])?;
    Ok(memory)
}

fn columns(database: &Connection) -> Result<BTreeSet<String>> {
    let sql = "SELECT tables.name || '.' || columns.name
        FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table'";
    let mut statement = database.prepare(sql)?;
    statement.query_map([], |row| row.get(0))?.collect()
}

fn copy_rows(
    from: &Connection,
    to: &Connection,
    table: &str,
    condition: &str,
    values: impl Params,
) -> Result<()> {
    let mut select = from.prepare_cached(&format!("SELECT * FROM {table} WHERE {condition}"))?;
    let width = select.column_count();
    let marks = vec!["?"; width].join(", ");
    let mut insert = to.prepare_cached(&format!("INSERT INTO {table} VALUES ({marks})"))?;
    let mut rows = select.query(values)?;
    while let Some(row) = rows.next()? {
        let cells: Result<Vec<Value>> = (0..width).map(|column| row.get(column)).collect();
        insert.execute(params_from_iter(cells?))?;
    }
    Ok(())
}
