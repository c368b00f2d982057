//! Keeps the history going whatever the disk does.
//!
//! While the file cannot be written, play goes on with a copy of it in memory, and the changes wait
//! for the file. A file that cannot be read is never overwritten.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use jiff::ZonedDateTime;
use tr::tr;

use super::entry::{Details, Mistake, Reach, Saved};
use super::history::{Change, Draft, Failure, History, Target, VERSION, digest};
use super::notice::Notice;
use super::{sealed, version1};
use crate::controller::GameId;

pub const FILE: &str = "history.sqlite";

pub struct Keeper {
    folder: PathBuf,
    path: PathBuf,
    file: Option<History>,
    copy: Option<History>,
    /// What the file lacks, and how much of that the copy has.
    unsaved: Vec<Change>,
    copied: usize,
    /// Each game that this run has read or written, with the details that it was written with.
    known: HashMap<GameId, (Target, Option<Details>)>,
    showing: HashMap<&'static str, GameId>,
    has_put_aside: bool,
    /// For whoever owns the keeper to take.
    pub notices: Vec<Notice>,
}

impl Keeper {
    pub fn open(folder: &Path) -> Self {
        let mut keeper = Self {
            folder: folder.to_owned(),
            path: folder.join(FILE),
            file: None,
            copy: None,
            unsaved: Vec::new(),
            copied: 0,
            known: HashMap::new(),
            showing: HashMap::new(),
            has_put_aside: false,
            notices: Vec::new(),
        };
        if !keeper.read(History::has_imported)
            && let Some(imported) = version1::read(folder, &mut keeper.notices)
        {
            keeper.unsaved.push(Change::Import(imported));
            keeper.write();
        }
        keeper
    }

    /// Notes how the game stands, and unless it is hidden, that it is the one on its page.
    pub fn keep<S: Saved>(&mut self, game: &S, details: Details, now: &ZonedDateTime) {
        let (id, parts) = (game.id(), game.parts());
        let (target, digest) = (self.target(id), Some(digest(&parts)));
        let known = (Target { digest, ..target }, Some(details.clone()));
        let old_details = self.known.insert(id, known).and_then(|known| known.1);
        let has_challenge = details.to_beat.is_some() && old_details.as_ref() != Some(&details);
        let (changed, entry) = (digest != target.digest || has_challenge, game.entry());
        let is_shown = entry.reach != Reach::Hidden;
        if changed {
            let draft = Draft {
                entry,
                parts,
                details,
                time: now.timestamp(),
                date: Some(now.date()),
            };
            let target = self.take_superseded(id).unwrap_or(target);
            self.unsaved.push(Change::Keep(target, Box::new(draft)));
        }
        if is_shown && (self.showing.insert(S::GAME, id) != Some(id) || changed) {
            self.unsaved.push(Change::Show(S::GAME, target));
        }
    }

    pub fn keep_mistakes(&mut self, id: GameId, mistakes: Vec<Mistake>) {
        self.unsaved.push(Change::Review(self.target(id), mistakes));
    }

    pub fn delete(&mut self, id: GameId) {
        self.unsaved.push(Change::Delete(id));
    }

    pub fn clear(&mut self, game: String) {
        self.unsaved.push(Change::Clear(game));
    }

    pub fn load<S: Saved>(&mut self, id: GameId) -> Option<S> {
        let (digest, parts) = self.read(|history| history.version_of(id))?;
        let game = S::from_parts(id, &parts);
        if game.is_none() {
            self.notices.push(Notice::Unreadable);
        }
        let target = Target {
            id,
            digest: Some(digest),
            spare: GameId::fresh(),
        };
        self.known.insert(id, (target, None));
        game
    }

    /// The row that holds this copy's game of that id.
    pub fn row_of(&mut self, id: GameId) -> GameId {
        let target = self.target(id);
        self.read(|history| history.row_of(&target).map(Some))
            .unwrap_or(id)
    }

    /// The answer takes in every change so far. If there is no history to ask, it is the default.
    pub fn read<T: Default>(&mut self, ask: impl Fn(&History) -> rusqlite::Result<T>) -> T {
        self.write();
        if self.copy.is_none()
            && let Some(answer) = self.on_file(&ask)
        {
            return answer;
        }
        self.on_copy(ask).unwrap_or_default()
    }

    /// Writes, if anything has changed since the last try.
    pub fn write(&mut self) {
        if self.unsaved.len() == self.copied {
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

    fn target(&self, id: GameId) -> Target {
        let known = self.known.get(&id).map(|known| known.0);
        known.unwrap_or_else(|| Target {
            id,
            digest: None,
            spare: GameId::fresh(),
        })
    }

    /// Drops a position that waits to be written, now that the next has come. A result stays.
    fn take_superseded(&mut self, id: GameId) -> Option<Target> {
        let [.., Change::Keep(target, draft), Change::Show(..)] = &self.unsaved[..] else {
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
        // An old connection proves nothing: another copy may have put its file aside.
        if let Some(file) = self.file.take()
            && let Ok(done) = work(&file)
        {
            self.file = Some(file);
            return Some(done);
        }
        // The file may be a later version's, the one beside it damaged, and the third is new.
        for _ in 0..3 {
            match self.reopen(&work).map_err(|failure| self.mend(failure)) {
                Ok(done) => return Some(done),
                Err(Ok(())) => {}
                Err(Err(cause)) => {
                    let folder = self.folder.clone();
                    self.notices.push(Notice::CannotSave { folder, cause });
                    break;
                }
            }
        }
        None
    }

    fn reopen<T>(&mut self, work: impl Fn(&History) -> rusqlite::Result<T>) -> Result<T, Failure> {
        sealed::make_private_folder(&self.folder)?;
        let file = History::open(&self.path)?;
        let done = work(&file)?;
        self.file = Some(file);
        Ok(done)
    }

    /// Makes way for another try, or returns why that has no use.
    fn mend(&mut self, failure: Failure) -> Result<(), String> {
        let beside = self.folder.join(format!("history.v{VERSION}.sqlite"));
        match failure {
            Failure::Unavailable(cause) => return Err(cause),
            Failure::Later if self.path != beside => {
                let later = std::mem::replace(&mut self.path, beside);
                self.notices.push(Notice::Later(later));
            }
            // If the new file fails too, the fault is not the file's.
            _ if self.has_put_aside => return Err(tr!("the history cannot be opened for writing")),
            Failure::Later | Failure::Damaged => {
                sealed::put_aside(&self.path, &mut self.notices)
                    .map_err(|error| super::notice::cause(&error))?;
                self.known.clear();
                self.has_put_aside = true;
            }
        }
        Ok(())
    }

    fn on_copy<T>(&mut self, work: impl Fn(&History) -> rusqlite::Result<T>) -> Option<T> {
        if self.copy.is_none() {
            self.copy = History::copy_of(&self.path).ok();
        }
        work(self.copy.as_ref()?).ok()
    }
}

/// The disk gets a last try.
impl Drop for Keeper {
    fn drop(&mut self) {
        let changes = std::mem::take(&mut self.unsaved);
        if !changes.is_empty() {
            self.on_file(|history| history.apply(&changes));
        }
    }
}
