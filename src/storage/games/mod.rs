//! How each game is saved. Every later version must read this, so the games are saved through
//! types of their own, which do not change when the controllers' do.

pub mod concentration;

pub mod flood;
pub mod practice;

use serde::Serialize;

use super::json_file::sha256;
use crate::model::flood::Board;
use crate::model::grid::Grid;

/// The longest side of a picture, in cells.
const PICTURE_SIDE: usize = 32;

/// A short name for a first position, the same in every version.
fn fingerprint(position: &impl Serialize) -> String {
    sha256(json(position))[..16].to_owned()
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of the format is a string")
}

/// A board as the picture of an entry.
pub fn picture(board: &Board) -> String {
    let stride = board.width().max(board.height()).div_ceil(PICTURE_SIDE);
    let row = |y| -> String {
        let cells = (0..board.width()).step_by(stride);
        let places = cells.filter_map(|x| board.coord(x, y));
        places.map(|at| board.color(at).digit()).collect()
    };
    let rows: Vec<_> = (0..board.height()).step_by(stride).map(row).collect();
    rows.join("\n")
}
