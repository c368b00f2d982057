//! From a file's name to its bytes.

use std::env;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::formats::wording::{Fault, MAX_FILE};

/// Opens a regular file. Anything else is refused unopened, since to open or read a pipe or a
/// device can take for ever.
pub fn open(path: &Path) -> Result<File, Fault> {
    let path = match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => &home.join(rest),
        _ => path,
    };
    match path.metadata().map_err(explain)? {
        found if found.is_dir() => Err(Fault::Folder),
        found if !found.is_file() => Err(Fault::Device),
        found if found.len() > MAX_FILE => Err(Fault::FileTooLong),
        _ => File::open(path).map_err(explain),
    }
}

/// Inside a Flatpak, a file that the sandbox hides looks like one that is not there.
fn explain(error: io::Error) -> Fault {
    match (error.kind(), env::var("FLATPAK_ID")) {
        (ErrorKind::NotFound | ErrorKind::PermissionDenied, Ok(id)) => Fault::Sandboxed(id),
        (ErrorKind::NotFound, _) => Fault::NoSuchFile,
        _ => error.into(),
    }
}
