//! The settings. They stay out of the database, since the window needs them before it can open.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use super::folder;
use super::json_file::{self, ReadError};
use super::notice::Notice;
use crate::formats::io_cause;

/// How long to wait for another instance's lock on the folder.
const LOCK_TIMEOUT: Duration = Duration::from_millis(500);

/// Each setting by its name.
pub type Settings = serde_json::Map<String, serde_json::Value>;

pub fn load(folder: &Path, notices: &mut Vec<Notice>) -> Settings {
    let found = find(folder, notices);
    found.map(|(_, settings)| settings).unwrap_or_default()
}

/// Merges into the file, which keeps another instance's changes. Returns whether that worked.
pub fn save(folder: &Path, changed: &Settings, notices: &mut Vec<Notice>) -> bool {
    let saved = amend(folder, changed, notices);
    if let Err(error) = &saved {
        notices.push(Notice::CannotSave {
            folder: folder.to_owned(),
            cause: io_cause(error),
        });
    }
    saved.is_ok()
}

fn amend(folder: &Path, changed: &Settings, notices: &mut Vec<Notice>) -> io::Result<()> {
    folder::make_private_folder(folder)?;
    let _locked = lock(folder)?;
    let (path, mut settings) = find(folder, notices)?;
    settings.extend(changed.clone());
    let text = json!({"version": 1, "data": settings}).to_string();
    // The lock makes a fixed name safe, so kills leave one temporary file at most.
    folder::replace(&path, ".settings.json.draft", text.as_bytes())
}

fn lock(folder: &Path) -> io::Result<File> {
    let (handle, began) = (File::open(folder)?, Instant::now());
    // Any other error means that the file system has no locks, so go on without one.
    while let Err(TryLockError::WouldBlock) = handle.try_lock() {
        if began.elapsed() > LOCK_TIMEOUT {
            return Err(ErrorKind::ResourceBusy.into());
        }
        thread::sleep(Duration::from_millis(2));
    }
    Ok(handle)
}

/// The file that is safe to write, and what it holds. A later version's file is left alone.
fn find(folder: &Path, notices: &mut Vec<Notice>) -> io::Result<(PathBuf, Settings)> {
    let mut path = folder.join("settings.json");
    let mut found = json_file::read(&path);
    if found == Err(ReadError::Later) {
        notices.push(Notice::Later(path));
        path = folder.join("settings.v1.json");
        found = json_file::read(&path);
    }
    let settings = match found {
        Ok(settings) => settings.unwrap_or_default(),
        Err(ReadError::Io(cause)) => {
            let error = io::Error::other(cause.clone());
            notices.push(Notice::CannotRead { path, cause });
            return Err(error);
        }
        Err(ReadError::Damaged | ReadError::Later) => {
            let moved = folder::set_aside(&path);
            notices.push(Notice::Damaged(moved.as_ref().unwrap_or(&path).clone()));
            moved?;
            Settings::new()
        }
    };
    Ok((path, settings))
}
