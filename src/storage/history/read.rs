//! The history's queries. User's text reaches SQL only as a bound value.
//!
//! A row with a value that cannot be converted is skipped, and the other rows are still returned.

use rusqlite::types::FromSql;
use rusqlite::{Params, Result, Row, ToSql, params_from_iter};

use super::columns::{is_bad_value, time};
use super::file::History;
use crate::controller::GameId;
use crate::storage::calendar::date_of;
use crate::storage::entry::{Entry, HistoryRow, Person, SavedMistake, SavedReview, Seat};

/// The most distinct values that are read of a column.
const MOST_DISTINCT: u32 = 100;

#[cfg(test)]
thread_local! {
    /// Each query that this thread has run, with the steps that SQLite took for it.
    pub static QUERIES: std::cell::RefCell<Vec<(String, i32)>> = Default::default();
}

/// Which games to list. `None` matches every game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub game: Option<String>,
    pub mode: Option<String>,
    pub person: Option<Person>,
    /// Only the games before this place. It selects the next page of a list.
    pub before: Option<i64>,
}

/// What there is to filter by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FilterChoices {
    pub modes: Vec<String>,
    pub people: Vec<Person>,
}

impl History {
    pub fn game(&self, id: GameId) -> Result<Option<HistoryRow>> {
        let sql = "SELECT * FROM games WHERE id = ?";
        Ok(self.rows(sql, [id], |row| self.history_row(row))?.pop())
    }

    /// At most `count` games, the last played first. A hidden game is listed only by its mode.
    pub fn games(&self, filter: &Filter, count: u32) -> Result<Vec<HistoryRow>> {
        fn bound(value: &Option<impl ToSql>) -> Option<&dyn ToSql> {
            value.as_ref().map(|value| value as _)
        }
        let seated = "EXISTS (SELECT 1 FROM seats WHERE id = games.id AND person = ?)";

        // Only the conditions that are wanted, so that SQLite can choose an index for them.
        let (conditions, values): (String, Vec<_>) = [
            ("game = ?", bound(&filter.game)),
            ("mode = ?", bound(&filter.mode)),
            (seated, bound(&filter.person)),
            ("place < ?", bound(&filter.before)),
            (
                "reach != ?",
                filter.mode.is_none().then_some(&"hidden" as _),
            ),
        ]
        .into_iter()
        .filter_map(|(condition, value)| Some((format!(" AND {condition}"), value?)))
        .unzip();
        let sql = format!(
            "SELECT * FROM games WHERE outcome != 'untouched'{conditions}
            ORDER BY place DESC"
        );
        self.first_rows(&sql, params_from_iter(values), count, |row| {
            self.history_row(row)
        })
    }

    /// The modes in that game's list, and the people of any game.
    pub fn choices(&self, game: &str) -> Result<FilterChoices> {
        let mut modes = Vec::new();
        for mode in self.distinct::<String>("games", "mode", "game = ?1", [game])? {
            let filter = Filter {
                game: Some(game.into()),
                mode: Some(mode),
                ..Filter::default()
            };
            let latest = self.games(&filter, 1)?.pop();
            modes.extend(latest.filter(|it| it.entry.is_listed()).and(filter.mode));
        }
        let people = self.distinct("seats", "person", "true", [])?;
        Ok(FilterChoices { modes, people })
    }

    /// For each number of a mode that has been tried, the most stars of any try.
    pub fn stars(&self, game: &str, mode: &str) -> Result<Vec<(i64, u8)>> {
        let sql = "SELECT number, max(stars) FROM games
            WHERE game = ? AND mode = ? AND number IS NOT NULL AND outcome != 'untouched'
                AND stars BETWEEN 0 AND 3
            GROUP BY number";
        self.rows(sql, (game, mode), |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// At most `count` reviewed mistakes, those of the last game first.
    pub fn mistakes(&self, game: &str, count: u32) -> Result<Vec<(GameId, SavedMistake)>> {
        let sql = "SELECT id, position, played, better, idea FROM games JOIN mistakes USING (id)
            WHERE game = ? ORDER BY place DESC, position";
        self.first_rows(sql, [game], count, |row| Ok((row.get(0)?, mistake(row)?)))
    }

    /// `None` until the game's moves have been counted.
    pub fn review_of(&self, id: GameId) -> Result<Option<SavedReview>> {
        let moves = self.value("SELECT moves FROM reviews WHERE id = ?", [id])?;
        let mistakes = self.mistakes_of(id)?;
        Ok(moves.map(|moves| SavedReview { moves, mistakes }))
    }

    pub(super) fn mistakes_of(&self, id: GameId) -> Result<Vec<SavedMistake>> {
        self.rows("SELECT * FROM mistakes WHERE id = ?", [id], mistake)
    }

    /// The game that was last on the page of that word.
    pub fn current(&self, game: &str) -> Result<Option<GameId>> {
        self.value("SELECT current FROM pages WHERE game = ?", [game])
    }

    /// The last game in the list that was on that page before it.
    pub fn previous(&self, game: &str) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM pages JOIN games ON id = previous WHERE pages.game = ?";
        self.value(sql, [game])
    }

    /// What [`Saved::from_parts`](crate::storage::Saved::from_parts) takes.
    pub fn parts(&self, id: GameId) -> Result<Vec<String>> {
        let version = self.version_of(id)?;
        Ok(version.map(|(_, parts)| parts).unwrap_or_default())
    }

    /// The parts with their digest, read in one query so that they match. If one part is bad
    /// there are none, since the rest would describe a different game.
    pub(in crate::storage) fn version_of(&self, id: GameId) -> Result<Option<(i64, Vec<String>)>> {
        let sql = "SELECT digest, text FROM games JOIN parts USING (id) WHERE id = ? ORDER BY part";
        let rows: Vec<(i64, Option<String>)> =
            self.rows(sql, [id], |row| Ok((row.get(0)?, row.get(1).ok())))?;
        let (digests, parts): (Vec<i64>, Vec<Option<String>>) = rows.into_iter().unzip();
        let parts = Option::from_iter(parts).unwrap_or_default();
        Ok(digests.first().map(|&digest| (digest, parts)))
    }

    pub(in crate::storage) fn has_imported(&self) -> Result<bool> {
        let version = self.value::<i64>("SELECT version FROM imports", [])?;
        Ok(version.is_some())
    }

    pub(super) fn history_row(&self, row: &Row) -> Result<HistoryRow> {
        let id = row.get("id")?;
        let sql = "SELECT player, person, score, memory FROM seats WHERE id = ? ORDER BY seat";
        // A bad seat makes its game a bad row.
        let mut statement = self.database.prepare_cached(sql)?;
        let seats = statement.query_map([id], |row| {
            Ok(Seat {
                player: row.get(0)?,
                person: row.get(1)?,
                score: row.get(2)?,
                memory: row.get(3)?,
            })
        })?;
        Ok(HistoryRow {
            id,
            entry: Entry {
                game: row.get("game")?,
                mode: row.get("mode")?,
                number: row.get("number")?,
                setting: row.get("setting")?,
                deal: row.get("deal")?,
                visibility: row.get("reach")?,
                outcome: row.get("outcome")?,
                help: row.get("help")?,
                stars: row.get("stars")?,
                seats: seats.collect::<Result<_>>()?,
                unit: row.get("unit")?,
                par: row.get("par")?,
                proven: row.get("proven")?,
                milliseconds: row.get("milliseconds")?,
                picture: row.get("picture")?,
            },
            replay: row.get("replay")?,
            to_beat: row.get("to_beat")?,
            time: time(row)?,
            finished_on: row.get::<_, Option<i64>>("finished_on")?.and_then(date_of),
            place: row.get("place")?,
            can_open: row.get::<_, Option<i64>>("digest")?.is_some(),
        })
    }

    /// The column's distinct values in the rows that meet the condition, by a skip scan. `DISTINCT`
    /// would read the whole index.
    pub(super) fn distinct<T: FromSql>(
        &self,
        table: &str,
        column: &str,
        condition: &str,
        values: impl Params,
    ) -> Result<Vec<T>> {
        let least = format!("SELECT min({column}) FROM {table} WHERE {condition}");
        let sql = format!(
            "WITH RECURSIVE hops (value) AS (
                {least} UNION ALL
                SELECT ({least} AND {column} > value) FROM hops WHERE value IS NOT NULL
            ) SELECT value FROM hops WHERE value IS NOT NULL"
        );
        self.first_rows(&sql, values, MOST_DISTINCT, |row| row.get(0))
    }

    pub(super) fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        Ok(self.first_rows(sql, values, 1, |row| row.get(0))?.pop())
    }

    pub(super) fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.first_rows(sql, values, u32::MAX, read)
    }

    /// The first `count` good rows. SQL's `LIMIT` would count the bad ones too.
    pub(super) fn first_rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        count: u32,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.with_rows(sql, values, read, |rows| {
            rows.take(count as usize).collect()
        })
    }

    /// Hands the good rows to `consume`. Only those that it takes are read.
    pub(super) fn with_rows<T, R>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
        consume: impl FnOnce(&mut dyn Iterator<Item = Result<T>>) -> Result<R>,
    ) -> Result<R> {
        let mut statement = self.database.prepare_cached(sql)?;
        let result = {
            let rows = statement.query_map(values, read)?;
            consume(&mut rows.filter(|row| !row.as_ref().is_err_and(is_bad_value)))
        };
        #[cfg(test)]
        QUERIES.with_borrow_mut(|queries| {
            let steps = statement.reset_status(rusqlite::StatementStatus::VmStep);
            queries.push((sql.into(), steps));
        });
        result
    }
}

fn mistake(row: &Row) -> Result<SavedMistake> {
    Ok(SavedMistake {
        position: row.get("position")?,
        played: row.get("played")?,
        better: row.get("better")?,
        idea: row.get("idea")?,
    })
}
