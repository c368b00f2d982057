//! The lines of `share`, for a duel.

use tr::tr;

use super::duel_game::DuelGame;
use crate::ai::duel::Review;
use crate::ai::solver::Cancel;
use crate::controller::Protocol;
use crate::controller::flood::FloodIt;
use crate::formats::Code;
use crate::formats::share::{Score, Share, Shared, SharedResult, Title};
use crate::model::duel::{Deal, Game};
use crate::model::grid::Shaped;

pub fn code(game: &Game) -> Code {
    Code {
        board: game.first_board().clone(),
        limit: None,
    }
}

/// Returns the slow part, which finds the mistakes, to be run on another thread.
pub fn shared(duel: &DuelGame) -> impl FnOnce(&Cancel) -> Option<Shared> + Send + use<> {
    let game = &duel.game;
    let positions = game.positions().to_vec();
    let scores = game.position().scores().map(|score| score as u32);
    let score = duel.is_over().then(|| Score::Seats(scores.into()));
    let code = code(game);
    let line = Share {
        game: FloodIt::WORD.into(),
        command: command(duel),
        score,
    };
    move |cancel| {
        let mut result = None;
        if let Some(score) = &line.score {
            let review = Review::of(&positions, cancel)?;
            let mistakes = (0..positions.len() - 1).map(|index| review.cost(index) > 0);
            result = Some(SharedResult {
                score: score.to_string(),
                mistakes: mistakes.collect(),
                ..SharedResult::default()
            });
        }
        Some(Shared {
            game: tr!("Flood It"),
            title: Title::Words(tr!("Duel")),
            result,
            line,
            code: Some(code),
        })
    }
}

fn command(DuelGame { game, setup, .. }: &DuelGame) -> String {
    let board = game.first_board();
    let source = match board.colors() {
        _ if !setup.dealt => code(game).to_string(),
        Deal::STANDARD_COLORS => board.shape().to_string(),
        colors => format!("{} colors={colors}", board.shape()),
    };
    let players = setup.seats.map(|seat| seat.word()).join(",");
    format!("duel {source} players={players} seed={}", setup.seed)
}
