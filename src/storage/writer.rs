//! Writes changes to the history, and recovers from the failures of its file.
//!
//! While the file cannot be written, play goes on with a copy of it in memory, and the changes wait
//! for the file. Those that still wait at the end go to a spill file.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use jiff::ZonedDateTime;

use super::entry::{PageDetails, Saved, SavedReview, Visibility};
use super::history::{
    DatabaseError, GameToSave, History, HistoryChange, RowTarget, VERSION, digest,
};
use super::notice::Notice;
use super::settings::Settings;
use super::{folder, side_files, version1};
use crate::controller::GameId;
use crate::formats::io_cause;

pub const FILE: &str = "history.sqlite";

pub struct HistoryWriter {
    folder: PathBuf,
    path: PathBuf,
    file: Option<History>,
    /// Answers queries while the file cannot be used.
    copy: Option<History>,
    /// The changes that the file lacks.
    unsaved: Vec<HistoryChange>,
    /// How many of those have been applied to `copy`.
    copied: usize,
    known: HashMap<GameId, KnownGame>,
    /// Games whose rows may be gone, so that the next save must write them even if unchanged.
    maybe_deleted: HashSet<GameId>,
    /// The present game of each page.
    showing: HashMap<&'static str, GameId>,
    /// Whether this run has renamed a damaged file.
    has_set_aside: bool,
    /// Whether the last use of the file failed. If so, the next does not wait for a lock.
    is_failing: bool,
    /// Whether there may be side files or spill files to merge.
    must_merge: bool,
    /// The store takes these out, and reports them.
    pub notices: Vec<Notice>,
}

/// A game that this run has read or written.
struct KnownGame {
    word: &'static str,
    target: RowTarget,
    /// The details of its last save.
    details: Option<PageDetails>,
}

impl HistoryWriter {
    pub fn open(folder: &Path, settings: &Settings) -> Self {
        let mut writer = Self {
            folder: folder.to_owned(),
            path: folder.join(FILE),
            file: None,
            copy: None,
            unsaved: Vec::new(),
            copied: 0,
            known: HashMap::new(),
            showing: HashMap::new(),
            maybe_deleted: HashSet::new(),
            has_set_aside: false,
            is_failing: false,
            must_merge: true,
            notices: Vec::new(),
        };
        if !writer.read(History::has_imported) {
            writer.import(settings);
        }
        writer
    }

    fn import(&mut self, settings: &Settings) {
        let mut notices = Vec::new();
        let imported = version1::read(&self.folder, settings, &mut notices);
        // The import happens only once, so after a failed read it waits for the next start.
        let has_failed = notices
            .iter()
            .any(|it| matches!(it, Notice::CannotRead { .. }));
        self.notices.extend(notices);
        if let Some(imported) = imported.filter(|_| !has_failed) {
            self.unsaved.push(HistoryChange::Import(imported));
            self.write();
        }
    }

    /// Queues a save if the game has changed. Unless hidden, it becomes its page's present game.
    pub fn save<S: Saved>(&mut self, game: &S, details: PageDetails, now: &ZonedDateTime) {
        let (id, parts) = (game.id(), game.parts());
        let (target, digest) = (self.target(id), Some(digest(&parts)));
        let known = KnownGame {
            word: S::GAME,
            target: RowTarget { digest, ..target },
            details: Some(details.clone()),
        };
        let old_details = self.known.insert(id, known).and_then(|known| known.details);
        let has_challenge = details.to_beat.is_some() && old_details.as_ref() != Some(&details);
        let changed = self.maybe_deleted.remove(&id) || digest != target.digest || has_challenge;
        let entry = game.entry();
        let is_shown = entry.visibility != Visibility::Hidden;
        if changed {
            let draft = GameToSave {
                entry,
                parts,
                details,
                time: now.timestamp(),
                date: Some(now.date()),
            };
            let target = self.take_superseded(id).unwrap_or(target);
            self.unsaved
                .push(HistoryChange::Save(target, Box::new(draft)));
        }
        if is_shown && (self.showing.insert(S::GAME, id) != Some(id) || changed) {
            self.unsaved.push(HistoryChange::Show(S::GAME, target));
        }
    }

    pub fn save_review(&mut self, id: GameId, review: SavedReview) {
        self.unsaved
            .push(HistoryChange::Review(self.target(id), review));
    }

    pub fn delete(&mut self, id: GameId) {
        self.mark_deleted(|known| [known.target.id, known.target.spare].contains(&id));
        self.unsaved.push(HistoryChange::Delete(id));
    }

    pub fn clear(&mut self, game: String) {
        self.mark_deleted(|known| known.word == game);
        self.unsaved.push(HistoryChange::Clear(game));
    }

    /// Deletes the other files that hold games, of every kind of game.
    pub fn erase_copies(&mut self) {
        if let Err(error) = side_files::erase(&self.folder, &self.path) {
            let folder = self.folder.clone();
            let cause = io_cause(&error);
            self.notices.push(Notice::CannotErase { folder, cause });
        }
    }

    pub fn load<S: Saved>(&mut self, id: GameId) -> Option<S> {
        let (digest, parts) = self.read(|history| history.version_of(id))?;
        let game = S::from_parts(id, &parts);
        if game.is_none() {
            self.notices.push(Notice::Unreadable);
        }
        let target = RowTarget {
            id,
            digest: Some(digest),
            spare: GameId::fresh(),
        };
        let known = KnownGame {
            word: S::GAME,
            target,
            details: None,
        };
        self.known.insert(id, known);
        game
    }

    /// The id of the row that this instance saves that game in.
    pub fn row_of(&mut self, id: GameId) -> GameId {
        let target = self.target(id);
        self.read(|history| history.row_of(&target).map(Some))
            .unwrap_or(id)
    }

    /// Flushes, then queries. If there is no history to ask, the answer is the default.
    pub fn read<T: Default>(&mut self, ask: impl Fn(&History) -> rusqlite::Result<T>) -> T {
        self.write();
        if self.unsaved.is_empty()
            && let Some(answer) = self.on_file(&ask)
        {
            self.copy = None;
            return answer;
        }
        self.on_copy(ask).unwrap_or_default()
    }

    /// Writes, if anything has changed since the last try.
    pub fn write(&mut self) {
        if self.unsaved.len() > self.copied {
            self.retry();
        }
    }

    /// Writes whatever the file lacks.
    pub fn retry(&mut self) {
        if self.unsaved.is_empty() {
            return;
        }
        let changes = std::mem::take(&mut self.unsaved);
        if self.on_file(|history| history.apply(&changes)).is_some() {
            (self.copy, self.copied) = (None, 0);
        } else {
            let copied = std::mem::replace(&mut self.copied, changes.len());
            self.on_copy(|history| history.apply(&changes[copied..]));
            self.unsaved = changes;
        }
    }

    /// Whether the file has every change, and its last use succeeded.
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty() && !self.is_failing
    }

    fn mark_deleted(&mut self, is_affected: impl Fn(&KnownGame) -> bool) {
        let affected = self.known.values().filter(|known| is_affected(known));
        self.maybe_deleted
            .extend(affected.map(|known| known.target.id));
    }

    fn target(&self, id: GameId) -> RowTarget {
        let known = self.known.get(&id).map(|known| known.target);
        known.unwrap_or_else(|| RowTarget {
            id,
            digest: None,
            spare: GameId::fresh(),
        })
    }

    /// Removes the game's queued save, which a newer one replaces, unless it has a final result.
    fn take_superseded(&mut self, id: GameId) -> Option<RowTarget> {
        let [
            ..,
            HistoryChange::Save(target, draft),
            HistoryChange::Show(..),
        ] = &self.unsaved[..]
        else {
            return None;
        };
        let (target, rest) = (*target, self.unsaved.len() - 2);
        let is_superseded = target.id == id && !draft.entry.outcome.is_over();
        (is_superseded && rest >= self.copied).then(|| {
            self.unsaved.truncate(rest);
            target
        })
    }

    fn on_file<T>(&mut self, work: impl Fn(&History) -> rusqlite::Result<T>) -> Option<T> {
        let result = self.try_file(work);
        self.is_failing = result.is_err();
        let report = |failure: DatabaseError| {
            let folder = self.folder.clone();
            let cause = failure.cause();
            self.notices.push(Notice::CannotSave { folder, cause });
        };
        result.map_err(report).ok()
    }

    fn try_file<T>(
        &mut self,
        work: impl Fn(&History) -> rusqlite::Result<T>,
    ) -> Result<T, DatabaseError> {
        if let Some(file) = self.file.take() {
            match work(&file).map_err(DatabaseError::from) {
                Ok(done) => {
                    self.file = Some(file);
                    return Ok(done);
                }
                Err(DatabaseError::Busy) => return Err(DatabaseError::Busy),
                // Try a new connection: another instance may have renamed this file.
                Err(_) => {}
            }
        }
        // Up to three tries: the main file may be from a later version, and the side file damaged.
        for _ in 0..2 {
            match self.reopen(&work) {
                Ok(done) => return Ok(done),
                Err(failure) => self.recover(failure)?,
            }
        }
        self.reopen(&work)
    }

    fn reopen<T>(
        &mut self,
        work: impl Fn(&History) -> rusqlite::Result<T>,
    ) -> Result<T, DatabaseError> {
        folder::make_private_folder(&self.folder)?;
        let file = History::open(&self.path, !self.is_failing)?;
        if self.must_merge {
            self.merge_side_files(&file)?;
            self.must_merge = false;
        }
        let done = work(&file)?;
        file.allow_waiting()?;
        self.file = Some(file);
        Ok(done)
    }

    /// Prepares another try, or returns the error if another try cannot help.
    fn recover(&mut self, failure: DatabaseError) -> Result<(), DatabaseError> {
        let beside = self.folder.join(side_files::side_file_name(VERSION));
        match failure {
            DatabaseError::Later if self.path != beside => {
                let later = std::mem::replace(&mut self.path, beside);
                self.notices.push(Notice::Later(later));
            }
            // If a new file is damaged too, the disk is at fault, and a third would not help.
            DatabaseError::Damaged if !self.has_set_aside => {
                if History::is_damaged(&self.path)? {
                    self.notices
                        .push(side_files::set_aside(&self.folder, &self.path)?);
                    self.mark_deleted(|_| true);
                    self.has_set_aside = true;
                    self.must_merge = true;
                }
            }
            _ => return Err(failure),
        }
        Ok(())
    }

    /// A file is deleted once its games are committed. One that cannot be read now waits for the
    /// next start.
    fn merge_side_files(&mut self, file: &History) -> Result<(), DatabaseError> {
        for path in side_files::to_merge(&self.folder) {
            if path == self.path {
                continue;
            }
            let (source, is_damaged) = match read_side_file(&path) {
                Ok(read) => read,
                Err(failure) => {
                    let cause = failure.cause();
                    self.notices.push(Notice::CannotRead { path, cause });
                    continue;
                }
            };
            let unreadable = file.merge(&source)?;
            if is_damaged || unreadable > 0 {
                let games = source.count_listed()?;
                let kept_as = folder::set_aside(&path)?;
                self.notices.push(Notice::Salvaged { kept_as, games });
            }
            side_files::remove(&path)?;
        }
        Ok(())
    }

    fn on_copy<T>(&mut self, work: impl Fn(&History) -> rusqlite::Result<T>) -> Option<T> {
        if self.copy.is_none() {
            self.copy = History::copy_of(&self.path)
                .or_else(|_| History::empty())
                .ok();
        }
        work(self.copy.as_ref()?).ok()
    }
}

/// The games of the file, and whether it is damaged.
fn read_side_file(path: &Path) -> Result<(History, bool), DatabaseError> {
    if History::is_damaged(path)? {
        Ok((History::salvage(path)?, true))
    } else {
        Ok((History::copy_of(path)?, false))
    }
}

/// The file gets a last try, and what it cannot take goes to a spill file.
impl Drop for HistoryWriter {
    fn drop(&mut self) {
        let changes = std::mem::take(&mut self.unsaved);
        if !changes.is_empty()
            && self.on_file(|history| history.apply(&changes)).is_none()
            && let Ok(spill) = History::spill(&changes)
        {
            // The failure to save has been reported already, and there is no other fallback.
            side_files::spill(&self.folder, &spill).ok();
        }
    }
}
