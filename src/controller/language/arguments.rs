//! The kinds of argument that commands share, each with its own refusal.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use tr::tr;

use crate::controller::{Command, Refusal, printable};
use crate::model::grid::Shape;

pub fn none(words: &[String], command: Command) -> Result<Command, Refusal> {
    words
        .first()
        .map_or(Ok(command), |word| Err(unexpected(word)))
}

pub fn optional(words: &[String]) -> Result<Option<&str>, Refusal> {
    match words {
        [_, extra, ..] => Err(unexpected(extra)),
        _ => Ok(words.first().map(String::as_str)),
    }
}

pub fn one(words: &[String]) -> Result<&str, Refusal> {
    optional(words)?.ok_or_else(missing)
}

pub fn missing() -> Refusal {
    Refusal(tr!("an argument is missing"))
}

pub fn unexpected(word: &str) -> Refusal {
    Refusal(tr!("`{}` is not expected here", printable(word)))
}

pub fn number<N>(word: &str, range: RangeInclusive<N>) -> Result<N, Refusal>
where
    N: FromStr + PartialOrd + Display,
{
    word.parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let (least, most) = (range.start(), range.end());
            Refusal(tr!(
                "`{}` is not a whole number from {} to {}",
                printable(word),
                least,
                most
            ))
        })
}

/// One of `names`, which `parse` knows.
pub fn choice<T>(
    word: &str,
    names: &[&str],
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, Refusal> {
    parse(&american(word)).ok_or_else(|| {
        Refusal(tr!(
            "`{}` is not one of {}",
            printable(word),
            names.join(", ")
        ))
    })
}

/// The arguments of `deal`: a size and `key=value` settings, in any order, each at most once.
pub struct Settings<'a> {
    size: Option<&'a str>,
    values: Vec<(String, &'a str)>,
}

impl<'a> Settings<'a> {
    pub fn parse(words: &'a [String], keys: &[&str]) -> Result<Self, Refusal> {
        let mut settings = Self {
            size: None,
            values: Vec::new(),
        };
        for word in words {
            match word.split_once('=') {
                None if settings.size.is_none() => settings.size = Some(word),
                None => return Err(unexpected(word)),
                Some((key, value)) => {
                    let key = choice(key, keys, |key| keys.contains(&key).then(|| key.to_owned()))?;
                    if settings.get(&key).is_some() {
                        return Err(Refusal(tr!("`{}` is given twice", key)));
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

    /// The size, if one is given. `limits` says which sizes the game has.
    pub fn shape(
        &self,
        allowed: impl Fn(Shape) -> bool,
        limits: &str,
    ) -> Result<Option<Shape>, Refusal> {
        let parse = |word: &str| {
            let shape = word.parse().ok().filter(|&shape| allowed(shape));
            shape.ok_or_else(|| Refusal(tr!("`{}` is not a size {}", printable(word), limits)))
        };
        self.size.map(parse).transpose()
    }

    /// The seed given, or a fresh one.
    pub fn seed(&self) -> Result<u64, Refusal> {
        self.get("seed")
            .map_or_else(|| Ok(rand::random()), |word| number(word, 0..=u64::MAX))
    }
}

fn american(word: &str) -> String {
    word.to_lowercase().replace("colour", "color")
}

/// The name that `word` is probably a slip for.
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
