//! Why a command was not carried out.

use thiserror::Error;

/// A sentence for the player: the cause, and what to do.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct Refusal(pub String);

/// What a user typed, made safe to echo: short, and free of characters that would drive a
/// terminal or reorder the line.
pub fn printable(text: &str) -> String {
    const LONGEST: usize = 120;
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown: String = text
        .chars()
        .take(LONGEST)
        .map(|c| if steers(c) { '\u{fffd}' } else { c })
        .collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}
