//! Flood's types as values of SQLite.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use rusqlite::{Error, Result, Row};

use crate::controller::{GameId, Help};
use crate::storage::entry::{EntryOutcome, Person, Visibility};

macro_rules! stored_as_word {
    ($($name:ty),*) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
                Ok(<&str>::from(self).into())
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef) -> FromSqlResult<Self> {
                value.as_str()?.parse().map_err(FromSqlError::other)
            }
        }
    )*};
}

stored_as_word!(Help, EntryOutcome, Visibility);

impl ToSql for GameId {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for GameId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}

/// An unnamed person is stored as a number, which can never be equal to a name.
impl ToSql for Person {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        match self {
            Self::Unnamed(number) => number.to_sql(),
            Self::Named(name) => name.to_sql(),
        }
    }
}

impl FromSql for Person {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        match value {
            ValueRef::Integer(_) => u8::column_result(value).map(Self::Unnamed),
            _ => String::column_result(value).map(Self::Named),
        }
    }
}

/// Whether a value is not one that Flood writes, in a database that can be read.
pub fn is_bad_value(error: &Error) -> bool {
    matches!(
        error,
        Error::FromSqlConversionFailure(..)
            | Error::IntegralValueOutOfRange(..)
            | Error::InvalidColumnType(..)
            | Error::Utf8Error(..)
    )
}

pub fn time(row: &Row) -> Result<jiff::Timestamp> {
    Ok(jiff::Timestamp::from_second(row.get("time")?).unwrap_or_default())
}
