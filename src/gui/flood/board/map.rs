//! The board after a game: each cell in the shade of the move that took it.

use gtk::cairo::{self, ImageSurface};

use super::pixels::image_of;
use crate::ai::review::Map;
use crate::gui::flood::look::{Look, Rgb};
use crate::model::flood::Board;
use crate::model::grid::Shaped;

/// From the first move to the last. They grow lighter, so the order shows without colour vision.
const SHADES: [Rgb; 6] = [
    Rgb(0x2a3563),
    Rgb(0x2f5fa5),
    Rgb(0x3d97b8),
    Rgb(0x55bba3),
    Rgb(0xaedb87),
    Rgb(0xfde293),
];

/// The shade of that step among so many.
pub fn shade(step: usize, steps: usize) -> Rgb {
    let along = (SHADES.len() - 1) as f64 * step as f64 / steps.max(1) as f64;
    let below = (along as usize).min(SHADES.len() - 2);
    SHADES[below].mix(SHADES[below + 1], along - below as f64)
}

/// One pixel a cell. Those that were never taken keep a greyed trace of their colour.
pub fn image(map: &Map, board: &Board, look: Look) -> Result<ImageSurface, cairo::Error> {
    let pixel = |(step, color): (&Option<usize>, _)| match *step {
        Some(step) => shade(step, map.steps),
        None => look.rgb(color).mix(Rgb(0x8c8c90), 0.72),
    };
    let pixels = map.taken_at.iter().zip(board.cells()).map(pixel);
    image_of(board.shape(), pixels)
}
