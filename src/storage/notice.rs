//! What the player must be told about the saved files.

use std::fmt;
use std::path::{Path, PathBuf};

use tr::tr;

use crate::formats::printable;

/// It prints as a sentence or two of plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A file could not be read, and is now at this path.
    Damaged(PathBuf),
    /// A file comes from a later version, and has been left alone.
    Later(PathBuf),
    /// One game in the history could not be read. It stays there.
    Unreadable,
    /// A history was damaged, and this many of its games were carried over.
    Salvaged {
        kept_as: PathBuf,
        games: usize,
    },
    /// A read failed. The file has been left alone.
    CannotRead {
        path: PathBuf,
        cause: String,
    },
    /// A file that Clear History should have deleted is still there.
    CannotErase {
        folder: PathBuf,
        cause: String,
    },
    /// The storage thread has not answered in time.
    Stalled,
    /// The storage thread has died.
    Stopped,
    CannotSave {
        folder: PathBuf,
        cause: String,
    },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Damaged(path) => tr!(
                "A saved file could not be read. It is kept as {}.",
                shown(path)
            ),
            Self::Later(path) => tr!(
                "{} comes from a later version of Flood, and is kept for that version.",
                shown(path)
            ),
            Self::Unreadable => tr!("A saved game could not be read. It is kept in the history."),
            Self::Salvaged { kept_as, games } => tr!(
                "Part of the history could not be read. {n} game was carried over, and the damaged file is kept as {}."
                    | "Part of the history could not be read. {n} games were carried over, and the damaged file is kept as {}." % *games,
                shown(kept_as)
            ),
            Self::CannotRead { path, cause } => tr!(
                "Flood cannot read {}: {}. The file is left as it is.",
                shown(path),
                cause
            ),
            Self::CannotErase { folder, cause } => tr!(
                "Flood cannot delete the old copies of the history in {}: {}.",
                shown(folder),
                cause
            ),
            Self::Stalled => tr!("The disk is slow. Your last moves may not be saved yet."),
            Self::Stopped => tr!(
                "Saving has stopped, so what you play now is not saved. Restart Flood to save again."
            ),
            Self::CannotSave { folder, cause } => tr!(
                "Flood cannot save in {}: {}. What was saved before is safe.",
                shown(folder),
                cause
            ),
        })
    }
}

fn shown(path: &Path) -> String {
    let short = std::env::home_dir()
        .and_then(|home| Some(Path::new("~").join(path.strip_prefix(home).ok()?)));
    let parts = short.as_deref().unwrap_or(path).to_string_lossy();
    parts
        .split('/')
        .map(printable)
        .collect::<Vec<_>>()
        .join("/")
}
