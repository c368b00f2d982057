//! Flood It as text. Scripts depend on the lines of stdout, so they never change.

mod duel;
mod reason;

use std::rc::Rc;

use super::output::Output;
use crate::controller::flood::{FloodIt, Picture, Refusal, Reply, Update};
use crate::controller::{Message, View};
use crate::model::flood::{Color, MAX_PUZZLE_SIDE, RuleError, Standing};

pub struct TextView {
    out: Rc<Output>,
    picture: Picture,
}

impl View<FloodIt> for TextView {
    fn notify(&mut self, message: &Message<FloodIt>) {
        match message {
            Message::Update(Update::Game(event)) => self.picture.apply(event),
            Message::Reply(reply) => self.print(reply),
            Message::Shared(shared) => self.out.line(shared),
            Message::Refusal(refusal) => self.out.refuse(why(refusal)),
            _ => {}
        }
    }
}

impl TextView {
    pub fn new(out: &Rc<Output>) -> Self {
        Self {
            out: out.clone(),
            picture: Picture::default(),
        }
    }

    fn print(&self, reply: &Reply) {
        let out = &self.out;
        match reply {
            Reply::Board => self.picture.board.iter().for_each(|board| out.write(board)),
            Reply::Count(standing) => out.line(count(standing)),
            Reply::Duel(reply) => duel::print(out, reply),
            Reply::Won => out.line("Won"),
            Reply::Lost => out.line("Lost"),
            Reply::Legend(colors) => {
                Color::first(*colors)
                    .for_each(|color| out.line(format!("{}: {color}", color.name())));
            }
            Reply::Par(par) => out.line(format!("Par: {} ({})", par.moves, certainty(par.proven))),
            Reply::Hint(color) => out.line(format!("Hint: {color}")),
            Reply::Why(why) => out.line(format!("Why: {}", reason::sentence(why))),
            Reply::Solution(advice) => {
                let moves: Vec<_> = advice.moves.iter().map(Color::to_string).collect();
                out.line(format!(
                    "Solution: {} ({})",
                    moves.join(" "),
                    certainty(advice.proven)
                ));
            }
            Reply::Code(code) => out.line(format!("Code: {code}")),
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

fn why(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Rule(error) => broken_rule(*error),
        Refusal::Duel(refusal) => duel::why(*refusal),
        Refusal::NoBoard => "there is no board yet: type `deal`, or `new N` for a blank one".into(),
        Refusal::UnderWay => {
            "a game is under way: finish it with `switch`, or leave it with `deal`".into()
        }
        Refusal::TooLarge => format!(
            "this works on boards up to {0}x{0}: use a smaller one",
            MAX_PUZZLE_SIDE
        ),
        Refusal::OneColor => "the board is one colour already: set some cells first".into(),
        Refusal::FalsePar => "the solution given for par does not solve the board".into(),
        Refusal::Triple(fault) => format!("{fault}: `init` reads ROW COL COLOUR until `-1 -1`"),
        Refusal::Ignored(note) => note.to_string(),
        Refusal::File(error) => error.to_string(),
        Refusal::FileNote(note) => note.to_string(),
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
        RuleError::NothingToUndo => "there is nothing to undo: make a move first",
        RuleError::NothingToRedo => "there is nothing to redo: it follows `undo` or `restart`",
    })
}
