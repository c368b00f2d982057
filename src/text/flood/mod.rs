//! Flood It as text. Scripts depend on the lines of stdout, so they never change.

mod duel;
mod reason;

use std::rc::Rc;

use super::output::Output;
use crate::controller::flood::modes::{editor, solo};
use crate::controller::flood::{BoardCopy, CommonReply, FloodIt, Reply, Update};
use crate::controller::{Message, View};
use crate::model::flood::{Color, Standing};

pub struct TextView {
    out: Rc<Output>,
    picture: BoardCopy,
}

impl View<FloodIt> for TextView {
    fn notify(&mut self, message: &Message<FloodIt>) {
        match message {
            Message::Update(
                Update::Solo(solo::Update::Game(event))
                | Update::Editor(editor::Update::Board(event)),
            ) => self.picture.apply(event),
            Message::Reply(Reply::Common(reply)) => self.print(reply),
            Message::Reply(Reply::Duel(reply)) => duel::print(&self.out, reply),
            Message::Shared(shared) => self.out.line(shared),
            Message::Refusal(refusal) => self.out.refuse(refusal),
            _ => {}
        }
    }
}

impl TextView {
    pub fn new(out: &Rc<Output>) -> Self {
        Self {
            out: out.clone(),
            picture: BoardCopy::default(),
        }
    }

    fn print(&self, reply: &CommonReply) {
        let out = &self.out;
        match reply {
            CommonReply::Board => {
                if let Some(board) = &self.picture.board {
                    out.write(board);
                }
            }
            CommonReply::Count(standing) => out.line(count(standing)),

            CommonReply::Won => out.line("Won"),
            CommonReply::Lost => out.line("Lost"),
            CommonReply::Legend(colors) => {
                Color::first(*colors)
                    .for_each(|color| out.line(format!("{}: {color}", color.name())));
            }
            CommonReply::Par(par) => {
                out.line(format!("Par: {} ({})", par.moves, certainty(par.proven)))
            }
            CommonReply::Hint(color) => out.line(format!("Hint: {color}")),
            CommonReply::BestStart(at) => out.line(format!("Hint: place {} {}", at.y(), at.x())),
            CommonReply::Why(why) => out.line(format!("Why: {}", reason::sentence(why))),
            CommonReply::Solution(advice) => {
                out.line(format!("Solution: {advice} ({})", certainty(advice.proven)))
            }
            CommonReply::Code(code) => out.line(format!("Code: {code}")),
        }
    }
}

fn count(standing: &Standing) -> String {
    let (moves, how) = match (standing.moves, standing.rules.limit) {
        (made, None) => (made, "made"),
        (made, Some(limit)) if made <= limit => (limit - made, "left"),
        (made, Some(limit)) => (made - limit, "over"),
    };
    format!(
        "{moves} {} {how}",
        if moves == 1 { "move" } else { "moves" }
    )
}

fn certainty(proven: bool) -> &'static str {
    if proven { "optimal" } else { "best found" }
}
