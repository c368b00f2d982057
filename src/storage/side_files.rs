//! The files beside the history that hold games too: side files, spill files, damaged copies and
//! the files of version 1.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::history::{DatabaseError, History, VERSION};
use super::notice::Notice;
use super::{folder, version1};

const SPILL_PREFIX: &str = "history.unsaved-";

/// The side file, which a version saves to while the main file is from a later version.
pub fn side_file_name(version: usize) -> String {
    format!("history.v{version}.sqlite")
}

/// The files whose games belong in the history, the spill files in the order of their writing.
pub fn to_merge(folder: &Path) -> Vec<PathBuf> {
    find(folder, is_mergeable).unwrap_or_default()
}

/// Writes a spill file: games that are merged into the main file once that can be written.
pub fn spill(folder: &Path, history: &History) -> Result<PathBuf, DatabaseError> {
    let now = Timestamp::now().as_nanosecond();
    let path = folder.join(format!("{SPILL_PREFIX}{now}.sqlite"));
    let draft = path.with_added_extension("draft");
    let write = || {
        history.write_to(&draft)?;
        fs::rename(&draft, &path)?;
        Ok(File::open(folder)?.sync_all()?)
    };
    let written: Result<(), DatabaseError> = write();
    if written.is_err() {
        remove(&draft).ok();
    }
    written.map(|()| path)
}

/// Renames a damaged history. Its readable games go to a spill file first, so that a kill in
/// between loses none.
pub fn set_aside(folder: &Path, path: &Path) -> Result<Notice, DatabaseError> {
    let salvaged = History::salvage(path)?;
    let games = salvaged.count_listed()?;
    let spilled = spill(folder, &salvaged)?;
    let kept_as = folder::set_aside(path).inspect_err(|_| drop(remove(&spilled)))?;
    remove_if_present(&journal_of(path))?;
    Ok(Notice::Salvaged { kept_as, games })
}

/// Deletes a database with its journal.
pub fn remove(path: &Path) -> io::Result<()> {
    remove_if_present(path)?;
    remove_if_present(&journal_of(path))
}

/// Deletes every file of games but the history in use, and those of later versions.
pub fn erase(folder: &Path, in_use: &Path) -> io::Result<()> {
    let holds_games = |name: &str| {
        let original = name.split(".damaged-").next().unwrap_or(name);
        version1::FILES.contains(&original)
            || (name.starts_with("history.") && name != original)
            || name.starts_with(SPILL_PREFIX)
            || is_mergeable(name)
    };
    let mut result = Ok(());
    for path in find(folder, holds_games)? {
        if path != in_use {
            result = result.and(remove(&path));
        }
    }
    result
}

fn is_mergeable(name: &str) -> bool {
    (name.starts_with(SPILL_PREFIX) && name.ends_with(".sqlite"))
        || (2..=VERSION).any(|version| name == side_file_name(version))
}

fn find(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_str().is_some_and(&is_wanted) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn journal_of(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push("-journal");
    name.into()
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}
