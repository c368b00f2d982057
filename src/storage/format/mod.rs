//! The saved format. Every later version must read it, so the games are saved through types of
//! their own, which do not change when the model's do.

pub mod concentration;
pub mod flood;

use std::fmt::Write;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

pub const VERSION: u64 = 1;

/// Each setting by its name.
pub type Settings = serde_json::Map<String, serde_json::Value>;

/// What one file holds.
pub trait Document: Sized {
    /// The file's name, without `.json`.
    const NAME: &str;
    type Data: Serialize + DeserializeOwned;

    fn to_data(&self) -> Self::Data;

    /// The document, if the data passes every check.
    fn from_data(data: Self::Data) -> Option<Self>;
}

impl Document for Settings {
    const NAME: &str = "settings";
    type Data = Self;

    fn to_data(&self) -> Self {
        self.clone()
    }

    fn from_data(data: Self) -> Option<Self> {
        Some(data)
    }
}

/// Why a file cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Damaged,
    Later,
}

/// All that can be assumed of a file of any version.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<'a> {
    version: u64,
    /// Of the very bytes of `data`. A file edited by hand leaves it out.
    sha256: Option<String>,
    #[serde(borrow)]
    data: &'a RawValue,
}

/// No line end follows the last brace, so that a file cut short at any byte is seen to be.
pub fn encode<D: Document>(document: &D) -> Vec<u8> {
    let data = json(&document.to_data());
    let sum = sha256(&data);
    format!(r#"{{"version":{VERSION},"sha256":"{sum}","data":{data}}}"#).into_bytes()
}

pub fn decode<D: Document>(bytes: &[u8]) -> Result<D, Flaw> {
    let data = serde_json::from_str(unseal(bytes)?).ok();
    data.and_then(D::from_data).ok_or(Flaw::Damaged)
}

/// The data of a file of this version whose checksum is right.
pub fn unseal(bytes: &[u8]) -> Result<&str, Flaw> {
    match serde_json::from_slice(bytes) {
        Ok(Envelope {
            version: VERSION,
            sha256: sum,
            data,
        }) if sum.as_ref().is_none_or(|sum| *sum == sha256(data.get())) => Ok(data.get()),
        _ => Err(match serde_json::from_slice(bytes) {
            Ok(Versioned { version }) if version > VERSION => Flaw::Later,
            _ => Flaw::Damaged,
        }),
    }
}

/// A short name for a value, the same in every version.
pub fn fingerprint(value: &impl Serialize) -> String {
    sha256(&json(value))[..16].to_owned()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of the format is a string")
}

fn sha256(text: &str) -> String {
    Sha256::digest(text)
        .iter()
        .fold(String::new(), |mut hex, byte| {
            write!(hex, "{byte:02x}").ok();
            hex
        })
}
