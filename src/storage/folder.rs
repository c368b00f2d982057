//! Makes Flood's folders, and renames the damaged files in them.

use std::fs;
use std::io::{self, ErrorKind};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

/// Makes a folder, with its parents, that only the owner can read.
pub fn make_private_folder(path: &Path) -> io::Result<()> {
    fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(path)
}

/// Gives a damaged file a name that is not in use, and returns it.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = |number: u32| path.with_added_extension(format!("damaged-{number}"));
    let free = (1..u32::MAX)
        .map(aside)
        .find(|path| path.symlink_metadata().is_err())
        .ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
