//! The words that all modes of Flood It share, translated.

use tr::tr;

use crate::controller::flood::{Par, Wait};
use crate::model::flood::{Board, Level, Start};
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
