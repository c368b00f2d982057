//! The words that all modes of Flood It share, translated.

use tr::tr;

use crate::controller::flood::{CommonRefusal, Par, Wait};
use crate::model::flood::{Board, Level, MAX_PUZZLE_SIDE, RuleError, Start};
use crate::model::grid::Grid;

pub fn level_name(level: Level) -> String {
    match level {
        Level::Relaxed => tr!("Relaxed"),
        Level::Easy => tr!("Easy"),
        Level::Normal => tr!("Normal"),
        Level::Hard => tr!("Hard"),
        Level::Perfect => tr!("Perfect"),
    }
}

/// Only what is proven is called optimal.
pub fn certainty(proven: bool) -> String {
    if proven {
        tr!("optimal")
    } else {
        tr!("best found")
    }
}

pub fn par(par: Par) -> String {
    match par.proven {
        true => tr!("Par {}", par.moves),
        false => tr!("Par {} (best found)", par.moves),
    }
}

pub fn board(board: &Board) -> String {
    let colors = tr!("{n} colour" | "{n} colours" % board.colors());
    format!("{}×{} · {colors}", board.width(), board.height())
}

pub fn wait(wait: Wait, has_board: bool) -> String {
    match wait {
        Wait::Deal if has_board => tr!("Dealing…"),
        Wait::Deal => tr!("Loading…"),
        Wait::Answer => tr!("Thinking…"),
    }
}

pub fn refusal(refusal: &CommonRefusal) -> String {
    match refusal {
        CommonRefusal::TooLongToReview => tr!("this game has too many moves for a review"),
        CommonRefusal::NoBoard => {
            tr!("there is no board yet: type `deal`, or `new N` for a blank one")
        }
        CommonRefusal::UnderWay => {
            tr!("a game is under way: finish it with `switch`, or leave it with `deal`")
        }
        CommonRefusal::TooLarge => tr!(
            "this works on boards up to {0}x{0}: use a smaller one",
            MAX_PUZZLE_SIDE
        ),
        CommonRefusal::OneColor => tr!("the board is one colour already: paint some cells first"),
        CommonRefusal::FalsePar => tr!("the solution given for par does not solve the board"),
        CommonRefusal::Triple(fault) => tr!("{}: `init` reads ROW COL COLOUR until `-1 -1`", fault),
        CommonRefusal::Ignored(note) => note.to_string(),
        CommonRefusal::File(error) => error.to_string(),
        CommonRefusal::FileNote(note) => note.to_string(),
        CommonRefusal::Rule(error) => match error {
            RuleError::NotStarted => tr!("no game has started: type `game G` or `deal` first"),
            RuleError::Over => tr!("the game is over: type `undo`, `restart` or `deal`"),
            RuleError::NotLost => tr!("the game is not lost: just make a move"),
            RuleError::NoSuchColor { colors } => tr!(
                "this board's colours go from 0 to {}: `?` lists them",
                colors - 1
            ),
            RuleError::Outside => tr!("that cell is outside the board: choose another"),
            RuleError::SameColor => tr!("the flood has that colour already: choose another"),
            RuleError::NoRing => tr!("the ring is not placed yet: type `place ROW COL` first"),
            RuleError::RingPlaced => tr!("the ring is placed already: `restart` lifts it"),
            RuleError::FixedStart => {
                tr!("this game has a fixed start: `deal start=choose` lets you place the ring")
            }
            RuleError::NothingToUndo => tr!("there is nothing to undo: make a move first"),
            RuleError::NothingToRedo => {
                tr!("there is nothing to redo: it follows `undo` or `restart`")
            }
        },
    }
}

pub fn start_name(start: Start) -> String {
    match start {
        Start::TopLeft => tr!("Top left"),
        Start::TopRight => tr!("Top right"),
        Start::BottomLeft => tr!("Bottom left"),
        Start::BottomRight => tr!("Bottom right"),
        Start::Center => tr!("Centre"),
        Start::Choose => tr!("Anywhere"),
    }
}
