//! Flood It in words. Text prints them as they stand here; the window translates them.

use tr::tr;

use crate::controller::Refusal;
use crate::model::flood::{Color, MAX_PUZZLE_SIDE, RuleError, Standing};

pub fn color_name(color: Color) -> String {
    match color.number() {
        0 => tr!("White"),
        1 => tr!("Black"),
        2 => tr!("Red"),
        3 => tr!("Green"),
        4 => tr!("Blue"),
        5 => tr!("Yellow"),
        6 => tr!("Purple"),
        7 => tr!("Orange"),
        8 => tr!("Cyan"),
        _ => tr!("Pink"),
    }
}

pub fn count(standing: &Standing) -> String {
    let moves = standing.moves;
    match standing.rules.limit {
        None => tr!("{n} move made" | "{n} moves made" % moves),
        Some(limit) if moves <= limit => tr!("{n} move left" | "{n} moves left" % limit - moves),
        Some(limit) => tr!("{n} move over" | "{n} moves over" % moves - limit),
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

pub(super) fn no_board() -> Refusal {
    Refusal(tr!(
        "there is no board yet: type `deal`, or `new N` for a blank one"
    ))
}

pub(super) fn under_way() -> Refusal {
    Refusal(tr!(
        "a game is under way: finish it with `switch`, or leave it with `deal`"
    ))
}

pub(super) fn too_large() -> Refusal {
    Refusal(tr!(
        "this works on boards up to {0}x{0}: use a smaller one",
        MAX_PUZZLE_SIDE
    ))
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self(match error {
            RuleError::NotStarted => tr!("no game has started: type `game G` or `deal` first"),
            RuleError::Over => tr!("the game is over: type `undo`, `restart` or `deal`"),
            RuleError::NotLost => tr!("the game is not lost: just make a move"),
            RuleError::NoSuchColor { colors } => {
                tr!(
                    "this board's colours go from 0 to {}: `?` lists them",
                    colors - 1
                )
            }
            RuleError::Outside => tr!("that cell is outside the board: choose another"),
            RuleError::SameColor => tr!("the flood has that colour already: choose another"),
            RuleError::NothingToUndo => tr!("there is nothing to undo: make a move first"),
            RuleError::NothingToRedo => {
                tr!("there is nothing to redo: it follows `undo` or `restart`")
            }
        })
    }
}
