//! The line of `share`, for a drawing.

use tr::tr;

use crate::ai::advisor;
use crate::ai::solver::Cancel;
use crate::controller::Protocol;
use crate::controller::flood::FloodIt;
use crate::formats::Code;
use crate::formats::share::{Share, Shared, Title};
use crate::model::flood::{Board, Level};

/// The drawing travels as a game with the usual limit, so that any copy, and Tatham's Flood, can play it.
pub fn shared(board: Board, cancel: &Cancel) -> Shared {
    let par = advisor::find_par(&board, cancel).moves.len() as u32;
    let code = Code {
        board,
        limit: Level::default().limit(par),
    };
    Shared {
        game: tr!("Flood It"),
        title: Title::Words(tr!("Drawing")),
        result: None,
        line: Share {
            game: FloodIt::WORD.into(),
            command: format!("load {code}"),
            score: None,
        },
        code: Some(code),
    }
}
