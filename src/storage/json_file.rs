//! The JSON files: `{"version":1,"sha256":"…","data":…}`. The settings are one, and so were the
//! games and the records of version 1.

use std::fmt::Write;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use crate::formats::io_cause;

/// No file is larger, so that reading one cannot exhaust the memory.
const MAX_BYTES: u64 = 256 << 20;

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Damaged,
    Later,
    /// The read failed, for this cause. The file itself may be sound.
    Io(String),
}

/// The file's data, or `None` if there is no such file.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, ReadError> {
    let failed = |error| ReadError::Io(io_cause(&error));
    match path.metadata() {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(failed(error)),
        Ok(file) if !file.is_file() || file.len() > MAX_BYTES => Err(ReadError::Damaged),
        Ok(_) => parse(&fs::read(path).map_err(failed)?).map(Some),
    }
}

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ReadError> {
    /// All that can be assumed of a file of any version.
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Envelope<'a> {
        version: u64,
        /// The checksum of the raw bytes of `data`. Only version 1 wrote it.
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
            serde_json::from_str(data.get()).or(Err(ReadError::Damaged))
        }
        _ => Err(match serde_json::from_slice(bytes) {
            Ok(Versioned { version: 2.. }) => ReadError::Later,
            _ => ReadError::Damaged,
        }),
    }
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    let mut hex = String::new();
    for byte in Sha256::digest(bytes) {
        write!(hex, "{byte:02x}").ok();
    }
    hex
}
