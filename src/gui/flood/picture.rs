//! Small boards that illustrate, in the colours that the player has chosen.

use super::board::BoardView;
use super::scene::{Holdings, Scene};

use super::settings::FloodSettings;
use crate::formats::Code;
use crate::model::flood::Board;

/// It shows the board's groups, with no outline round a flood.
pub fn of_board(board: Board, settings: &FloodSettings, side: i32) -> BoardView {
    let scene = Scene {
        holdings: Holdings::Flood(None),
        ..Scene::bare(board)
    };
    of_scene(scene, settings, side)
}

pub fn of_scene(scene: Scene, settings: &FloodSettings, side: i32) -> BoardView {
    let view = BoardView::picture(scene, settings.look(), side);
    view.model().follow_look(settings);
    view
}

/// The board of a code that is written in the program.
pub fn example(code: &str) -> Board {
    code.parse::<Code>().expect("a valid example").board
}
