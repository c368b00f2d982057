//! Opens the database, brings it up to date, and classifies its errors.

use std::path::Path;
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use tr::tr;

use crate::formats::io_cause;

/// One for each version of the format. The first was JSON, and had no tables.
pub const MIGRATIONS: &[M] = &[
    M::up(""),
    M::up(include_str!("schema-2.sql")),
    M::up(include_str!("schema-3.sql")),
];
pub const VERSION: usize = MIGRATIONS.len();

/// How long to wait for another program's lock. It leaves time to warn, or to quit, within five
/// seconds.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Debug, PartialEq, Eq)]
pub enum DatabaseError {
    /// It looks damaged. Only [`History::is_damaged`] can tell, since a failed read looks the same.
    Damaged,
    /// It comes from a later version.
    Later,
    /// Another program holds a lock on it.
    Busy,
    /// Nothing is wrong with the database, but it cannot be used now, for this cause.
    Unavailable(String),
}

impl DatabaseError {
    /// The end of a sentence for the player.
    pub fn cause(self) -> String {
        match self {
            Self::Damaged | Self::Later => tr!("the history cannot be opened for writing"),
            Self::Busy => tr!("another program holds the history"),
            Self::Unavailable(cause) => cause,
        }
    }
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Unavailable(match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => tr!("the disk is full"),
            Some(ErrorCode::ReadOnly) => tr!("it is read-only"),
            Some(ErrorCode::CannotOpen) => tr!("the history cannot be opened for writing"),
            Some(ErrorCode::DatabaseBusy) => return Self::Busy,
            // A table is missing, or a value is not one that Flood writes.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => return Self::Damaged,
            Some(_) => error.to_string(),
        })
    }
}

impl From<std::io::Error> for DatabaseError {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(io_cause(&error))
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
    pub(in crate::storage) fn open(path: &Path, may_wait: bool) -> Result<Self, DatabaseError> {
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
        let database = Connection::open_with_flags(path, flags)?;
        database.busy_timeout(if may_wait {
            LOCK_TIMEOUT
        } else {
            Duration::ZERO
        })?;
        database.pragma_update(None, "synchronous", "extra")?;
        // Deleted games are overwritten, however this SQLite was built.
        database.pragma_update(None, "secure_delete", true)?;
        Self::prepare(database)
    }

    /// From now on, waits for another program's lock.
    pub(in crate::storage) fn allow_waiting(&self) -> rusqlite::Result<()> {
        self.database.busy_timeout(LOCK_TIMEOUT)
    }

    /// An empty history in memory.
    pub(in crate::storage) fn empty() -> Result<Self, DatabaseError> {
        Self::prepare(Connection::open_in_memory()?)
    }

    /// A copy of the file in memory, migrated to this version.
    pub(in crate::storage) fn copy_of(path: &Path) -> Result<Self, DatabaseError> {
        let mut memory = Connection::open_in_memory()?;
        copy(&connect_to_existing(path)?, &mut memory)?;
        Self::prepare(memory)
    }

    pub(in crate::storage) fn write_to(&self, path: &Path) -> Result<(), DatabaseError> {
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
        copy(
            &self.database,
            &mut Connection::open_with_flags(path, flags)?,
        )
    }

    pub(super) fn prepare(mut database: Connection) -> Result<Self, DatabaseError> {
        // With deferred transactions, two instances that had both read could not both write.
        database.set_transaction_behavior(TransactionBehavior::Immediate);
        migrate(&mut database, MIGRATIONS)?;
        database.pragma_update(None, "foreign_keys", true)?;
        Ok(Self { database })
    }
}

/// Never waits for a lock. It may write, since SQLite must roll back the journal that a kill left.
pub(super) fn connect_to_existing(path: &Path) -> rusqlite::Result<Connection> {
    let file = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    file.busy_timeout(Duration::ZERO)?;
    Ok(file)
}

fn copy(from: &Connection, to: &mut Connection) -> Result<(), DatabaseError> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(DatabaseError::Busy),
    }
}

/// Applies the migrations that the database lacks, in one transaction.
pub fn migrate(database: &mut Connection, steps: &[M]) -> Result<(), DatabaseError> {
    let Err(error) = Migrations::from_slice(steps).to_latest(database) else {
        return Ok(());
    };
    // Reading the version would wait for the same lock again.
    if let rusqlite_migration::Error::RusqliteError { err, .. } = &error
        && err.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
    {
        return Err(DatabaseError::Busy);
    }
    let version: i64 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    match error {
        // Another instance has just migrated it.
        _ if version == steps.len() as i64 => Ok(()),
        _ if version > steps.len() as i64 => Err(DatabaseError::Later),
        rusqlite_migration::Error::RusqliteError { err, .. } => Err(err.into()),
        _ => Err(DatabaseError::Damaged),
    }
}
