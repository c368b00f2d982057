//! What the page says, in sight and aloud.

use std::time::Duration;

use tr::tr;

use crate::ai::opponent::{MemoryScore, average_turns_alone};
use crate::controller::Seat;
use crate::controller::concentration::{Deal, Picture, Refusal, Seen, Summary};
use crate::gui::seats::{self, Player};
use crate::model::concentration::{
    Card, Event, LayoutError, MAX_PLAYERS, MIN_CARDS, MatchRule, Outcome, RuleError, Suit, Value,
};
use crate::model::grid::Coord;

pub fn suit(suit: Suit) -> String {
    match suit {
        Suit::Clubs => tr!("Clubs"),
        Suit::Diamonds => tr!("Diamonds"),
        Suit::Hearts => tr!("Hearts"),
        Suit::Spades => tr!("Spades"),
    }
}

fn card(card: Card) -> String {
    let suit = suit(card.suit());
    match card.value() {
        Value::Ace => tr!("Ace of {}", suit),
        Value::Jack => tr!("Jack of {}", suit),
        Value::Queen => tr!("Queen of {}", suit),
        Value::King => tr!("King of {}", suit),
        value => tr!("playing card" => "{} of {}", value.number(), suit),
    }
}

/// The accessible name of a place.
pub fn place(picture: &Picture, at: Coord, covered: bool) -> String {
    let seen = match picture.shape.map(|shape| picture.squares[shape.index(at)]) {
        _ if covered => tr!("hidden"),
        Some(Seen::FaceUp(up)) => card(up),
        Some(Seen::FaceDown) => tr!("face down"),
        Some(Seen::Gone) | None => tr!("gone"),
    };
    tr!("row {}, column {}, {}", at.y(), at.x(), seen)
}

pub fn rule(rule: MatchRule) -> String {
    match rule {
        MatchRule::Identical => tr!("A pair is the same card twice"),
        MatchRule::Color => tr!("A pair has the same value and colour"),
    }
}

/// What sets a deal apart, if the cards do not show it.
pub fn unusual(deal: &Deal) -> Option<String> {
    match deal.rule {
        _ if deal.daily => Some(seats::daily_deal(deal.seed)),
        MatchRule::Color => Some(rule(deal.rule)),
        MatchRule::Identical => None,
    }
}

pub fn title(picture: &Picture, players: &[Player], paused: bool) -> String {
    match picture.outcome {
        Some(Outcome::Cleared { turns }) => {
            tr!("Cleared in {n} turn" | "Cleared in {n} turns" % turns)
        }
        Some(Outcome::Winner(winner)) => tr!("{} wins", players[winner].name),
        Some(Outcome::Draw) => tr!("game result" => "Draw"),
        None if paused => tr!("Paused"),
        None if players.len() == 1 => {
            let left = picture.squares.len() as u32 / 2 - picture.scores[0];
            tr!("{n} pair left" | "{n} pairs left" % left)
        }
        None => tr!("{}’s turn", players[picture.player].name),
    }
}

pub fn turns(turns: u32) -> String {
    tr!("{n} turn" | "{n} turns" % turns)
}

pub fn pairs(pairs: u32) -> String {
    tr!("{n} pair" | "{n} pairs" % pairs)
}

pub fn score(player: &Player, pairs: u32) -> String {
    tr!("{} has {n} pair" | "{} has {n} pairs" % pairs, player.name)
}

pub fn clock(elapsed: Duration) -> String {
    let (minutes, seconds) = (elapsed.as_secs() / 60, elapsed.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

pub fn percent(score: MemoryScore) -> String {
    tr!("{}%", score.percent())
}

pub fn chances(score: MemoryScore) -> String {
    match score.chances {
        0 => tr!("No known pair to miss"),
        all => tr!(
            "Took {} of {n} known pair" | "Took {} of {n} known pairs" % all,
            score.taken
        ),
    }
}

pub fn memory(player: &Player, score: MemoryScore) -> String {
    let (percent, chances) = (percent(score), chances(score));
    tr!("Memory score of {}: {}. {}", player.name, percent, chances)
}

pub fn perfect(turns: u32, pairs: usize) -> String {
    let tenths = (10.0 * average_turns_alone(pairs)).round() as u32;
    let average = tr!("decimal number" => "{}.{}", tenths / 10, tenths % 10);
    tr!(
        "Perfect memory takes {n} turn with your luck, and {} on average"
            | "Perfect memory takes {n} turns with your luck, and {} on average" % turns,
        average
    )
}

/// How the game stands, in sentences.
pub fn state(picture: &Picture, players: &[Player], paused: bool) -> String {
    let mut sentences = vec![title(picture, players, paused)];
    if players.len() > 1 {
        let scores = players.iter().zip(&picture.scores);
        sentences.extend(scores.map(|(player, &pairs)| score(player, pairs)));
    }
    sentences.join(". ")
}

/// What a screen reader should say of an event that the picture has taken in. It reads out the
/// card that has the `focus` unasked.
pub fn news(
    event: &Event,
    picture: &Picture,
    players: &[Player],
    focus: Option<Coord>,
) -> Option<String> {
    let player = players.get(picture.player)?;
    Some(match *event {
        Event::Flipped { at, .. } if player.seat == Seat::Human && focus == Some(at) => {
            String::new()
        }
        Event::Flipped { card: up, .. } if player.seat == Seat::Human => card(up),
        Event::Flipped { card: up, at, .. } => {
            tr!(
                "{} flips row {}, column {}, {}",
                player.name,
                at.y(),
                at.x(),
                card(up)
            )
        }
        Event::Matched { .. } => tr!("Match. {}", score(player, picture.scores[picture.player])),
        Event::Mismatched { .. } if players.len() == 1 => tr!("No match"),
        Event::Mismatched { .. } => {
            let next = &players[(picture.player + 1) % players.len()];
            tr!("No match. {} is next", next.name)
        }
        // Silence replaces the last news, which named a card that is now face down.
        Event::TurnedBack { .. } => String::new(),
        _ => return None,
    })
}

/// The memory scores in sentences.
pub fn summary(summary: &Summary, players: &[Player], pairs: usize) -> String {
    let scores = players.iter().zip(&summary.memory);
    let scores = scores.map(|(player, &score)| memory(player, score));
    let perfect = (players.len() == 1).then(|| perfect(summary.perfect_turns, pairs));
    scores.chain(perfect).collect::<Vec<_>>().join(". ")
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NoCards => tr!("no cards are on the table: type `deal`"),
        Refusal::Seats => tr!("a game has 1 to {} players: list fewer", MAX_PLAYERS),
        Refusal::Paused => tr!("the game is paused: press Ctrl+P to go on"),
        Refusal::ComputersTurn => tr!("it is the computer's turn: wait for yours"),
        Refusal::Rule(error) => match error {
            RuleError::Over => tr!("the game is over: type `deal` or `restart`"),
            RuleError::Outside => {
                tr!("that is off the board: `show` prints it, and places count from 0")
            }
            RuleError::FaceUp => tr!("that card is face up already: flip another"),
            RuleError::Gone => tr!("that card is gone: flip another"),
            RuleError::MismatchShowing => tr!("two cards are showing: wait until they turn back"),
        },
        Refusal::Layout(error) => match error {
            LayoutError::CardCount { cards, most } => tr!(
                "a game has {} to {} cards, not {}: choose another size",
                MIN_CARDS,
                most,
                cards
            ),
            LayoutError::Odd { cards } => tr!("{n} card cannot be paired: make one side even"
                | "{n} cards cannot all be paired: make one side even" % cards),
            LayoutError::NotPairs => tr!("the cards are not different pairs that fill the table"),
        },
    }
}
