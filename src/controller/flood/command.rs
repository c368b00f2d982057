//! Flood It's commands, and the words for those that can be typed.

use std::path::PathBuf;

use tr::tr;

use super::Snapshot;
use crate::controller::language::arguments::{self, Settings};
use crate::controller::language::{self, Syntax, Takes};
use crate::controller::{self, Refusal, printable};
use crate::formats::{Code, Triple};
use crate::model::flood::{Color, Deal, Level, MAX_LIMIT, MAX_PUZZLE_SIDE, MAX_SIDE, MIN_SIDE};
use crate::model::grid::{Coord, Shape};

#[derive(Clone, Debug)]
pub enum Command {
    New(usize),
    Init,
    SetCell(Triple),
    EndInit,
    Include(PathBuf),
    Game(u32),
    Switch(Color),
    Deal(Deal),
    /// The default deal of a day's seed.
    Daily(u64),
    Load(Code),
    Undo,
    Redo,
    Restart,
    Ask(Question),
    Code,
    Legend,
    Show,
    // The rest have no words: only the window sends them.
    /// Goes back to the position after that many steps.
    Rewind(usize),
    PlayOn,
    Solution(Show),
    Study(Study),
    Editor(EditorCommand),
    Restore(Box<Snapshot>),
}

/// What the solver can be asked. The queue waits for the answer, which is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Par,
    Hint,
    Solution,
}

/// The parts of watching the solution.
#[derive(Clone, Copy, Debug)]
pub enum Show {
    /// Asks for the solution from here, or from the start if the game is over.
    Begin,
    Move(Color),
    /// Brings the player's own game back.
    End,
}

/// What a view can have worked out in the background. The answer comes as an update.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Study {
    Par,
    Outlook,
    Review,
}

/// The editor is the board while no game is played on it.
#[derive(Clone, Debug)]
pub enum EditorCommand {
    /// Leaves the game, and keeps its first board.
    Enter,
    Paint(Vec<(Coord, Color)>),
    Resize(Shape, u8),
    Open(PathBuf),
    Play(Level),
}

impl From<Command> for controller::Command {
    fn from(command: Command) -> Self {
        Self::Flood(command)
    }
}

type Parsed = Result<controller::Command, Refusal>;

fn bare(words: &[String], command: Command) -> Parsed {
    arguments::none(words, command.into())
}

pub static SYNTAX: &[Syntax] = &[
    Syntax::new(
        "deal [N|WxH] [colors=K] [level=L] [seed=S]",
        || tr!("a random board of 3 to 10 colours; L is relaxed, easy, normal, hard or perfect"),
        parse_deal,
    )
    .offering(&[
        "colors=",
        "seed=",
        "level=relaxed",
        "level=easy",
        "level=normal",
        "level=hard",
        "level=perfect",
    ]),
    Syntax::new(
        "daily [YYYY-MM-DD]",
        || tr!("the deal of the day"),
        |words| Ok(Command::Daily(language::day(arguments::optional(words)?)?).into()),
    ),
    Syntax::new(
        "switch C",
        || tr!("play colour C, by number or name"),
        parse_switch,
    )
    .taking(Takes::NextWord)
    .offering(&[
        "white", "black", "red", "green", "blue", "yellow", "purple", "orange", "cyan", "pink",
    ]),
    Syntax::new(
        "undo",
        || tr!("take a step back"),
        |words| bare(words, Command::Undo),
    ),
    Syntax::new(
        "redo",
        || tr!("take it again"),
        |words| bare(words, Command::Redo),
    ),
    Syntax::new(
        "restart",
        || tr!("back to the first board"),
        |words| bare(words, Command::Restart),
    ),
    Syntax::new(
        "par",
        || tr!("the fewest moves that solve the first board"),
        |words| bare(words, Command::Ask(Question::Par)),
    ),
    Syntax::new(
        "hint",
        || tr!("the next move of a shortest solution"),
        |words| bare(words, Command::Ask(Question::Hint)),
    ),
    Syntax::new(
        "solution",
        || tr!("a shortest solution from here"),
        |words| bare(words, Command::Ask(Question::Solution)),
    ),
    Syntax::new(
        "code",
        || tr!("this game as a code to share"),
        |words| bare(words, Command::Code),
    ),
    Syntax::new(
        "load CODE",
        || tr!("start the game of a code"),
        |words| Ok(Command::load(arguments::one(words)?)?.into()),
    ),
    Syntax::new(
        "new N",
        || tr!("a blank board of N by N cells"),
        |words| {
            Ok(Command::New(arguments::number(
                arguments::one(words)?,
                MIN_SIDE..=MAX_SIDE,
            )?)
            .into())
        },
    )
    .taking(Takes::NextWord),
    Syntax::new(
        "init",
        || tr!("set cells from triples ROW COL COLOUR, until -1 -1"),
        |words| bare(words, Command::Init),
    )
    .taking(Takes::Nothing),
    Syntax::new(
        "include FILE",
        || tr!("set cells from a file"),
        |words| Ok(Command::Include(arguments::one(words)?.into()).into()),
    )
    .taking(Takes::NextWord),
    Syntax::new(
        "game G",
        || tr!("start a game of at most G moves on this board"),
        |words| Ok(Command::Game(arguments::number(arguments::one(words)?, 1..=MAX_LIMIT)?).into()),
    )
    .taking(Takes::NextWord),
    Syntax::new(
        "show",
        || tr!("the board again"),
        |words| bare(words, Command::Show),
    ),
    Syntax::new(
        "?",
        || tr!("the colours and their numbers"),
        |words| bare(words, Command::Legend),
    ),
];

impl Command {
    /// The command that starts the game of a code or a link.
    pub fn load(code: &str) -> Result<Self, Refusal> {
        code.parse::<Code>()
            .map(Self::Load)
            .map_err(|why| Refusal(why.to_string()))
    }
}

fn parse_switch(words: &[String]) -> Parsed {
    let word = arguments::one(words)?;
    let color = Color::from_name(word).or_else(|| Color::new(word.parse::<u8>().ok()?));
    let color =
        color.ok_or_else(|| Refusal(tr!("`{}` is no colour: `?` lists them", printable(word))))?;
    Ok(Command::Switch(color).into())
}

fn parse_deal(words: &[String]) -> Parsed {
    let settings = Settings::parse(words, &["colors", "level", "seed"])?;
    let mut deal = Deal::standard(settings.seed()?);
    let limits = tr!("from {0}x{0} to {1}x{1}", MIN_SIDE, MAX_PUZZLE_SIDE);
    if let Some(shape) = settings.shape(
        |shape| shape.sides_within(MIN_SIDE, MAX_PUZZLE_SIDE),
        &limits,
    )? {
        deal.shape = shape;
    }
    if let Some(word) = settings.get("colors") {
        deal.colors = arguments::number(word, Deal::COLORS)?;
    }
    if let Some(word) = settings.get("level") {
        deal.level = arguments::choice(word, &Level::ALL.map(Level::word), Level::from_word)?;
    }
    Ok(Command::Deal(deal).into())
}
