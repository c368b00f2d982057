//! Numbers and colours, as people and spreadsheets write them.

use crate::model::flood::Color;

/// Digits, perhaps with a sign. Too many to hold are still a number, and outside every board.
pub fn plain(word: &str) -> Option<i32> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    is_digits(digits).then(|| word.parse().unwrap_or(i32::MAX))
}

/// A whole number, also as `4.0`, `4,0` or `4.00E+00`.
pub fn number(word: &str) -> Option<i32> {
    plain(word).or_else(|| {
        let number: f64 = word.replacen(',', ".", 1).parse().ok()?;
        (number.fract() == 0.0).then_some(number as i32)
    })
}

/// A number, or the number of a colour's name.
pub fn value(word: &str) -> Option<i32> {
    number(word).or_else(|| Color::from_name(word).map(|color| color.number().into()))
}

/// Whether the word was meant as a number, even if it is mistyped or badly encoded.
pub fn looks_like_a_number(word: &str) -> bool {
    let word = word.trim_start_matches(char::REPLACEMENT_CHARACTER);
    let unsigned = word.strip_prefix(['-', '+', '−', '.']).unwrap_or(word);
    unsigned.starts_with(char::is_numeric)
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
