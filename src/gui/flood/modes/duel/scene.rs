//! A position of a duel as a scene.

use super::wording::Names;
use crate::gui::flood::scene::{Holdings, MovePreview, Scene, Side};
use crate::model::duel::{Player, Position};
use crate::model::flood::Color;
use crate::model::grid::Shaped;

pub fn side(player: Player) -> Side {
    match player {
        Player::One => Side::Striped,
        Player::Two => Side::Dotted,
    }
}

pub fn of(position: &Position, names: &Names) -> Scene {
    let board = position.board();
    let preview = |color| MovePreview {
        gain: position.gain(color),
        left: None,
        is_barred: Player::BOTH
            .iter()
            .any(|&player| position.color(player) == color),
    };
    Scene {
        holdings: Holdings::Sides {
            cells: board
                .shape()
                .coords()
                .map(|at| position.holder(at).map(side))
                .collect(),
            labels: Player::BOTH.map(|player| names.holder(player)),
        },
        previews: Color::first(board.colors()).map(preview).collect(),
        ..Scene::bare(board.clone())
    }
}
