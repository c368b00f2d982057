//! The words of `duel`.

use tr::tr;

use super::{Command, Request, Source};

use crate::controller::language::arguments::{self, Settings};
use crate::controller::language::{ParseError, Parsed, Syntax, WordError};
use crate::formats::Code;
use crate::model::duel::{COLORS, Deal, SIDES};
use crate::model::grid::Shape;

pub const SYNTAX: Syntax = Syntax::new(
    "duel [N|WxH|CODE] [colors=K] [players=P,Q] [seed=S]",
    || tr!("two players flood one board; P and Q are human, novice, casual, sharp or master"),
    parse,
)
.starting_game()
.offering(&[
    "colors=",
    "seed=",
    "players=human,human",
    "players=human,novice",
    "players=human,casual",
    "players=human,sharp",
    "players=human,master",
]);

fn parse(words: &[String]) -> Parsed {
    let is_code = |word: &String| word.contains([':', '#', '%']);
    let (codes, rest): (Vec<_>, Vec<_>) = words.iter().cloned().partition(is_code);
    let settings = Settings::parse(&rest, &["colors", "players", "seed"])?;
    let mut request = Request {
        source: match arguments::optional(&codes)? {
            Some(code) => given(code, &settings)?,
            None => dealt(&settings)?,
        },
        seed: settings.get("seed").map(|_| settings.seed()).transpose()?,
        ..Request::default()
    };
    if let Some(list) = settings.get("players") {
        let seats = arguments::seats(list, 2)?.try_into();
        request.seats = seats.map_err(|_| WordError::NoTwoPlayers.of(list))?;
    }
    Ok(Command::Start(request).into())
}

/// A code has its own size and colours.
fn given(code: &str, settings: &Settings) -> Result<Source, ParseError> {
    settings.shape(|_| false, WordError::Unexpected)?;
    if let Some(colors) = settings.get("colors") {
        return Err(WordError::Unexpected.of(&format!("colors={colors}")));
    }
    let code: Code = code.parse().map_err(ParseError::Code)?;
    Ok(Source::Given(code.board))
}

fn dealt(settings: &Settings) -> Result<Source, ParseError> {
    let (least, most) = SIDES.into_inner();
    let allowed = |shape: Shape| shape.sides_within(least, most);
    let shape = settings.shape(allowed, WordError::NoSides(least, most))?;
    let colors = settings.get("colors");
    Ok(Source::Dealt {
        shape: shape.unwrap_or(Deal::STANDARD_SHAPE),
        colors: colors.map_or(Ok(Deal::STANDARD_COLORS), |word| {
            arguments::number(word, COLORS)
        })?,
    })
}
