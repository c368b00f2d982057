//! The JSON files: `{"version":1,"sha256":"…","data":…}`. The settings are one, and so were the
//! games and the records of version 1.

use std::fmt::Write;
use std::fs;
use std::io::{self, ErrorKind};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

/// No file is larger, so that reading one cannot exhaust the memory.
const MAX_BYTES: u64 = 256 << 20;

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    Damaged,
    Later,
    /// The read failed, for this cause. The file itself may be sound.
    Io(String),
}

/// The file's data, or `None` if there is no such file.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Flaw> {
    let failed = |error| Flaw::Io(super::notice::cause(&error));
    match path.metadata() {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(failed(error)),
        Ok(file) if !file.is_file() || file.len() > MAX_BYTES => Err(Flaw::Damaged),
        Ok(_) => unseal(&fs::read(path).map_err(failed)?).map(Some),
    }
}

pub fn unseal<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Flaw> {
    /// All that can be assumed of a file of any version.
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Envelope<'a> {
        version: u64,
        /// Of the very bytes of `data`. Only version 1 wrote it.
        sha256: Option<String>,
        #[serde(borrow)]
        data: &'a RawValue,
    }

    match serde_json::from_slice(bytes) {
        Ok(Envelope {
            version: 1,
            sha256: sum,
            data,
        }) if sum.as_ref().is_none_or(|sum| *sum == sha256(data.get())) => {
            serde_json::from_str(data.get()).or(Err(Flaw::Damaged))
        }
        _ => Err(match serde_json::from_slice(bytes) {
            Ok(Versioned { version: 2.. }) => Flaw::Later,
            _ => Flaw::Damaged,
        }),
    }
}

pub fn sha256(text: &str) -> String {
    let mut hex = String::new();
    for byte in Sha256::digest(text) {
        write!(hex, "{byte:02x}").ok();
    }
    hex
}

/// Only its owner may look into a folder that Flood makes.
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
