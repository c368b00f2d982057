//! The duel as text. Scripts depend on the lines of stdout, so they never change.

use crate::controller::flood::modes::duel::{Refusal, Reply};
use crate::model::duel::{BoardError, COLORS, Outcome, Position, RuleError, SIDES};
use crate::text::output::Output;

pub fn print(out: &Output, reply: &Reply) {
    match reply {
        Reply::Played(player, color) => {
            out.line(format!("Player {} plays {color}", player.number()));
        }
        Reply::Position(position) => {
            let [one, two] = position.scores();
            out.write(position.board());
            out.line(format!("Score: {one} {two}"));
            out.line(turn_or_result(position));
        }
        Reply::Board(position) => out.write(position.board()),
        Reply::Hint(hint) => out.line(format!("Hint: {}", hint.color)),
        Reply::Par(verdict) => {
            let sign = if verdict.lead > 0 { "+" } else { "" };
            let certainty = if verdict.proven {
                "optimal"
            } else {
                "estimate"
            };
            out.line(format!("Par: {sign}{} ({certainty})", verdict.lead));
        }
    }
}

fn turn_or_result(position: &Position) -> String {
    match position.outcome() {
        None => format!("Turn: Player {}", position.turn().number()),
        Some(Outcome::Won(player)) => format!("Player {} wins", player.number()),
        Some(Outcome::Draw) => "Draw".into(),
    }
}

pub fn why(refusal: Refusal) -> String {
    String::from(match refusal {
        Refusal::Board(BoardError::Size) => {
            let (least, most) = SIDES.into_inner();
            return format!("a duel needs a board from {least}x{least} to {most}x{most}");
        }
        Refusal::Board(BoardError::Colors) => {
            return format!("a duel needs a board of {} colours or more", COLORS.start());
        }
        Refusal::Board(BoardError::SameCorners) => {
            "a duel needs different colours at the top left and the bottom right"
        }
        Refusal::Board(BoardError::StartCell) => {
            "a duel starts from two corners: give the code without its start cell"
        }
        Refusal::Rule(RuleError::Over) => "the duel is over: type `undo`, `restart` or `duel`",
        Refusal::Rule(RuleError::NoSuchColor { colors }) => {
            return format!(
                "this board's colours go from 0 to {}: `?` lists them",
                colors - 1
            );
        }
        Refusal::Rule(RuleError::OwnColor) => "you have that colour already: choose another",
        Refusal::Rule(RuleError::OthersColor) => "the other player has that colour: choose another",
        Refusal::ComputersTurn => "it is the computer's turn: wait for its move",
        Refusal::SoloOnly => "this does not work in a duel: leave it with `deal` or `new N`",
    })
}
