//! The command language: what each word means, for text and for the window's entry alike.

pub(super) mod arguments;
mod daily;
mod parser;

pub use daily::{daily_deal, day, today};
pub use parser::{Parser, Prompt};
use tr::tr;

use super::{Command, GameKind, Refusal, concentration, flood, printable};

/// One command of the language. The tables of these drive parsing, `help` and completion.
pub struct Syntax {
    /// The command's name, then its arguments.
    pub usage: &'static str,
    pub summary: fn() -> String,
    pub takes: Takes,
    /// Arguments to offer as completions.
    pub offers: &'static [&'static str],
    pub parse: fn(&[String]) -> Result<Command, Refusal>,
}

/// Which words are a command's arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// None, and it runs at once.
    Nothing,
    /// The next word, even from a later line.
    NextWord,
    /// Those up to the end of its line, or up to the name of another command.
    OwnLine,
    /// All up to the end of its line.
    WholeLine,
}

impl Syntax {
    /// A command that reads its own line and offers no completions.
    pub const fn new(
        usage: &'static str,
        summary: fn() -> String,
        parse: fn(&[String]) -> Result<Command, Refusal>,
    ) -> Self {
        Self {
            usage,
            summary,
            takes: Takes::OwnLine,
            offers: &[],
            parse,
        }
    }

    pub const fn taking(self, takes: Takes) -> Self {
        Self { takes, ..self }
    }

    pub const fn offering(self, offers: &'static [&'static str]) -> Self {
        Self { offers, ..self }
    }

    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

static GENERAL: &[Syntax] = &[
    Syntax::new(
        "play GAME",
        || tr!("send commands to flood or to concentration"),
        parse_play,
    )
    .offering(&["flood", "concentration"]),
    Syntax::new(
        "help [COMMAND]",
        || tr!("list the commands, or explain one"),
        parse_help,
    )
    .taking(Takes::WholeLine),
    Syntax::new(
        "quit",
        || tr!("end the program"),
        |words| arguments::none(words, Command::Quit),
    ),
];

fn parse_play(words: &[String]) -> Result<Command, Refusal> {
    let games = GameKind::ALL.map(GameKind::word);
    arguments::choice(arguments::one(words)?, &games, GameKind::from_word).map(Command::Play)
}

fn parse_help(words: &[String]) -> Result<Command, Refusal> {
    Ok(Command::Help(
        arguments::optional(words)?.map(str::to_owned),
    ))
}

/// The commands that can be typed while `game` is being played.
fn commands(game: GameKind) -> impl Iterator<Item = &'static Syntax> {
    let own = match game {
        GameKind::Flood => flood::SYNTAX,
        GameKind::Concentration => concentration::SYNTAX,
    };
    own.iter().chain(GENERAL)
}

fn find(game: GameKind, word: &str) -> Option<&'static Syntax> {
    commands(game).find(|syntax| syntax.name().eq_ignore_ascii_case(word))
}

/// The first game that has a command of that name.
fn game_of(word: &str) -> Option<GameKind> {
    GameKind::ALL
        .into_iter()
        .find(|&game| find(game, word).is_some())
}

/// The command to which `word`, such as `red` or `left`, would be the argument.
fn with_its_command(game: GameKind, word: &str) -> Option<String> {
    let words = [word.to_owned()];
    let needs_a_choice =
        |syntax: &&Syntax| !syntax.offers.is_empty() && !syntax.usage.contains('[');
    let syntax = commands(game)
        .filter(needs_a_choice)
        .find(|syntax| (syntax.parse)(&words).is_ok())?;
    Some(format!("{} {}", syntax.name(), printable(word)))
}

fn look_up(game: GameKind, word: &str) -> Result<&'static Syntax, Refusal> {
    find(game, word).ok_or_else(|| {
        let misspelt = || match word.eq_ignore_ascii_case("exit") {
            true => Some("quit"),
            false => arguments::closest(word, commands(game).map(Syntax::name)),
        };
        let likely = with_its_command(game, word).or_else(|| misspelt().map(String::from));
        let shown = printable(word);
        Refusal(match (game_of(word), likely) {
            (Some(other), _) => {
                tr!(
                    "`{}` belongs to the other game: type `play {}` first",
                    shown,
                    other.word()
                )
            }
            (None, Some(name)) => tr!("unknown command `{}`: did you mean `{}`?", shown, name),
            (None, None) => tr!("unknown command `{}`: `help` lists the commands", shown),
        })
    })
}

pub(super) fn help(
    game: GameKind,
    topic: Option<&str>,
) -> Result<Vec<(&'static str, String)>, Refusal> {
    let entry = |syntax: &Syntax| (syntax.usage, (syntax.summary)());
    Ok(match topic {
        Some(word) => vec![entry(look_up(game, word)?)],
        None => commands(game).map(entry).collect(),
    })
}

/// The words that the last word of `line` could become.
pub fn completions(game: GameKind, line: &str) -> Vec<&'static str> {
    let line = line.to_lowercase();
    let (before, last) = line.rsplit_once(char::is_whitespace).unwrap_or(("", &line));
    let mut words = match before
        .split_whitespace()
        .next()
        .map(|name| find(game, name))
    {
        Some(Some(syntax)) if syntax.takes != Takes::WholeLine => syntax.offers.to_vec(),
        Some(None) => Vec::new(),
        _ => commands(game).map(Syntax::name).collect(),
    };
    words.retain(|word| word.starts_with(last));
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The name of any game's command ends the arguments before it.
    #[test]
    fn no_argument_is_the_name_of_a_command() {
        for syntax in GameKind::ALL.into_iter().flat_map(commands) {
            for word in syntax.offers {
                assert_eq!(game_of(word), None, "`{} {word}`", syntax.name());
            }
        }
    }
}
