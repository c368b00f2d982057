//! How each game is saved. Every later version must read this, so the games are saved through
//! types of their own, which do not change when the controllers' do.

pub mod concentration;
pub mod flood;
pub mod practice;

use serde::Serialize;

use super::sealed::sha256;

/// A short name for a first position, the same in every version.
fn fingerprint(position: &impl Serialize) -> String {
    sha256(&json(position))[..16].to_owned()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of the format is a string")
}
