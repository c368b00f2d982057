//! Opens the database, brings it up to date, and tells its troubles apart.

use std::path::Path;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use tr::tr;

use crate::storage::notice;

/// One for each version of the format. The first was JSON, and had no tables.
pub const MIGRATIONS: &[M] = &[
    M::up(""),
    M::up(include_str!("schema-2.sql")),
    M::up(include_str!("schema-3.sql")),
];
pub const VERSION: usize = MIGRATIONS.len();

/// How long another copy may hold the database before this one gives up for now.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    Damaged,
    /// It comes from a later version.
    Later,
    /// Nothing is wrong with the database, but it cannot be used now, for this cause.
    Unavailable(String),
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        Self::Unavailable(match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => tr!("the disk is full"),
            Some(ErrorCode::ReadOnly) => tr!("it is read-only"),
            Some(ErrorCode::CannotOpen) => tr!("the history cannot be opened for writing"),
            Some(ErrorCode::DatabaseBusy) => tr!("another program holds the history"),
            // A table is missing, or a value is not one that Flood writes.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => return Self::Damaged,
            Some(_) => error.to_string(),
        })
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(notice::cause(&error))
    }
}

/// An open database of this version.
pub struct History {
    pub(super) database: Connection,
}

impl History {
    /// Makes the file if it is missing.
    ///
    /// It keeps SQLite's rollback journal. Unlike a write-ahead log, that leaves one file, which
    /// can be read on a disk that is full or read-only, and works on a network's disk.
    pub(in crate::storage) fn open(path: &Path) -> Result<Self, Failure> {
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
        let database = Connection::open_with_flags(path, flags)?;
        database.busy_timeout(PATIENCE)?;
        database.pragma_update(None, "synchronous", "extra")?;
        Self::prepare(database)
    }

    /// A copy in memory of the file, or an empty history if that cannot be read.
    pub(in crate::storage) fn copy_of(path: &Path) -> Result<Self, Failure> {
        let copy = || {
            let file = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).ok()?;
            file.busy_timeout(Duration::ZERO).ok()?;
            let mut memory = Connection::open_in_memory().ok()?;
            let copied = Backup::new(&file, &mut memory).ok()?.step(-1).ok()?;
            Self::prepare(memory)
                .ok()
                .filter(|_| copied == StepResult::Done)
        };
        copy().map_or_else(|| Self::prepare(Connection::open_in_memory()?), Ok)
    }

    fn prepare(mut database: Connection) -> Result<Self, Failure> {
        // Two copies that each began by reading could not both go on to write.
        database.set_transaction_behavior(TransactionBehavior::Immediate);
        migrate(&mut database, MIGRATIONS)?;
        database.pragma_update(None, "foreign_keys", true)?;
        Ok(Self { database })
    }
}

/// Takes all the steps that the database lacks, in one transaction.
pub fn migrate(database: &mut Connection, steps: &[M]) -> Result<(), Failure> {
    let Err(error) = Migrations::from_slice(steps).to_latest(database) else {
        return Ok(());
    };
    let version: i64 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match error {
        // Another copy has just done it.
        _ if version == steps.len() as i64 => Ok(()),
        _ if version > steps.len() as i64 => Err(Failure::Later),
        rusqlite_migration::Error::RusqliteError { err, .. } => Err(err.into()),
        _ => Err(Failure::Damaged),
    }
}
