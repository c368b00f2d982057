//! The changes to the history.

use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{OptionalExtension, Result, named_params};

use super::file::History;
use crate::controller::GameId;
use crate::storage::calendar::number_of;
use crate::storage::entry::{Entry, EntryOutcome, PageDetails, SavedMistake, SavedReview};

pub enum HistoryChange {
    Save(RowTarget, Box<GameToSave>),
    /// The game is now the one on the page of that word.
    Show(&'static str, RowTarget),
    Review(RowTarget, SavedReview),
    Delete(GameId),
    /// Deletes every played game of the kind with that word.
    Clear(String),
    Import(Imported),
}

/// The row that this instance of the program saves a game in.
#[derive(Clone, Copy, Debug)]
pub struct RowTarget {
    pub id: GameId,
    /// The row's digest when this instance last read or wrote it.
    pub digest: Option<i64>,
    /// The id to save under if another instance has changed the row since.
    pub spare: GameId,
}

/// A game, ready to be written.
pub struct GameToSave {
    pub entry: Entry,
    /// Empty for a result of version 1.
    pub parts: Vec<String>,
    pub details: PageDetails,
    pub time: Timestamp,
    /// The player's date, if it is known.
    pub date: Option<Date>,
}

/// What was read from the files of version 1.
#[derive(Default)]
pub struct Imported {
    /// The oldest first.
    pub games: Vec<(GameId, GameToSave)>,
    /// The deals whose results were cleared.
    pub tried: Vec<String>,
}

/// Tells whether a game has changed. It need not be the same in the next release.
pub fn digest(parts: &[String]) -> i64 {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    hasher.finish() as i64
}

impl History {
    /// Makes all of the changes, or none.
    pub(in crate::storage) fn apply(&self, changes: &[HistoryChange]) -> Result<()> {
        let transaction = self.database.unchecked_transaction()?;
        changes
            .iter()
            .try_for_each(|change| self.apply_one(change))?;
        transaction.commit()
    }

    /// The id of the row that holds this instance's game.
    pub(in crate::storage) fn row_of(&self, target: &RowTarget) -> Result<GameId> {
        let has_forked = self.digest_of(target.spare)?.is_some();
        Ok(if has_forked { target.spare } else { target.id })
    }

    fn apply_one(&self, change: &HistoryChange) -> Result<()> {
        match change {
            HistoryChange::Save(target, draft) => {
                let found = self.digest_of(target.id)?;
                // A commit that reported a failure may have reached the disk all the same.
                let is_taken = found.is_some()
                    && found != target.digest
                    && found != Some(digest(&draft.parts));
                let id = self.row_of(target)?;
                self.save(if is_taken { target.spare } else { id }, draft)
            }
            HistoryChange::Show(game, target) => self.show(game, self.row_of(target)?),
            HistoryChange::Review(target, review) => {
                let id = self.row_of(target)?;
                let sql = "INSERT OR REPLACE INTO reviews SELECT id, ?2 FROM games WHERE id = ?1";
                self.run(sql, (id, review.moves))?;
                self.save_mistakes(id, &review.mistakes)
            }
            HistoryChange::Delete(id) => self.run("DELETE FROM games WHERE id = ?", [id]),
            HistoryChange::Clear(game) => self.run(
                "DELETE FROM games WHERE game = ? AND outcome != 'untouched'",
                [game],
            ),
            HistoryChange::Import(imported) => self.import(imported),
        }
    }

    pub(super) fn save(&self, id: GameId, draft: &GameToSave) -> Result<()> {
        let mut entry = draft.entry.clone();
        entry.seat_people(&draft.details.names);
        let old = self.game(id)?;
        let ended = old.as_ref().filter(|old| old.entry.outcome.is_over());
        let (place, time) = match ended {
            Some(ended) => (ended.place, ended.time),
            None => (self.next_place()?, draft.time),
        };
        let finished_on = match ended {
            Some(ended) => ended.finished_on,
            None => draft.date.filter(|_| entry.outcome.is_over()),
        };
        if let Some(old) = old {
            entry = old.entry.followed_by(entry);
        }
        if entry.uses_up_deal() {
            let claim = "INSERT OR IGNORE INTO first_tries VALUES (?, ?)";
            self.run(claim, (&entry.deal, id))?;
        }
        self.run(
            "INSERT INTO games VALUES (:id, :place, :game, :mode, :number, :setting, :deal, :reach,
                :outcome, :help,
                EXISTS (SELECT 1 FROM first_tries WHERE deal = :deal AND id IS NOT :id),
                :stars, :unit, :par, :proven, :milliseconds, :to_beat, :time, :finished_on,
                :digest, :picture)
            ON CONFLICT (id) DO UPDATE SET
                (place, mode, number, setting, deal, reach, outcome, help, replay, stars, unit, par,
                proven, milliseconds, to_beat, time, finished_on, digest, picture) =
                (:place, :mode, :number, :setting, :deal, :reach, :outcome, :help, excluded.replay,
                :stars, :unit, :par, :proven, :milliseconds,
                coalesce(:to_beat, to_beat), :time, :finished_on, :digest, :picture)",
            named_params! {
                ":id": id, ":place": place, ":game": entry.game, ":mode": entry.mode,
                ":number": entry.number, ":setting": entry.setting, ":deal": entry.deal,
                ":reach": entry.visibility, ":outcome": entry.outcome, ":help": entry.help,
                ":stars": entry.stars, ":unit": entry.unit, ":par": entry.par,
                ":proven": entry.proven, ":milliseconds": entry.milliseconds,
                ":to_beat": draft.details.to_beat,
                ":time": time.as_second(), ":finished_on": finished_on.map(number_of),
                ":digest": (!draft.parts.is_empty()).then(|| digest(&draft.parts)),
                ":picture": entry.picture,
            },
        )?;
        self.run("DELETE FROM seats WHERE id = ?", [id])?;
        for (index, seat) in (0..).zip(&entry.seats) {
            let row = (
                id,
                index,
                &seat.player,
                &seat.person,
                seat.score,
                seat.memory,
            );
            self.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)", row)?;
        }
        self.save_parts(id, &draft.parts)
    }

    fn save_parts(&self, id: GameId, parts: &[String]) -> Result<()> {
        for (index, text) in (0..).zip(parts) {
            self.run(
                "INSERT INTO parts VALUES (?1, ?2, ?3)
                ON CONFLICT DO UPDATE SET text = ?3 WHERE text != ?3",
                (id, index, text),
            )?;
        }
        let surplus = "DELETE FROM parts WHERE id = ? AND part >= ?";
        self.run(surplus, (id, parts.len() as i64))
    }

    pub(super) fn show(&self, game: &str, id: GameId) -> Result<()> {
        let current = self.current(game)?.filter(|&current| current != id);
        let left = current.map(|id| self.game(id)).transpose()?.flatten();
        if let Some(left) = &left
            && left.entry.outcome == EntryOutcome::Untouched
        {
            self.apply_one(&HistoryChange::Delete(left.id))?;
        }
        let previous = left.filter(|left| left.entry.is_listed());
        self.run(
            "INSERT INTO pages VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET current = ?2, previous = coalesce(?3, previous)",
            (game, id, previous.map(|left| left.id)),
        )
    }

    pub(super) fn save_mistakes(&self, id: GameId, mistakes: &[SavedMistake]) -> Result<()> {
        self.run("DELETE FROM mistakes WHERE id = ?", [id])?;
        mistakes.iter().try_for_each(|mistake| {
            self.run(
                "INSERT OR REPLACE INTO mistakes SELECT id, ?2, ?3, ?4, ?5 FROM games WHERE id = ?1",
                (id, mistake.position, &mistake.played, &mistake.better, &mistake.idea),
            )
        })
    }

    fn import(&self, imported: &Imported) -> Result<()> {
        if self.has_imported()? {
            return Ok(());
        }
        for deal in &imported.tried {
            self.run("INSERT OR IGNORE INTO first_tries VALUES (?, NULL)", [deal])?;
        }
        for (id, draft) in &imported.games {
            self.save(*id, draft)?;
            if !draft.parts.is_empty() {
                let show = "INSERT OR IGNORE INTO pages VALUES (?, ?, NULL)";
                self.run(show, (&draft.entry.game, id))?;
            }
        }
        self.run("INSERT INTO imports VALUES (1)", [])
    }

    pub(super) fn next_place(&self) -> Result<i64> {
        let sql = "SELECT coalesce(max(place), 0) + 1 FROM games";
        let mut statement = self.database.prepare_cached(sql)?;
        statement.query_row([], |row| row.get(0))
    }

    pub(in crate::storage) fn digest_of(&self, id: GameId) -> Result<Option<i64>> {
        let sql = "SELECT digest FROM games WHERE id = ?";
        let mut statement = self.database.prepare_cached(sql)?;
        let found = statement.query_row([id], |row| row.get(0)).optional()?;
        Ok(found.flatten())
    }

    pub(super) fn run(&self, sql: &str, values: impl rusqlite::Params) -> Result<()> {
        self.database.prepare_cached(sql)?.execute(values).map(drop)
    }
}
