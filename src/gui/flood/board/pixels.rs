//! The board as an image of one pixel a cell, with the ripples that are crossing it.
//!
//! Scaled up without smoothing, the image costs the same at any number of cells and has no seams.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use gtk::cairo::{self, Format, ImageSurface};

use crate::gui::flood::look::{Look, Rgb};
use crate::model::flood::{Board, Color, Ripple};
use crate::model::grid::{Coord, Shape, Shaped};

/// The seconds that a cell takes to change.
const FADE: f64 = 0.16;
/// The seconds from one cell to the next, and the most for the whole way.
const STEP: f64 = 0.022;
const LONGEST_TRAVEL: f64 = 0.36;
/// On a larger board, a flood shows at once.
const MOST_CELLS_ANIMATED: usize = 100 * 100;

pub struct Pixels {
    shape: Shape,
    look: Look,
    /// The cells as they were before the ripples under way.
    settled: Vec<Rgb>,
    /// Oldest first. A move made while one is under way just adds another.
    ripples: VecDeque<(Arc<Ripple>, Instant)>,
    image: Option<ImageSurface>,
}

impl Pixels {
    pub fn new(board: &Board, look: Look) -> Self {
        let settled = board.cells().map(|color| look.rgb(color)).collect();
        Self {
            shape: board.shape(),
            look,
            settled,
            ripples: VecDeque::new(),
            image: None,
        }
    }

    pub fn paint(&mut self, at: Coord, color: Color) {
        self.settle(|_| true);
        self.settled[self.shape.index(at)] = self.look.rgb(color);
        self.image = None;
    }

    pub fn flood(&mut self, ripple: Arc<Ripple>, animated: bool) {
        self.ripples.push_back((ripple, Instant::now()));
        let at_once = !animated || self.shape.area() > MOST_CELLS_ANIMATED;
        self.settle(|_| at_once);
        self.image = None;
    }

    /// Moves on to the present, and returns whether anything is still changing.
    pub fn advance(&mut self) -> bool {
        if !self.ripples.is_empty() {
            self.settle(|start| start.elapsed().as_secs_f64() > LONGEST_TRAVEL + FADE);
            self.image = None;
        }
        !self.ripples.is_empty()
    }

    pub fn image(&mut self) -> Result<ImageSurface, cairo::Error> {
        if let Some(image) = &self.image {
            return Ok(image.clone());
        }
        let mut cells = self.settled.clone();
        for (ripple, start) in &self.ripples {
            let deepest = ripple.cells.last().map_or(0, |&(_, depth)| depth);
            let step = STEP.min(LONGEST_TRAVEL / f64::from(deepest.max(1)));
            let (age, target) = (start.elapsed().as_secs_f64(), self.look.rgb(ripple.color));
            for &(at, depth) in &ripple.cells {
                let part = ((age - step * f64::from(depth)) / FADE).clamp(0.0, 1.0);
                let cell = &mut cells[self.shape.index(at)];
                *cell = cell.mix(target, part * (2.0 - part));
            }
        }
        let image = image_of(self.shape, cells)?;
        Ok(self.image.insert(image).clone())
    }

    /// Makes the oldest ripples part of the settled cells, for as long as they are `done`.
    fn settle(&mut self, done: impl Fn(Instant) -> bool) {
        while self.ripples.front().is_some_and(|&(_, start)| done(start))
            && let Some((ripple, _)) = self.ripples.pop_front()
        {
            let rgb = self.look.rgb(ripple.color);
            ripple
                .cells
                .iter()
                .for_each(|&(at, _)| self.settled[self.shape.index(at)] = rgb);
        }
    }
}

/// `cells` are in reading order.
pub fn image_of(
    shape: Shape,
    cells: impl IntoIterator<Item = Rgb>,
) -> Result<ImageSurface, cairo::Error> {
    let pixels: Vec<[u8; 4]> = cells
        .into_iter()
        .map(|Rgb(pixel)| pixel.to_ne_bytes())
        .collect();
    let (width, height) = (shape.columns() as i32, shape.rows() as i32);
    ImageSurface::create_for_data(
        pixels.into_flattened(),
        Format::Rgb24,
        width,
        height,
        4 * width,
    )
}
