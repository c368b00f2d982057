//! The duel as text. Scripts depend on the lines of stdout, so they never change.

use crate::controller::flood::modes::duel::Reply;
use crate::model::duel::{Outcome, Position};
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
