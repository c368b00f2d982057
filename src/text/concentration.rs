//! Concentration, told line by line.

use std::rc::Rc;

use super::output::Output;
use crate::controller::concentration::{Concentration, Refusal, Reply, Seen, TableCopy, Update};
use crate::controller::{Message, View};
use crate::model::concentration::{Event, LayoutError, MAX_PLAYERS, MIN_CARDS, Outcome, RuleError};

const LEGEND: &str = "\
##: a card face down
..: a card that is gone
QH: a card face up, as its value and its suit
Values: A 2 3 4 5 6 7 8 9 T J Q K, where T is 10
Clubs: C
Diamonds: D
Hearts: H
Spades: S
";

pub struct TextView {
    out: Rc<Output>,
    picture: TableCopy,
}

impl View<Concentration> for TextView {
    fn notify(&mut self, message: &Message<Concentration>) {
        match message {
            Message::Update(Update::Game(event)) => {
                self.picture.apply(event);
                self.out.write(self.narrate(event));
            }
            Message::Reply(Reply::Board) => self.out.write(self.board()),
            Message::Reply(Reply::Cursor(at)) => {
                self.out.line(format!("Cursor: {} {}", at.y(), at.x()))
            }
            Message::Reply(Reply::Legend) => self.out.write(LEGEND),
            Message::Shared(shared) => self.out.line(shared),
            Message::Refusal(refusal) => self.out.refuse(why(*refusal)),
            _ => {}
        }
    }
}

impl TextView {
    pub fn new(out: &Rc<Output>) -> Self {
        Self {
            out: out.clone(),
            picture: TableCopy::default(),
        }
    }

    fn narrate(&self, event: &Event) -> String {
        match *event {
            Event::Dealt { .. } => self.board(),
            Event::TurnBegan { player } => format!("Turn: Player {}\n", player + 1),
            Event::Flipped { player, at, card } => {
                format!(
                    "Player {} flips {} {}: {card}\n{}",
                    player + 1,
                    at.y(),
                    at.x(),
                    self.board()
                )
            }
            Event::Matched { .. } => {
                let scores: Vec<_> = self.picture.scores.iter().map(u32::to_string).collect();
                format!("Match\nScore: {}\n", scores.join(" "))
            }
            Event::Mismatched { .. } => "No match\n".into(),
            Event::Ended(Outcome::Winner(player)) => format!("Player {} wins\n", player + 1),
            Event::Ended(Outcome::Draw) => "Draw\n".into(),
            Event::Ended(Outcome::Cleared { turns }) => format!("Cleared in {turns} turns\n"),
            Event::TurnedBack { .. } | Event::CursorMoved(_) => String::new(),
        }
    }

    fn board(&self) -> String {
        let Some(shape) = self.picture.shape else {
            return String::new();
        };
        let row =
            |squares: &[Seen]| squares.iter().map(square).collect::<Vec<_>>().join(" ") + "\n";
        self.picture
            .squares
            .chunks(shape.columns())
            .map(row)
            .collect()
    }
}

fn square(seen: &Seen) -> String {
    match seen {
        Seen::FaceDown => "##".into(),
        Seen::Gone => "..".into(),
        Seen::FaceUp(card) => card.letters(),
    }
}

fn why(refusal: Refusal) -> String {
    String::from(match refusal {
        Refusal::NoCards => "no cards are on the table: type `deal`",
        Refusal::Seats => return format!("a game has 1 to {MAX_PLAYERS} players: list fewer"),
        Refusal::Paused => "the game is paused",
        Refusal::ComputersTurn => "it is the computer's turn: wait for yours",
        Refusal::Rule(RuleError::Over) => "the game is over: type `deal` or `restart`",
        Refusal::Rule(RuleError::Outside) => {
            "that is off the board: `show` prints it, and places count from 0"
        }
        Refusal::Rule(RuleError::FaceUp) => "that card is face up already: flip another",
        Refusal::Rule(RuleError::Gone) => "that card is gone: flip another",
        Refusal::Rule(RuleError::MismatchShowing) => {
            "two cards are showing: wait until they turn back"
        }
        Refusal::Layout(LayoutError::CardCount { cards, most }) => {
            return format!(
                "a game has {MIN_CARDS} to {most} cards, not {cards}: choose another size"
            );
        }
        Refusal::Layout(LayoutError::Odd { cards }) => {
            return format!("{cards} cards cannot all be paired: make one side even");
        }
        Refusal::Layout(LayoutError::NotPairs) => {
            "the cards are not different pairs that fill the table"
        }
    })
}
