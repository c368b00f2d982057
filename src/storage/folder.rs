//! Makes Flood's folders, replaces the files in them, and renames the damaged ones.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

/// Makes a folder, with its parents, that only the owner can read.
pub fn make_private_folder(path: &Path) -> io::Result<()> {
    fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(path)
}

/// Writes a file by way of the `draft` beside it. Whatever happens, it holds either all of its old
/// bytes or all of the new.
pub fn replace(path: &Path, draft: &str, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_file_name(draft);
    let mut file = File::create(&draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    fs::rename(draft, path)?;
    File::open(path.parent().ok_or(ErrorKind::InvalidInput)?)?.sync_all()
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
