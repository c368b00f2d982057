//! The commands of all the games, and the game that is being played.

use tr::tr;

use super::{ArgumentRule, ParseError, Syntax, WordError, arguments};
use crate::controller::Command;
use crate::formats::share::{Share, StartCommand};
use crate::formats::{CodeError, printable};

const PLAY: &str = "play";

static GENERAL: &[Syntax] = &[
    Syntax::new(
        "play GAME",
        // Its summary lists the games.
        String::new,
        |words| Ok(Command::Play(arguments::one(words)?.into())),
    ),
    Syntax::new(
        "share",
        || tr!("this game and its result, for a chat"),
        |words| arguments::none(words, Command::Share),
    ),
    Syntax::new(
        "help [COMMAND]",
        || tr!("list the commands, or explain one"),
        |words| Ok(Command::Help(arguments::optional(words)?.map(String::from))),
    )
    .taking(ArgumentRule::WholeLine),
    Syntax::new(
        "quit",
        || tr!("end the program"),
        |words| arguments::none(words, Command::Quit),
    ),
];

#[derive(Default)]
pub struct Language {
    words: Vec<&'static str>,
    tables: Vec<&'static [&'static [Syntax]]>,
    playing: usize,
}

impl Language {
    pub fn add(&mut self, game: &'static str, commands: &'static [&'static [Syntax]]) {
        self.words.push(game);
        self.tables.push(commands);
    }

    pub fn position(&self, game: &str) -> Option<usize> {
        self.words.iter().position(|word| *word == game)
    }

    pub fn playing(&self) -> &'static str {
        self.words[self.playing]
    }

    pub fn play(&mut self, word: &str) -> Result<(), ParseError> {
        let game = arguments::choice(word, &self.words, |word| self.position(word));
        self.playing = game.map_err(|why| ParseError::In(GENERAL[0].usage, why.into()))?;
        Ok(())
    }

    /// The first game that has a command of that name.
    pub fn game_of(&self, word: &str) -> Option<&'static str> {
        let game = (0..self.words.len()).find(|&game| self.find(game, word).is_some());
        game.map(|game| self.words[game])
    }

    pub fn look_up(&self, word: &str) -> Result<&'static Syntax, ParseError> {
        self.find(self.playing, word)
            .ok_or_else(|| match self.game_of(word) {
                Some(other) => WordError::OtherGame(other).of(word),
                None => WordError::Unknown(self.guess(word)).of(word),
            })
    }

    pub fn help(&self, topic: Option<&str>) -> Result<Vec<(&'static str, String)>, ParseError> {
        let entry = |syntax: &Syntax| match syntax.name() {
            PLAY => (
                syntax.usage,
                tr!("send commands to {}", self.words.join(&tr!(" or to "))),
            ),
            _ => (syntax.usage, (syntax.summary)()),
        };
        Ok(match topic {
            Some(word) => vec![entry(self.look_up(word)?)],
            None => self.commands(self.playing).map(entry).collect(),
        })
    }

    /// The words that the last word of `line` could become.
    pub fn completions(&self, line: &str) -> Vec<&'static str> {
        let line = line.to_lowercase();
        let (before, last) = line.rsplit_once(char::is_whitespace).unwrap_or(("", &line));
        let command = before.split_whitespace().next();
        let mut words = match command.map(|name| self.find(self.playing, name)) {
            Some(Some(syntax)) if syntax.takes != ArgumentRule::WholeLine => {
                self.offers(syntax).to_vec()
            }
            Some(None) => Vec::new(),
            _ => self.commands(self.playing).map(Syntax::name).collect(),
        };
        words.retain(|word| word.starts_with(last));
        words
    }

    /// The command to which `word`, such as `red` or `left`, would be the argument.
    pub fn with_its_command(&self, word: &str) -> Option<String> {
        let takes_it = |syntax: &&Syntax| match syntax.name() {
            PLAY => self.position(&word.to_lowercase()).is_some(),
            _ => {
                let needs_a_choice = !syntax.offers.is_empty() && !syntax.usage.contains('[');
                needs_a_choice && (syntax.parse)(&[word.into()]).is_ok()
            }
        };
        let syntax = self.commands(self.playing).find(takes_it)?;
        Some(format!("{} {}", syntax.name(), printable(word)))
    }

    /// Finds a shared game in a pasted message.
    pub fn find_share(&self, message: &str) -> Result<Share, CodeError> {
        let commands = (0..self.words.len()).flat_map(|game| self.commands(game));
        let starts = commands
            .filter(|syntax| syntax.starts_game)
            .map(|syntax| StartCommand {
                name: syntax.name(),
                takes_settings: syntax.usage.contains('='),
            });
        Share::find(message, &starts.collect::<Vec<_>>())
    }

    fn guess(&self, word: &str) -> Option<String> {
        let misspelt = || match word.eq_ignore_ascii_case("exit") {
            true => Some("quit"),
            false => arguments::closest(word, self.commands(self.playing).map(Syntax::name)),
        };
        self.with_its_command(word)
            .or_else(|| misspelt().map(String::from))
    }

    fn offers(&self, syntax: &Syntax) -> &[&'static str] {
        match syntax.name() {
            PLAY => &self.words,
            _ => syntax.offers,
        }
    }

    fn commands(&self, game: usize) -> impl Iterator<Item = &'static Syntax> {
        self.tables[game].iter().copied().flatten().chain(GENERAL)
    }

    fn find(&self, game: usize, word: &str) -> Option<&'static Syntax> {
        self.commands(game)
            .find(|syntax| syntax.name().eq_ignore_ascii_case(word))
    }
}
