//! The kinds of argument that commands share, each with its own error.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{ParseError, Parsed, WordError};
use crate::controller::{Command, Seat};
use crate::model::grid::Shape;

pub fn none(words: &[String], command: impl Into<Command>) -> Parsed {
    let extra = words.first();
    extra.map_or(Ok(command.into()), |word| {
        Err(WordError::Unexpected.of(word))
    })
}

pub fn optional(words: &[String]) -> Result<Option<&str>, ParseError> {
    match words {
        [_, extra, ..] => Err(WordError::Unexpected.of(extra)),
        _ => Ok(words.first().map(String::as_str)),
    }
}

pub fn one(words: &[String]) -> Result<&str, ParseError> {
    optional(words)?.ok_or(ParseError::Missing)
}

pub fn number<N>(word: &str, range: RangeInclusive<N>) -> Result<N, ParseError>
where
    N: FromStr + PartialOrd + Display,
{
    let error = || WordError::NoNumber(range.start().to_string(), range.end().to_string());
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| error().of(word))
}

/// One of `names`, which `parse` knows.
pub fn choice<T>(
    word: &str,
    names: &[&'static str],
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, ParseError> {
    parse(&american(word)).ok_or_else(|| WordError::NotOneOf(names.into()).of(word))
}

/// A list such as `human,sharp`. At most `most + 1` seats are read, so the caller can refuse more.
pub fn seats(list: &str, most: usize) -> Result<Vec<Seat>, ParseError> {
    let words = list.split(',').take(most + 1);
    words
        .map(|word| choice(word, &Seat::WORDS, Seat::from_word))
        .collect()
}

/// The arguments of `deal`: a size and `key=value` settings, in any order, each at most once.
pub struct Settings<'a> {
    size: Option<&'a str>,
    values: Vec<(String, &'a str)>,
}

impl<'a> Settings<'a> {
    pub fn parse(words: &'a [String], keys: &[&'static str]) -> Result<Self, ParseError> {
        let mut settings = Self {
            size: None,
            values: Vec::new(),
        };
        for word in words {
            match word.split_once('=') {
                None if settings.size.is_none() => settings.size = Some(word),
                None => return Err(WordError::Unexpected.of(word)),
                Some((key, value)) => {
                    let key = choice(key, keys, |key| keys.contains(&key).then(|| key.to_owned()))?;
                    if settings.get(&key).is_some() {
                        return Err(WordError::Twice.of(&key));
                    }
                    settings.values.push((key, value));
                }
            }
        }
        Ok(settings)
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.values
            .iter()
            .find(|(name, _)| name == key)
            .map(|(_, value)| *value)
    }

    /// The size, if one is given. A size that is not `allowed` is refused with `error`.
    pub fn shape(
        &self,
        allowed: impl Fn(Shape) -> bool,
        error: WordError,
    ) -> Result<Option<Shape>, ParseError> {
        let parse = |word: &str| {
            let shape = word.parse().ok().filter(|&shape| allowed(shape));
            shape.ok_or_else(|| error.of(word))
        };
        self.size.map(parse).transpose()
    }

    /// The seed given, or a fresh one.
    pub fn seed(&self) -> Result<u64, ParseError> {
        self.get("seed")
            .map_or_else(|| Ok(rand::random()), |word| number(word, 0..=u64::MAX))
    }
}

fn american(word: &str) -> String {
    word.to_lowercase().replace("colour", "color")
}

/// The name that `word` is probably a typo for.
pub fn closest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let slips_allowed = word.len().div_ceil(4).min(2);
    names
        .filter(|name| name.len() > 1 && name.len().abs_diff(word.len()) <= slips_allowed)
        .map(|name| (strsim::osa_distance(&word, name), name))
        .filter(|&(slips, _)| slips <= slips_allowed)
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, name)| name)
}
