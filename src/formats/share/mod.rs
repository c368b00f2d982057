//! A result for a chat, and the way back from a pasted message to its game.
//!
//! ```text
//! flood: play flood daily 2026-12-26 # 19 moves
//! ```

#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use tr::tr;

use super::{Code, CodeError};
use crate::model::grid::Shape;

const MARK: &str = "flood:";
/// No command has more, and no table more seats.
const MOST_WORDS: usize = 8;

/// A command that starts a game. A pasted message can run no other kind.
#[derive(Clone, Copy, Debug)]
pub struct StartCommand {
    pub name: &'static str,
    /// Whether `key=value` words may follow it.
    pub takes_settings: bool,
}

/// The line that starts a game. It is exact, and never translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// The game's word in the command language.
    pub game: String,
    pub command: String,
    pub score: Option<Score>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Score {
    Moves(u32),
    Turns(u32),
    /// What each seat took.
    Seats(Vec<u32>),
}

/// What `share` gives. It prints as three lines, or as only the last while there is no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    /// Such as “Flood It”.
    pub game: String,
    pub title: Title,
    pub result: Option<SharedResult>,
    pub line: Share,
    /// The first board, in a game that has one.
    pub code: Option<Code>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Title {
    Words(String),
    /// A day's deal. The window puts its date into words.
    Daily(u64),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SharedResult {
    /// Such as “19 moves, par 18”.
    pub score: String,
    pub stars: u8,
    /// Such as “First try”.
    pub label: Option<String>,
    /// For each move, whether it was a mistake.
    pub mistakes: Vec<bool>,
    /// For each cell, the step that took it. A daily has no map, which would spoil it for the others.
    pub map: Option<Vec<Option<usize>>>,
}

impl Title {
    pub fn of_shape(shape: Shape) -> Self {
        Self::Words(shape.to_string().replace('x', "×"))
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) => f.write_str(words),
            Self::Daily(day) => f.write_str(&tr!("Daily of {}", date(*day))),
        }
    }
}

impl fmt::Display for Shared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(result) = &self.result {
            write!(f, "{} · {} · {}", self.game, self.title, result.score)?;
            if result.stars > 0 {
                write!(f, " {}", stars(result.stars))?;
            }
            if let Some(label) = &result.label {
                write!(f, " · {label}")?;
            }
            // The two differ in brightness too, and say nothing of colours or cards.
            let square = |&is_mistake: &bool| if is_mistake { '🟥' } else { '⬜' };
            writeln!(
                f,
                "\n{}",
                String::from_iter(result.mistakes.iter().map(square))
            )?;
        }
        self.line.fmt(f)
    }
}

/// A day's seed as `daily` takes it.
pub fn date(seed: u64) -> String {
    format!(
        "{:04}-{:02}-{:02}",
        seed / 10_000,
        seed / 100 % 100,
        seed % 100
    )
}

/// One to three stars as a picture, which is empty without any.
pub fn stars(count: u8) -> String {
    let star = |place| if place < count { '★' } else { '☆' };
    (0..3).filter(|_| count > 0).map(star).collect()
}

impl Share {
    /// The first shared line in a message, or else its first code or link.
    pub fn find(message: &str, allowed: &[StartCommand]) -> Result<Self, CodeError> {
        let wraps = |c: char| c.is_whitespace() || "\"'`*_~()<>[]|“”„«»".contains(c);
        // A phone may have put capitals in.
        let lowercase = message.to_ascii_lowercase();
        let mut words = lowercase.split(wraps).filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            if word.ends_with(MARK)
                && let Some(share) = Self::read(words.clone(), allowed)
            {
                return Ok(share);
            }
        }
        Code::find(message).map(|code| Self {
            game: "flood".into(),
            command: format!("load {code}"),
            score: None,
        })
    }

    fn read<'a>(
        words: impl Iterator<Item = &'a str> + Clone,
        allowed: &[StartCommand],
    ) -> Option<Self> {
        let mut words = words.map(without_stop).peekable();
        words.next().filter(|&word| word == "play")?;
        let game = words.next()?;
        let name = words.next()?;
        let command = allowed.iter().find(|command| command.name == name)?;
        // Every command is a word of letters, so none can hide among the arguments.
        let is_value = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
        let mut arguments = Vec::from_iter(words.next_if(is_value).map(String::from));
        if name == "load" {
            // A chat may have broken a long code into lines.
            arguments.extend(std::iter::from_fn(|| words.next_if(is_value)).map(String::from));
            arguments = vec![Code::find(&arguments.join(" ")).ok()?.to_string()];
        } else if command.takes_settings {
            let settings = std::iter::from_fn(|| words.next_if(|word| word.contains('=')));
            arguments.extend(settings.take(MOST_WORDS).map(String::from));
        }
        let is_plain = |c: char| c.is_ascii_alphanumeric() || ":,@=-".contains(c);
        let is_word = game.chars().all(|c| c.is_ascii_lowercase());
        (is_word && arguments.concat().chars().all(is_plain)).then_some(())?;
        arguments.insert(0, name.into());
        let score = words.next_if_eq(&"#").and_then(|_| {
            let (first, second) = (words.next()?, words.next().unwrap_or_default());
            first.parse().or(format!("{first} {second}").parse()).ok()
        });
        Some(Self {
            game: game.into(),
            command: arguments.join(" "),
            score,
        })
    }
}

/// The word without the stop of a sentence that it ends.
fn without_stop(word: &str) -> &str {
    let word = word.trim_end_matches(['.', '!', '?', ';']);
    // The comma after a code's cells may be all that tells of its limit on the next line.
    let may_go_on = word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains('-');
    let is_score = word.split(':').all(|number| number.len() <= 4);
    match may_go_on && !is_score {
        true => word,
        false => word.trim_end_matches(','),
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{MARK} play {} {}", self.game, self.command)?;
        let score = self.score.as_ref();
        score.map_or(Ok(()), |score| write!(f, " # {score}"))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: &u32| if *count == 1 { "" } else { "s" };
        match self {
            Self::Moves(count) => write!(f, "{count} move{}", plural(count)),
            Self::Turns(count) => write!(f, "{count} turn{}", plural(count)),
            Self::Seats(scores) => {
                let scores: Vec<_> = scores.iter().map(u32::to_string).collect();
                f.write_str(&scores.join(":"))
            }
        }
    }
}

impl FromStr for Score {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let number = |word: &str| word.parse::<u32>().map_err(drop);
        match text.split_once(' ') {
            Some((count, "move" | "moves")) => number(count).map(Self::Moves),
            Some((count, "turn" | "turns")) => number(count).map(Self::Turns),
            None if (1..MOST_WORDS).contains(&text.matches(':').count()) => {
                let scores = text.split(':').map(number);
                scores.collect::<Result<_, _>>().map(Self::Seats)
            }
            _ => Err(()),
        }
    }
}
