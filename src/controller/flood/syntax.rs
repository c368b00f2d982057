//! The words for those of Flood It's commands that can be typed.

use strum::VariantNames;
use tr::tr;

use super::{Command, Question, modes};
use crate::ai::puzzles::PuzzleNumber;
use crate::controller::language::arguments::{self, Settings, none};
use crate::controller::language::{
    self, ArgumentRule, ListReader, ParseError, Parsed, Syntax, WordError,
};
use crate::model::flood::{
    Color, Deal, Level, MAX_LIMIT, MAX_PUZZLE_SIDE, MAX_SIDE, MIN_SIDE, Start,
};
use crate::model::grid::Shape;

pub static INIT: ListReader = ListReader {
    prompt: || tr!("init: ROW COL COLOUR, or -1 -1 to end"),
    word: |word| Command::InitWord(word).into(),
    end: || Command::EndInit.into(),
};

/// In the order in which `help` lists them.
pub const COMMANDS: &[&[Syntax]] = &[DEALS, modes::SYNTAX, OTHERS];

const DEALS: &[Syntax] = &[
    Syntax::new(
        "deal [N|WxH] [colors=K] [level=L] [start=WHERE] [seed=S]",
        || tr!("a random board of 3 to 10 colours; L is relaxed, easy, normal, hard or perfect; WHERE is a corner, such as top-right, center, or choose"),
        parse_deal,
    )
    .starting_game()
    .offering(&[
        "colors=",
        "seed=",
        "level=relaxed",
        "level=easy",
        "level=normal",
        "level=hard",
        "level=perfect",
        "start=top-left",
        "start=top-right",
        "start=bottom-left",
        "start=bottom-right",
        "start=center",
        "start=choose",
    ]),
    Syntax::new(
        "daily [YYYY-MM-DD]",
        || tr!("the deal of the day"),
        |words| Ok(Command::Daily(language::day(arguments::optional(words)?)?).into()),
    )
    .starting_game(),
];

const OTHERS: &[Syntax] = &[
    Syntax::new(
        "puzzle N",
        || tr!("puzzle N, from 1 to {}", PuzzleNumber::COUNT),
        parse_puzzle,
    )
    .starting_game(),
    Syntax::new(
        "switch C",
        || tr!("play colour C, by number or name"),
        parse_switch,
    )
    .taking(ArgumentRule::NextWord)
    .offering(&[
        "white", "black", "red", "green", "blue", "yellow", "purple", "orange", "cyan", "pink",
    ]),
    Syntax::new(
        "place ROW COL",
        || tr!("put the ring on that cell, in a game with start=choose"),
        parse_place,
    ),
    Syntax::new(
        "undo",
        || tr!("take a step back"),
        |words| none(words, Command::Undo),
    ),
    Syntax::new(
        "redo",
        || tr!("take it again"),
        |words| none(words, Command::Redo),
    ),
    Syntax::new(
        "restart",
        || tr!("back to the first board"),
        |words| none(words, Command::Restart),
    ),
    Syntax::new(
        "par",
        || tr!("the fewest moves that solve the first board"),
        |words| none(words, Command::Ask(Question::Par)),
    ),
    Syntax::new(
        "hint",
        || tr!("the next move of a shortest solution"),
        |words| none(words, Command::Ask(Question::Hint)),
    ),
    Syntax::new(
        "why",
        || tr!("that move, and the reason for it"),
        |words| none(words, Command::Ask(Question::Why)),
    ),
    Syntax::new(
        "solution",
        || tr!("a shortest solution from here"),
        |words| none(words, Command::Ask(Question::Solution)),
    ),
    Syntax::new(
        "code",
        || tr!("this game as a code to share"),
        |words| none(words, Command::Code),
    ),
    Syntax::new(
        "load CODE",
        || tr!("start the game of a code"),
        |words| Ok(Command::Load(arguments::one(words)?.parse().map_err(ParseError::Code)?).into()),
    )
    .starting_game(),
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
    .taking(ArgumentRule::NextWord),
    Syntax::new(
        "init",
        || tr!("set cells from triples ROW COL COLOUR, until -1 -1"),
        |words| none(words, Command::Init),
    )
    .taking(ArgumentRule::Nothing),
    Syntax::new(
        "include FILE",
        || tr!("set cells from a file"),
        |words| Ok(Command::Include(arguments::one(words)?.into()).into()),
    )
    .taking(ArgumentRule::NextWord),
    Syntax::new(
        "game G",
        || tr!("start a game of at most G moves on this board"),
        |words| Ok(Command::Game(arguments::number(arguments::one(words)?, 1..=MAX_LIMIT)?).into()),
    )
    .taking(ArgumentRule::NextWord),
    Syntax::new(
        "show",
        || tr!("the board again"),
        |words| none(words, Command::Show),
    ),
    Syntax::new(
        "?",
        || tr!("the colours and their numbers"),
        |words| none(words, Command::Legend),
    ),
];

fn parse_switch(words: &[String]) -> Parsed {
    let word = arguments::one(words)?;
    let color = Color::from_name(word).or_else(|| Color::new(word.parse::<u8>().ok()?));
    Ok(Command::Switch(color.ok_or_else(|| WordError::NoColor.of(word))?).into())
}

fn parse_place(words: &[String]) -> Parsed {
    let (row, rest) = words.split_first().ok_or(ParseError::Missing)?;
    let [row, column] =
        [row, arguments::one(rest)?].map(|word| arguments::number(word, 0..=MAX_SIDE - 1));
    Ok(Command::Place {
        row: row?,
        column: column?,
    }
    .into())
}

fn parse_puzzle(words: &[String]) -> Parsed {
    let number = arguments::number(arguments::one(words)?, 1..=PuzzleNumber::COUNT)?;
    Ok(Command::Puzzle(PuzzleNumber::new(number).expect("it is in the range")).into())
}

fn parse_deal(words: &[String]) -> Parsed {
    let settings = Settings::parse(words, &["colors", "level", "start", "seed"])?;
    let mut deal = Deal::standard(settings.seed()?);
    let allowed = |shape: Shape| shape.sides_within(MIN_SIDE, MAX_PUZZLE_SIDE);
    if let Some(shape) = settings.shape(allowed, WordError::NoSides(MIN_SIDE, MAX_PUZZLE_SIDE))? {
        deal.shape = shape;
    }
    if let Some(word) = settings.get("colors") {
        deal.colors = arguments::number(word, Deal::COLORS)?;
    }
    if let Some(word) = settings.get("level") {
        deal.level = arguments::choice(word, &Level::ALL.map(Level::word), Level::from_word)?;
    }
    if let Some(word) = settings.get("start") {
        deal.start = arguments::choice(word, Start::VARIANTS, |word| word.parse().ok())?;
    }
    Ok(Command::Deal(deal).into())
}
