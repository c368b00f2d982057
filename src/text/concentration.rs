//! Concentration, told line by line.

use crate::controller::concentration::{Picture, Seen};
use crate::model::concentration::{Event, Outcome};

pub const LEGEND: &str = "\
##: a card face down
..: a card that is gone
QH: a card face up, as its value and its suit
Values: A 2 3 4 5 6 7 8 9 T J Q K, where T is 10
Clubs: C
Diamonds: D
Hearts: H
Spades: S
";

#[derive(Default)]
pub struct Narrator {
    picture: Picture,
}

impl Narrator {
    /// Takes in an event, and returns the lines that tell of it.
    pub fn narrate(&mut self, event: &Event) -> String {
        self.picture.apply(event);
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

    pub fn board(&self) -> String {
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
