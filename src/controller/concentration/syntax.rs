//! The words for those of Concentration's commands that can be typed.

use tr::tr;

use super::{Command, Deal};
use crate::controller::language::arguments::{self, Settings, none};
use crate::controller::language::{self, Parsed, Syntax, WordError};
use crate::model::concentration::{MAX_PLAYERS, MIN_CARDS, MatchRule};

const DIRECTIONS: &[&str] = &["up", "down", "left", "right", "forward", "back", "none"];

pub const COMMANDS: &[Syntax] = &[
    Syntax::new(
        "deal [WxH] [players=P,…] [match=M] [seed=S]",
        || tr!("a new game; P is human, novice, casual, sharp or master, and M identical, color or rank"),
        parse_deal,
    )
    .starting_game()
    .offering(&[
        "players=human",
        "players=human,human",
        "players=human,novice",
        "players=human,casual",
        "players=human,sharp",
        "players=human,master",
        "match=identical",
        "match=color",
        "match=rank",
        "seed=",
    ]),
    Syntax::new(
        "daily [YYYY-MM-DD]",
        || tr!("the deal of the day"),
        |words| Ok(Command::Deal(Deal::daily(language::day(arguments::optional(words)?)?)).into()),
    )
    .starting_game(),
    Syntax::new(
        "flip [ROW COL]",
        || tr!("flip that card, or the one under the cursor"),
        parse_flip,
    ),
    Syntax::new(
        "move DIR",
        || tr!("move the cursor up, down, left, right, forward or back"),
        |words| {
            let direction =
                arguments::choice(arguments::one(words)?, DIRECTIONS, |word| word.parse().ok())?;
            Ok(Command::Move(direction).into())
        },
    )
    .offering(DIRECTIONS),
    Syntax::new(
        "restart",
        || tr!("the same cards again"),
        |words| none(words, Command::Restart),
    ),
    Syntax::new(
        "show",
        || tr!("the board again"),
        |words| none(words, Command::Show),
    ),
    Syntax::new(
        "?",
        || tr!("what the squares mean"),
        |words| none(words, Command::Legend),
    ),
];

fn parse_flip(words: &[String]) -> Parsed {
    let number = |word: &str| word.parse().map_err(|_| WordError::NoPlace.of(word));
    let place = match words {
        [] => None,
        [row, rest @ ..] => Some((number(row)?, number(arguments::one(rest)?)?)),
    };
    Ok(Command::Flip(place).into())
}

fn parse_deal(words: &[String]) -> Parsed {
    let settings = Settings::parse(words, &["players", "match", "seed"])?;
    let mut deal = Deal::standard(settings.seed()?);
    if let Some(word) = settings.get("match") {
        deal.rule = arguments::choice(
            word,
            &MatchRule::ALL.map(MatchRule::word),
            MatchRule::from_word,
        )?;
    }
    let error = WordError::NoArea(MIN_CARDS, deal.rule.max_cards());
    if let Some(shape) = settings.shape(|_| true, error)? {
        deal.shape = shape;
    }
    if let Some(list) = settings.get("players") {
        deal.seats = arguments::seats(list, MAX_PLAYERS)?;
    }
    Ok(Command::Deal(deal).into())
}
