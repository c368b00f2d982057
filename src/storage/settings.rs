//! The settings. They stay out of the database, since the window needs them before it can open.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use super::notice::{self, Notice};
use super::sealed::{self, Flaw};

/// How long another copy may hold the folder before this one gives up for now.
const LOCK_TIMEOUT: Duration = Duration::from_millis(500);

/// Each setting by its name.
pub type Settings = serde_json::Map<String, serde_json::Value>;

pub fn load(folder: &Path, notices: &mut Vec<Notice>) -> Settings {
    let found = find(folder, notices);
    found.map(|(_, settings)| settings).unwrap_or_default()
}

/// Adds to what is on disk, so that another copy's changes stay. Returns whether that worked.
pub fn save(folder: &Path, changed: &Settings, notices: &mut Vec<Notice>) -> bool {
    let saved = amend(folder, changed, notices);
    if let Err(error) = &saved {
        notices.push(Notice::CannotSave {
            folder: folder.to_owned(),
            cause: notice::cause(error),
        });
    }
    saved.is_ok()
}

/// Whatever happens, the file holds either all of its old bytes or all of the new.
fn amend(folder: &Path, changed: &Settings, notices: &mut Vec<Notice>) -> io::Result<()> {
    sealed::make_private_folder(folder)?;
    let locked = lock(folder)?;
    let (path, mut settings) = find(folder, notices)?;
    settings.extend(changed.clone());
    // With the lock the name can be fixed, so that kills leave one draft at most.
    let draft = folder.join(".settings.json.draft");
    let mut file = File::create(&draft)?;
    file.write_all(
        json!({"version": 1, "data": settings})
            .to_string()
            .as_bytes(),
    )?;
    file.sync_all()?;
    fs::rename(draft, path)?;
    locked.sync_all()
}

fn lock(folder: &Path) -> io::Result<File> {
    let (handle, began) = (File::open(folder)?, Instant::now());
    // A file system that has no locks fails otherwise, and is used without.
    while let Err(TryLockError::WouldBlock) = handle.try_lock() {
        if began.elapsed() > LOCK_TIMEOUT {
            return Err(ErrorKind::ResourceBusy.into());
        }
        thread::sleep(Duration::from_millis(2));
    }
    Ok(handle)
}

/// The file that is safe to write, and what it holds. A later version's stays where it is.
fn find(folder: &Path, notices: &mut Vec<Notice>) -> io::Result<(PathBuf, Settings)> {
    let mut path = folder.join("settings.json");
    let mut found = sealed::read(&path);
    if found == Err(Flaw::Later) {
        notices.push(Notice::Later(path));
        path = folder.join("settings.v1.json");
        found = sealed::read(&path);
    }
    let settings = match found {
        Ok(settings) => settings.unwrap_or_default(),
        Err(Flaw::Io(cause)) => {
            let error = io::Error::other(cause.clone());
            notices.push(Notice::CannotRead { path, cause });
            return Err(error);
        }
        Err(Flaw::Damaged | Flaw::Later) => {
            let moved = sealed::set_aside(&path);
            notices.push(Notice::Damaged(moved.as_ref().unwrap_or(&path).clone()));
            moved?;
            Settings::new()
        }
    };
    Ok((path, settings))
}
