//! Concentration's commands, and the words for those that can be typed.

use tr::tr;

use super::{Seat, Snapshot};
use crate::controller::language::arguments::{self, Settings};
use crate::controller::language::{self, Syntax};
use crate::controller::{self, Refusal, printable};
use crate::model::concentration::{MAX_PLAYERS, MIN_CARDS, MatchRule};
use crate::model::grid::{Coord, Direction, Shape};

#[derive(Clone, Debug)]
pub enum Command {
    Deal(Deal),
    Restart,
    /// Flips the card in that row and column, or the one under the cursor.
    Flip(Option<(usize, usize)>),
    Move(Direction),
    Legend,
    Show,
    // The rest have no words: only the window sends them.
    /// A click on a card. One that cannot be flipped is passed over in silence.
    Pick(Coord),
    /// Puts the cursor on a card.
    Point(Coord),
    /// What a timer sends to take one [`Step`](super::Step).
    Proceed,
    /// Stops the clock and the game, or lets them go on.
    Pause(bool),
    Restore(Box<Snapshot>),
}

/// All that decides a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub shape: Shape,
    pub seats: Vec<Seat>,
    pub rule: MatchRule,
    pub seed: u64,
    pub daily: bool,
}

impl Deal {
    /// The default deal of that seed.
    pub fn standard(seed: u64) -> Self {
        const SHAPE: Shape = Shape::new(4, 4).unwrap();
        Self {
            shape: SHAPE,
            seats: vec![Seat::Human],
            rule: MatchRule::default(),
            seed,
            daily: false,
        }
    }

    /// The deal of a day's seed.
    pub fn daily(seed: u64) -> Self {
        const SHAPE: Shape = Shape::new(6, 4).unwrap();
        Self {
            shape: SHAPE,
            daily: true,
            ..Self::standard(seed)
        }
    }
}

impl From<Command> for controller::Command {
    fn from(command: Command) -> Self {
        Self::Concentration(command)
    }
}

type Parsed = Result<controller::Command, Refusal>;

const DIRECTIONS: &[&str] = &["up", "down", "left", "right", "forward", "back", "none"];

pub static SYNTAX: &[Syntax] = &[
    Syntax::new(
        "deal [WxH] [players=P,…] [match=M] [seed=S]",
        || tr!("a new game; P is human, novice, casual, sharp or master, and M identical or color"),
        parse_deal,
    )
    .offering(&[
        "players=human",
        "players=human,human",
        "players=human,novice",
        "players=human,casual",
        "players=human,sharp",
        "players=human,master",
        "match=identical",
        "match=color",
        "seed=",
    ]),
    Syntax::new(
        "daily [YYYY-MM-DD]",
        || tr!("the deal of the day"),
        |words| Ok(Command::Deal(Deal::daily(language::day(arguments::optional(words)?)?)).into()),
    ),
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
        |words| arguments::none(words, Command::Restart.into()),
    ),
    Syntax::new(
        "show",
        || tr!("the board again"),
        |words| arguments::none(words, Command::Show.into()),
    ),
    Syntax::new(
        "?",
        || tr!("what the squares mean"),
        |words| arguments::none(words, Command::Legend.into()),
    ),
];

fn parse_flip(words: &[String]) -> Parsed {
    let number = |word: &str| {
        word.parse().map_err(|_| {
            Refusal(tr!(
                "`{}` is no row or column: they count from 0",
                printable(word)
            ))
        })
    };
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
    let limits = tr!(
        "such as 4x4, of {} to {} cards",
        MIN_CARDS,
        deal.rule.max_cards()
    );
    if let Some(shape) = settings.shape(|_| true, &limits)? {
        deal.shape = shape;
    }
    if let Some(list) = settings.get("players") {
        let seats = list.split(',').take(MAX_PLAYERS + 1);
        let seats =
            seats.map(|word| arguments::choice(word, &Seat::ALL.map(Seat::word), Seat::from_word));
        deal.seats = seats.collect::<Result<_, _>>()?;
    }
    Ok(Command::Deal(deal).into())
}
