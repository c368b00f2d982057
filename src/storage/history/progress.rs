//! The queries that tell how a player is doing. None reads more as the history grows.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use rusqlite::Result;

use super::file::History;
use crate::controller::GameId;
use crate::storage::calendar::{Calendar, Day, date_of, number_of};
use crate::storage::entry::{DAILY, HistoryRow, Person};

/// The rows of `ranks` that compete for one best.
const RIVALS: &str = "FROM ranks WHERE game = ?1 AND setting = ?2 AND person = ?3";

/// A person's best win at a first try, among the games of one setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    pub person: Person,
    pub row: HistoryRow,
}

impl History {
    /// At most `count` of the first tries that the records count, the last played first.
    pub fn first_tries(&self, game: &str, count: u32) -> Result<Vec<HistoryRow>> {
        // SQLite uses a partial index only for a query that repeats its condition.
        let sql = "SELECT * FROM games INDEXED BY games_first_tries
            WHERE game = ? AND reach = 'records'
                AND NOT replay AND help = 'none' AND outcome IN ('won', 'lost', 'tied')
            ORDER BY place DESC";
        self.first_rows(sql, [game], count, |row| self.history_row(row))
    }

    /// The best of each setting and person. The setting that was last won at comes first.
    pub fn bests(&self, game: &str) -> Result<Vec<Best>> {
        let last_win = format!("SELECT max(place) {RIVALS}");
        let mut bests = Vec::new();
        for setting in self.distinct::<String>("ranks", "setting", "game = ?1", [game])? {
            let condition = "game = ?1 AND setting = ?2";
            for person in self.distinct::<Person>("ranks", "person", condition, (game, &setting))? {
                if let Some(id) = self.best(game, &setting, &person)?
                    && let Some(row) = self.game(id)?
                {
                    let place = self.value::<i64>(&last_win, (game, &setting, &person))?;
                    bests.push((place, Best { person, row }));
                }
            }
        }
        bests.sort_by_key(|(place, _)| Reverse(*place));
        Ok(bests.into_iter().map(|(_, best)| best).collect())
    }

    /// The win that did best against par or the rivals. Time breaks a tie, and then the earlier game.
    pub fn best(&self, game: &str, setting: &str, person: &Person) -> Result<Option<GameId>> {
        let sql = format!("SELECT id {RIVALS} ORDER BY rank, tie_break, place");
        self.value(&sql, (game, setting, person))
    }

    /// What the person took over par in at most `count` wins at a first try, the last first. They
    /// are of the setting of `row`, and no later than it.
    pub fn margins(&self, row: &HistoryRow, person: &Person, count: u32) -> Result<Vec<i64>> {
        let sql = format!("SELECT rank {RIVALS} AND place <= ?4 ORDER BY place DESC");
        let values = (&row.entry.game, &row.entry.setting, person, row.place);
        self.first_rows(&sql, values, count, |row| row.get(0))
    }

    /// Each day's game is its best result, and the earliest of equals. Without a result, it is the
    /// try that was played last.
    pub fn calendar(&self, game: &str, dates: RangeInclusive<Date>) -> Result<Calendar> {
        // Of the rows of one day, the last stays in the map.
        let sql = "SELECT number, id, outcome, stars, unit,
                (SELECT score FROM seats WHERE id = games.id AND seat = 0), picture
            FROM games INDEXED BY games_by_number
            WHERE game = ? AND mode = ? AND number IS NOT NULL AND number BETWEEN ? AND ?
                AND outcome != 'untouched'
            ORDER BY number, outcome = 'won', stars, outcome != 'unfinished',
                iif(outcome = 'unfinished', place, -place)";
        let values = (
            game,
            DAILY,
            number_of(*dates.start()),
            number_of(*dates.end()),
        );
        let days = self.rows(sql, values, |row| {
            let day = Day {
                id: row.get(1)?,
                outcome: row.get(2)?,
                stars: row.get(3)?,
                unit: row.get(4)?,
                picture: row.get(6)?,
                score: row.get::<_, Option<u32>>(5)?.unwrap_or_default(),
            };
            Ok(date_of(row.get(0)?).map(|date| (date, day)))
        })?;
        Ok(Calendar(days.into_iter().flatten().collect()))
    }

    /// The run of dates whose daily has ended, up to today, or to yesterday if today's has not. It
    /// reads the index as far back as the first gap.
    pub fn streak(&self, game: &str, today: Date) -> Result<u32> {
        let sql = "SELECT DISTINCT number FROM games INDEXED BY games_by_number
            WHERE game = ? AND mode = ? AND number IS NOT NULL AND number <= ?
                AND outcome IN ('won', 'lost', 'tied')
            ORDER BY number DESC";
        let values = (game, DAILY, number_of(today));
        self.with_rows(
            sql,
            values,
            |row| row.get(0).map(date_of),
            |dates| {
                let mut streak = 0;
                let mut earliest = today;
                for date in dates.filter_map(Result::transpose) {
                    let date = date?;
                    if date != earliest && date.tomorrow().ok() != Some(earliest) {
                        break;
                    }
                    earliest = date;
                    streak += 1;
                }
                Ok(streak)
            },
        )
    }
}
