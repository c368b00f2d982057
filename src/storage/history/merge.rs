//! Adds one history to another. Salvaged games, spill files and side files all come in this way.

use std::collections::HashMap;

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Result, Row};

use super::file::{DatabaseError, History};
use super::write::{GameToSave, HistoryChange};
use crate::controller::GameId;
use crate::storage::entry::{EntryOutcome, PageDetails, Person};

/// What a spill file has beside the tables of a history.
const SPILL_TABLES: &str = "
    CREATE TABLE IF NOT EXISTS bases (id INTEGER PRIMARY KEY, digest INTEGER);
    CREATE TABLE IF NOT EXISTS removals (id INTEGER, game TEXT, time INTEGER);";

impl History {
    /// A history in memory that has the effect of these changes when it is merged.
    pub(in crate::storage) fn spill(changes: &[HistoryChange]) -> Result<Self, DatabaseError> {
        let spill = Self::empty()?;
        spill.apply(changes)?;
        spill.database.execute_batch(SPILL_TABLES)?;
        let now = Timestamp::now().as_second();
        for change in changes {
            match change {
                HistoryChange::Save(target, _) => spill.run(
                    "INSERT OR IGNORE INTO bases VALUES (?, ?)",
                    (target.id, target.digest),
                ),
                HistoryChange::Delete(id) => {
                    spill.run("INSERT INTO removals (id) VALUES (?)", [id])
                }
                HistoryChange::Clear(game) => {
                    spill.run("INSERT INTO removals VALUES (NULL, ?, ?)", (game, now))
                }
                _ => Ok(()),
            }?;
        }
        Ok(spill)
    }

    /// Adds the games of `source`, a history in memory, in one transaction. Merging it twice adds
    /// nothing more. Returns how many of its games could not be read.
    pub(in crate::storage) fn merge(&self, source: &Self) -> Result<usize> {
        source.database.execute_batch(SPILL_TABLES)?;
        let transaction = self.database.unchecked_transaction()?;
        let sql = "SELECT id, game, time FROM removals";
        for removal in source.select::<(Option<i64>, Option<String>, Option<i64>)>(sql, [])? {
            let sql = "DELETE FROM games
                WHERE id = ? OR (game = ? AND time <= ? AND outcome != 'untouched')";
            self.run(sql, removal)?;
        }
        let sql = "SELECT deal, id FROM first_tries";
        for claim in source.select::<(String, Option<i64>)>(sql, [])? {
            self.run("INSERT OR IGNORE INTO first_tries VALUES (?, ?)", claim)?;
        }
        let first_new = self.next_place()?;
        let mut rows = HashMap::new();
        let mut unreadable = 0;
        for (id,) in source.select("SELECT id FROM games ORDER BY place", [])? {
            if let Ok(Some(draft)) = source.draft(id) {
                rows.insert(id, self.merge_game(source, id, &draft, first_new)?);
            } else {
                unreadable += 1;
            }
        }
        self.merge_pages(source, &rows)?;
        for version in source.select::<(i64,)>("SELECT version FROM imports", [])? {
            self.run("INSERT OR IGNORE INTO imports VALUES (?)", version)?;
        }
        transaction.commit()?;
        Ok(unreadable)
    }

    /// How many games the list would show.
    pub(in crate::storage) fn count_listed(&self) -> Result<usize> {
        let sql = "SELECT id FROM games WHERE outcome != 'untouched' AND reach != 'hidden'";
        let ids = self.select::<(GameId,)>(sql, [])?;
        let is_readable = |(id,): &&(GameId,)| matches!(self.draft(*id), Ok(Some(_)));
        Ok(ids.iter().filter(is_readable).count())
    }

    /// Returns the row that now holds the game.
    fn merge_game(
        &self,
        source: &Self,
        id: GameId,
        draft: &GameToSave,
        before: i64,
    ) -> Result<GameId> {
        // Both files may have imported the same game of version 1, each under an id of its own.
        let sql = "SELECT id FROM games WHERE id = ?1 AND time = ?2
            UNION SELECT id FROM games
            WHERE game = ?3 AND setting = ?4 AND place < ?5 AND deal = ?6 AND time = ?2";
        let entry = &draft.entry;
        let time = draft.time.as_second();
        let values = (id, time, &entry.game, &entry.setting, before, &entry.deal);
        for (twin,) in self.select(sql, values)? {
            if self.parts(twin)? == draft.parts {
                return Ok(twin);
            }
        }
        let sql = "SELECT digest FROM bases WHERE id = ?";
        let base = source.database.query_row(sql, [id], |row| row.get(0));
        let found = self.digest_of(id)?;
        // If the game has gone on in both histories, both versions stay.
        let has_diverged = found.is_some()
            && found != base.optional()?.flatten()
            && found != source.digest_of(id)?;
        let row = if has_diverged { GameId::fresh() } else { id };
        self.save(row, draft)?;
        // The game's moves are counted anew when Progress wants them.
        let mistakes = source.mistakes_of(id).unwrap_or_default();
        if !mistakes.is_empty() {
            self.save_mistakes(row, &mistakes)?;
        }
        Ok(row)
    }

    /// Each page gets the game that was played last.
    fn merge_pages(&self, source: &Self, rows: &HashMap<GameId, GameId>) -> Result<()> {
        let row_of = |id| self.game(rows.get(&id).copied().unwrap_or(id));
        let sql = "SELECT game, current, previous FROM pages";
        for (page, current, previous) in source.select::<(String, _, Option<_>)>(sql, [])? {
            let Some(theirs) = row_of(current)? else {
                continue;
            };
            let ours = self.current(&page)?.map(|id| self.game(id)).transpose()?;
            if ours.flatten().is_none_or(|ours| ours.time <= theirs.time) {
                if let Some(previous) = previous.map(row_of).transpose()?.flatten()
                    && self.current(&page)? != Some(theirs.id)
                {
                    self.show(&page, previous.id)?;
                }
                self.show(&page, theirs.id)?;
            } else if theirs.entry.outcome == EntryOutcome::Untouched {
                self.run("DELETE FROM games WHERE id = ?", [theirs.id])?;
            }
        }
        Ok(())
    }

    fn draft(&self, id: GameId) -> Result<Option<GameToSave>> {
        let Some(game) = self.game(id)? else {
            return Ok(None);
        };
        let names = game.entry.seats.iter().map(|seat| match &seat.person {
            Some(Person::Named(name)) => name.clone(),
            _ => String::new(),
        });
        Ok(Some(GameToSave {
            details: PageDetails {
                names: names.collect(),
                to_beat: game.to_beat,
            },
            parts: self.parts(id)?,
            time: game.time,
            date: game.finished_on,
            entry: game.entry,
        }))
    }

    pub(super) fn select<T>(&self, sql: &str, values: impl rusqlite::Params) -> Result<Vec<T>>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        let mut statement = self.database.prepare_cached(sql)?;
        let rows = statement.query_map(values, |row| T::try_from(row))?;
        rows.collect()
    }
}
