//! Flood It as text. Scripts depend on the lines of stdout, so they never change.

mod duel;
mod reason;

use std::rc::Rc;

use super::output::Output;
use crate::controller::flood::modes::{editor, solo};
use crate::controller::flood::{
    BoardCopy, CommonRefusal, CommonReply, FloodIt, Refusal, Reply, Update,
};
use crate::controller::{Message, View};
use crate::model::flood::{Color, MAX_PUZZLE_SIDE, RuleError, Standing};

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
            Message::Refusal(Refusal::Common(refusal)) => self.out.refuse(why(refusal)),
            Message::Refusal(Refusal::Duel(refusal)) => self.out.refuse(duel::why(*refusal)),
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

fn why(refusal: &CommonRefusal) -> String {
    match refusal {
        CommonRefusal::Rule(error) => broken_rule(*error),

        CommonRefusal::NoBoard => {
            "there is no board yet: type `deal`, or `new N` for a blank one".into()
        }
        CommonRefusal::UnderWay => {
            "a game is under way: finish it with `switch`, or leave it with `deal`".into()
        }
        CommonRefusal::TooLarge => format!(
            "this works on boards up to {0}x{0}: use a smaller one",
            MAX_PUZZLE_SIDE
        ),
        CommonRefusal::TooLongToReview => "this game has too many moves for a review".into(),
        CommonRefusal::OneColor => "the board is one colour already: set some cells first".into(),
        CommonRefusal::FalsePar => "the solution given for par does not solve the board".into(),
        CommonRefusal::Triple(fault) => {
            format!("{fault}: `init` reads ROW COL COLOUR until `-1 -1`")
        }
        CommonRefusal::Ignored(note) => note.to_string(),
        CommonRefusal::File(error) => error.to_string(),
        CommonRefusal::FileNote(note) => note.to_string(),
    }
}

fn broken_rule(error: RuleError) -> String {
    String::from(match error {
        RuleError::NotStarted => "no game has started: type `game G` or `deal` first",
        RuleError::Over => "the game is over: type `undo`, `restart` or `deal`",
        RuleError::NotLost => "the game is not lost: just make a move",
        RuleError::NoSuchColor { colors } => {
            return format!(
                "this board's colours go from 0 to {}: `?` lists them",
                colors - 1
            );
        }
        RuleError::Outside => "that cell is outside the board: choose another",
        RuleError::SameColor => "the flood has that colour already: choose another",
        RuleError::NoRing => "the ring is not placed yet: type `place ROW COL` first",
        RuleError::RingPlaced => "the ring is placed already: `restart` lifts it",
        RuleError::FixedStart => {
            "this game has a fixed start: `deal start=choose` lets you place the ring"
        }
        RuleError::NothingToUndo => "there is nothing to undo: make a move first",
        RuleError::NothingToRedo => "there is nothing to redo: it follows `undo` or `restart`",
    })
}
