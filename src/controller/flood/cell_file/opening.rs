//! From a file's name to its bytes.

use std::env;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tr::tr;

use crate::controller::printable;

pub const MAX_BYTES: u64 = 256 << 20;

/// The path, safe to show. A long one loses its beginning, since the end says more.
pub fn name_of(path: &Path) -> String {
    let name = path.to_string_lossy();
    match name.char_indices().nth_back(100) {
        Some((cut @ 1.., _)) => printable(&format!("…{}", &name[cut..])),
        _ => printable(&name),
    }
}

/// Opens a regular file. Anything else is refused unopened, since to open or read a pipe or a
/// device can take for ever.
pub fn open(path: &Path) -> Result<File, String> {
    let path = with_home(path);
    let metadata = path.metadata().map_err(explain)?;
    if metadata.is_dir() {
        Err(tr!("it is a folder: name a file in it"))
    } else if !metadata.is_file() {
        Err(tr!("it is a device or a pipe: save the cells to a file"))
    } else if metadata.len() > MAX_BYTES {
        Err(too_long())
    } else {
        File::open(path).map_err(explain)
    }
}

pub fn too_long() -> String {
    tr!("it is larger than the limit of {} MiB", MAX_BYTES >> 20)
}

fn with_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// Inside a Flatpak, a file that the sandbox hides looks like one that is not there.
fn explain(error: io::Error) -> String {
    match (error.kind(), env::var("FLATPAK_ID")) {
        (ErrorKind::NotFound | ErrorKind::PermissionDenied, Ok(id)) => tr!(
            "it is missing, or the Flatpak's sandbox hides it: use Open in the editor, or `flatpak run --filesystem=FOLDER {}`",
            printable(&id)
        ),
        (ErrorKind::NotFound, _) => tr!("there is no such file"),
        _ => error.to_string(),
    }
}
