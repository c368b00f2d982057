//! Numbers and colours, as people and spreadsheets write them.

use crate::controller::flood::triples::whole_number;
use crate::model::flood::Color;

/// A whole number, also as `4.0`, `4,0` or `4.00E+00`.
pub fn number(word: &str) -> Option<i64> {
    whole_number(word).or_else(|| {
        let number: f64 = word.replacen(',', ".", 1).parse().ok()?;
        (number.fract() == 0.0).then_some(number as i64)
    })
}

/// A number, or the number of a colour's name.
pub fn value(word: &str) -> Option<i64> {
    number(word).or_else(|| Color::from_name(word).map(|color| color.number().into()))
}

/// Whether the word was meant as a number, even if it is mistyped.
pub fn looks_like_a_number(word: &str) -> bool {
    let unsigned = word.strip_prefix(['-', '+', '−', '.']).unwrap_or(word);
    unsigned.starts_with(char::is_numeric)
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether all but the first character are digits.
pub fn is_nearly_digits(word: &str) -> bool {
    let mut characters = word.chars();
    characters.next().is_some() && is_digits(characters.as_str())
}
