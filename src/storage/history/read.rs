//! The history's queries. User's text reaches SQL only as a bound value.
//!
//! A row with a value that cannot be converted is skipped, and the other rows are still returned.

use rusqlite::types::FromSql;
use rusqlite::{Params, Result, Row, ToSql, params_from_iter};

use super::columns::{is_bad_value, time};
use super::file::History;
use crate::controller::GameId;
use crate::storage::calendar::{Calendar, Day, date_of};
use crate::storage::entry::{DAILY, Entry, EntryOutcome, HistoryRow, Person, SavedMistake, Seat};
use crate::storage::tally::PersonalResult;

/// The games that the records count.
const COUNTS: &str = "reach = 'records' AND outcome NOT IN ('untouched', 'drawing')";
/// [`HistoryRow::is_first_try`], spelt exactly as in the index `games_first_tries`.
const FIRST_TRY: &str = "NOT replay AND help = 'none' AND outcome IN ('won', 'lost', 'tied')";

/// Which games to list. `None` matches every game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub game: Option<String>,
    pub mode: Option<String>,
    pub person: Option<Person>,
    /// Only the games of this setting that the records count.
    pub setting: Option<String>,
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
        let counts = format!("setting = ? AND {COUNTS}");
        // Only the conditions that are wanted, so that SQLite can choose an index for them.
        let (conditions, values): (String, Vec<_>) = [
            ("game = ?", bound(&filter.game)),
            ("mode = ?", bound(&filter.mode)),
            (seated, bound(&filter.person)),
            (&counts, bound(&filter.setting)),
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

    pub fn choices(&self) -> Result<FilterChoices> {
        let mut modes = Vec::new();
        for mode in self.distinct::<String>("games", "mode")? {
            let filter = Filter {
                mode: Some(mode),
                ..Filter::default()
            };
            let latest = self.games(&filter, 1)?.pop();
            modes.extend(latest.filter(|it| it.entry.is_listed()).and(filter.mode));
        }
        let people = self.distinct("seats", "person")?;
        Ok(FilterChoices { modes, people })
    }

    /// The pairs of setting and person that have records in a game, the last played first.
    pub fn record_holders(&self, game: &str) -> Result<Vec<(String, Person)>> {
        let sql = format!(
            "SELECT setting, person FROM games JOIN seats USING (id)
            WHERE game = ? AND person IS NOT NULL AND {COUNTS}
            GROUP BY setting, person ORDER BY max(place) DESC, min(seat)"
        );
        self.rows(&sql, [game], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// How one person did in the games that the records count, the oldest first.
    pub fn scores(
        &self,
        game: &str,
        setting: &str,
        person: &Person,
    ) -> Result<Vec<PersonalResult>> {
        // Of a third and a fourth seat, version 1 kept only the best score, in the place of par.
        let sql = format!(
            "SELECT id, time, outcome, stars, unit, par, proven, milliseconds, score, memory,
                {FIRST_TRY} AS first_try,
                (SELECT max(coalesce(score, par)) FROM seats
                WHERE id = games.id AND seat != own.seat) AS rival
            FROM games CROSS JOIN seats AS own USING (id)
            WHERE game = ? AND setting = ? AND person = ? AND score IS NOT NULL AND {COUNTS}
            ORDER BY place"
        );
        self.rows(&sql, (game, setting, person), |row| {
            let (score, rival, outcome) = (row.get("score")?, row.get("rival")?, row.get(2)?);
            Ok(PersonalResult {
                id: row.get("id")?,
                time: time(row)?,
                outcome: match rival {
                    Some(rival) if EntryOutcome::is_over(outcome) => {
                        EntryOutcome::against(score, rival)
                    }
                    _ => outcome,
                },
                first_try: row.get("first_try")?,
                stars: row.get("stars")?,
                score,
                unit: row.get("unit")?,
                par: row.get("par")?,
                proven: row.get("proven")?,
                rival,
                memory: row.get("memory")?,
                milliseconds: row.get("milliseconds")?,
            })
        })
    }

    /// Each day's game is its best result, and the earliest of equals. Without a result, it is the
    /// try that was played last.
    pub fn calendar(&self, game: &str) -> Result<Calendar> {
        // Of the rows of one day, the last stays in the map.
        let sql = "SELECT number, id, outcome, stars, unit,
                (SELECT score FROM seats WHERE id = games.id AND seat = 0)
            FROM games INDEXED BY games_by_number
            WHERE game = ? AND mode = ? AND number IS NOT NULL AND outcome != 'untouched'
            ORDER BY number, outcome = 'won', stars, outcome != 'unfinished',
                iif(outcome = 'unfinished', place, -place)";
        let days = self.rows(sql, (game, DAILY), |row| {
            let day = Day {
                id: row.get(1)?,
                outcome: row.get(2)?,
                stars: row.get(3)?,
                unit: row.get(4)?,
                score: row.get::<_, Option<u32>>(5)?.unwrap_or_default(),
            };
            Ok(date_of(row.get(0)?).map(|date| (date, day)))
        })?;
        Ok(Calendar(days.into_iter().flatten().collect()))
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
        let sql = "SELECT id, position, played, better FROM games JOIN mistakes USING (id)
            WHERE game = ? ORDER BY place DESC, position";
        self.first_rows(sql, [game], count, |row| {
            let mistake = SavedMistake {
                position: row.get(1)?,
                played: row.get(2)?,
                better: row.get(3)?,
            };
            Ok((row.get(0)?, mistake))
        })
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

    fn history_row(&self, row: &Row) -> Result<HistoryRow> {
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

    /// The column's distinct values, by a skip scan. `DISTINCT` would read the whole index.
    fn distinct<T: FromSql>(&self, table: &str, column: &str) -> Result<Vec<T>> {
        let sql = format!(
            "WITH RECURSIVE hops (value) AS (
                SELECT min({column}) FROM {table}
                UNION ALL
                SELECT (SELECT min({column}) FROM {table} WHERE {column} > value)
                FROM hops WHERE value IS NOT NULL
            ) SELECT value FROM hops WHERE value IS NOT NULL"
        );
        self.rows(&sql, [], |row| row.get(0))
    }

    fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        Ok(self.rows(sql, values, |row| row.get(0))?.pop())
    }

    fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.first_rows(sql, values, u32::MAX, read)
    }

    /// The first `count` good rows. SQL's `LIMIT` would count the bad ones too.
    fn first_rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        count: u32,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.database.prepare_cached(sql)?;
        let rows = statement.query_map(values, read)?;
        let good = rows.filter(|row| !row.as_ref().is_err_and(is_bad_value));
        good.take(count as usize).collect()
    }
}
