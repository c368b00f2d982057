//! The texts that the page shows and speaks.

use tr::tr;

use super::choices::Company;
use super::deck::Faces;
use super::ending::Ending;
use crate::ai::opponent::{Chance, MemoryScore, ReviewedTurn, Shown, average_turns_alone};
use crate::controller::Seat;
use crate::controller::concentration::{Deal, Refusal, Seen, Summary, TableCopy};
use crate::formats::deck::Pair;
use crate::formats::printable;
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

/// What that card shows when it lies open there.
fn card(at: Coord, card: Card, faces: &Faces) -> String {
    if let Some(face) = faces.face(faces.side_at(at, card)) {
        return face.spoken(faces.has_two_faced_pairs());
    }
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
pub fn place(picture: &TableCopy, at: Coord, covered: bool, faces: &Faces) -> String {
    let seen = match picture.at(at) {
        _ if covered => tr!("hidden"),
        Some(Seen::FaceUp(up)) => card(at, up, faces),
        Some(Seen::FaceDown) => tr!("face down"),
        Some(Seen::Gone) | None => tr!("gone"),
    };
    tr!("row {}, column {}, {}", at.y(), at.x(), seen)
}

pub fn rule(rule: MatchRule, is_two_faced: bool) -> String {
    match rule {
        MatchRule::Identical if is_two_faced => tr!("A pair is two cards that belong together"),
        MatchRule::Identical => tr!("A pair is the same card twice"),
        MatchRule::Color => tr!("A pair has the same value and colour"),
        MatchRule::Rank => tr!("A pair has the same value, in any suits"),
    }
}

pub fn company(company: Company) -> String {
    match company {
        Company::Alone => tr!("Alone"),
        Company::Together => tr!("Together"),
        Company::Computer => tr!("Computer"),
    }
}

/// Which game a deal is.
pub fn name(deal: &Deal, deck: &str) -> String {
    match deal.daily {
        true => seats::daily_deal(deal.seed),
        false => format!("{deck} · {}", company(Company::of(&deal.seats))),
    }
}

/// What the cleared table says to the people at it.
pub fn cheer(ending: Ending) -> String {
    match ending {
        Ending::Cleared => tr!("You found them all!"),
        Ending::Won => tr!("Well played!"),
        Ending::Drawn => tr!("Evenly matched!"),
        Ending::Lost { by } => tr!("One pair behind" | "{n} pairs behind" % by),
        Ending::Watched => tr!("All pairs found"),
    }
}

pub fn title(picture: &TableCopy, players: &[Player], paused: bool) -> String {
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

/// One of the player's pairs, on one line.
pub fn pair(pair: &Pair) -> String {
    let labels: Vec<_> = pair
        .faces()
        .map(|face| printable(&face.label().replace('\n', " ")))
        .collect();
    labels.join(" – ")
}

pub fn score(player: &Player, pairs: u32) -> String {
    tr!("{} has {n} pair" | "{} has {n} pairs" % pairs, player.name)
}

/// Each player's pairs. Empty in a game for one.
pub fn scores(picture: &TableCopy, players: &[Player]) -> Vec<String> {
    let scores = players
        .iter()
        .zip(&picture.scores)
        .filter(|_| players.len() > 1);
    scores
        .map(|(player, &pairs)| score(player, pairs))
        .collect()
}

/// The games that each has won, from the first rematch on.
pub fn tally(deal: &Deal, outcome: Option<Outcome>, players: &[Player]) -> Option<String> {
    let mut seats: Vec<_> = (0..).zip(players).zip(deal.tally(outcome)).collect();
    seats.sort_by_key(|&((seat, _), _)| deal.first_seat(seat));
    let wins: Vec<_> = seats
        .iter()
        .map(|((_, player), wins)| tr!("name and games won" => "{}: {}", player.name, wins))
        .collect();
    (deal.series.games > 0).then(|| tr!("Games won – {}", wins.join(", ")))
}

/// How many chances at a known pair were taken. `None` if there was no chance.
pub fn chances(score: MemoryScore, figures: bool) -> Option<String> {
    let percent = score.percent()?;
    let chances = tr!(
        "Took {} of {n} chance" | "Took {} of {n} chances" % score.chances,
        score.taken
    );
    Some(if figures {
        tr!("{} ({}%)", chances, percent)
    } else {
        chances
    })
}

pub fn memory(player: &Player, score: MemoryScore, figures: bool) -> Option<String> {
    let chances = chances(score, figures)?;
    Some(tr!("Memory score of {}: {}", player.name, chances))
}

/// What the memory scores are to be measured against.
pub fn yardstick(summary: &Summary, deal: &Deal) -> Option<String> {
    from_the_look(summary).or_else(|| perfect(summary, deal))
}

/// The turns that perfect memory needs, in a game for one. Matching by rank has no known average.
fn perfect(summary: &Summary, deal: &Deal) -> Option<String> {
    let turns = Some(summary.perfect_turns).filter(|_| deal.seats.len() == 1)?;
    if deal.rule == MatchRule::Rank {
        return Some(tr!("Perfect memory takes {n} turn with your luck"
            | "Perfect memory takes {n} turns with your luck" % turns));
    }
    let tenths = (10.0 * average_turns_alone(deal.shape.area() / 2)).round() as u32;
    let average = tr!("decimal number" => "{}.{}", tenths / 10, tenths % 10);
    Some(tr!(
        "Perfect memory takes {n} turn with your luck, and {} on average"
            | "Perfect memory takes {n} turns with your luck, and {} on average" % turns,
        average
    ))
}

/// After an opening look, the pairs that were taken before a flip had shown them.
fn from_the_look(summary: &Summary) -> Option<String> {
    let unshown = |turn: &&ReviewedTurn| turn.matched && turn.chance == Chance::None;
    let pairs = summary.review.iter().filter(unshown).count();
    summary.looked.then(|| {
        tr!("{n} pair was found from the look alone"
            | "{n} pairs were found from the look alone" % pairs)
    })
}

/// The review's judgement of a turn, in a game that may have begun with a look.
pub fn turn_headline(turn: &ReviewedTurn, looked: bool) -> String {
    match turn.chance {
        Chance::None if turn.matched && looked => tr!("A pair, found from the look"),
        Chance::None if looked => tr!("Only the look had shown a pair"),
        Chance::None if turn.matched => tr!("A lucky pair"),
        Chance::None => tr!("No flip had shown a pair yet"),
        Chance::Taken(Shown { turns_ago, .. }) => {
            tr!("A pair, remembered for {n} turn" | "A pair, remembered for {n} turns" % turns_ago)
        }
        Chance::MissedPartner(_) | Chance::MissedPair(_) => tr!("A missed pair"),
    }
}

/// What was flipped in a turn, and when the cards that it missed were seen. The table marks them.
pub fn turn_detail(
    turn: &ReviewedTurn,
    player: Option<&Player>,
    card_at: impl Fn(Coord) -> Card,
    faces: &Faces,
) -> String {
    let [first, second] = turn.flips.map(|at| card(at, card_at(at), faces));
    let flipped = match player {
        Some(player) => tr!("{} flipped {} and {}", player.name, first, second),
        None => tr!("You flipped {} and {}", first, second),
    };
    let seen = |Shown { at, turns_ago }| {
        let name = card(at, card_at(at), faces);
        tr!(
            "{} was seen {n} turn ago" | "{} was seen {n} turns ago" % turns_ago,
            name
        )
    };
    let missed = match turn.chance {
        Chance::None | Chance::Taken(_) => return format!("{flipped}."),
        Chance::MissedPartner(shown) => seen(shown),
        Chance::MissedPair([one, other]) => tr!(
            "{}, and its partner {n} turn ago"
                | "{}, and its partner {n} turns ago" % other.turns_ago,
            seen(one)
        ),
    };
    format!("{flipped}. {missed}.")
}

/// The announcement for an event that has been applied to `picture`. It leaves out a turn's first card
/// if that is the `focus` whose new name a screen reader reads anyway. The verdict would cut the second off.
pub fn news(
    event: &Event,
    picture: &TableCopy,
    players: &[Player],
    focus: Option<Coord>,
    faces: &Faces,
) -> Option<String> {
    let player = players.get(picture.player)?;
    let is_first = picture
        .squares
        .iter()
        .filter(|it| matches!(it, Seen::FaceUp(_)))
        .count()
        == 1;
    Some(match *event {
        Event::Flipped { at, .. }
            if player.seat == Seat::Human && is_first && focus == Some(at) =>
        {
            String::new()
        }
        Event::Flipped { card: up, at, .. } if player.seat == Seat::Human => card(at, up, faces),
        Event::Flipped { card: up, at, .. } => {
            tr!(
                "{} flips row {}, column {}, {}",
                player.name,
                at.y(),
                at.x(),
                card(at, up, faces)
            )
        }
        Event::Matched { .. } => tr!("Match. {}", score(player, picture.scores[picture.player])),
        Event::Mismatched { .. } if players.len() == 1 => tr!("No match"),
        Event::Mismatched { .. } => {
            let next = &players[(picture.player + 1) % players.len()];
            tr!("No match. {} is next", next.name)
        }
        // An empty text clears the last announcement, which named a card that is now face down.
        Event::TurnedBack { .. } => String::new(),
        _ => return None,
    })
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
