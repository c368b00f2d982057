//! The moves of a game in a row, under a chart of the best finish that was still possible.

use std::f64::consts::TAU;

use gtk::cairo::Context;
use gtk::prelude::*;

use crate::ai::review::Review;
use crate::gui::flood::look::{Look, Rgb};
use crate::gui::widgets::{Drawn, Rect, centered_text, rounded_rectangle, use_ink};
use crate::model::flood::Step;

/// From each side to the middle of the outermost move.
const MARGIN: f64 = 30.0;
const CHIP: f64 = 20.0;
pub const ALARM: Rgb = Rgb(0xd6453d);

/// The step whose chip is nearest to `x`.
pub fn step_at(x: f64, width: f64, steps: usize) -> usize {
    (((x - MARGIN) / pitch(width, steps)).round() as usize).min(steps - 1)
}

fn pitch(width: f64, steps: usize) -> f64 {
    (width - 2.0 * MARGIN) / (steps.max(2) - 1) as f64
}

pub struct Timeline<'a> {
    pub area: &'a gtk::Widget,
    pub cairo: &'a Context,
    pub review: &'a Review,
    pub look: Look,
}

impl Timeline<'_> {
    pub fn draw(&self, shown: usize, limit: Option<u32>) -> Drawn {
        self.chart(limit)?;
        for (position, step) in self.review.steps().iter().enumerate() {
            if let Step::Place(_) = step {
                self.ring(self.chip(position))?;
                continue;
            }
            let fill = step
                .color()
                .map_or(Rgb(0x808080), |color| self.look.rgb(color));
            rounded_rectangle(self.cairo, self.chip(position), 5.0);
            fill.set_source(self.cairo, 1.0);
            self.cairo.fill_preserve()?;
            self.ink(if self.pitch() < 6.0 { 0.0 } else { 0.25 }, 1.0);
            self.cairo.stroke()?;
        }
        let chip = self.chip(shown);
        rounded_rectangle(self.cairo, chip.grown(2.5), 7.0);
        self.cairo.move_to(chip.center().0, 0.0);
        self.cairo.line_to(chip.center().0, chip.y - 2.5);
        self.ink(0.9, 2.0);
        self.cairo.stroke()?;
        for position in self.review.costly_steps() {
            let chip = self.chip(position);
            self.cairo.arc(
                chip.center().0,
                chip.y - 8.0,
                (self.pitch() / 2.0).clamp(2.0, 4.5),
                0.0,
                TAU,
            );
            ALARM.set_source(self.cairo, 1.0);
            self.cairo.fill()?;
        }
        Ok(())
    }

    /// The line rises at each mistake. Above the dashed limit, the game is lost.
    fn chart(&self, limit: Option<u32>) -> Drawn {
        let finishes = (0..).map_while(|position| self.review.finish(position));
        let finishes: Vec<_> = finishes.map(|finish| finish.moves).collect();
        let (Some(&best), Some(&worst)) = (finishes.iter().min(), finishes.iter().max()) else {
            return Ok(());
        };
        let (top, bottom) = (7.0, self.chip(0).y - 17.0);
        let y = |moves: usize| {
            (bottom - (bottom - top) * (moves - best) as f64 / (worst - best).max(1) as f64).round()
        };
        self.ink(0.6, 1.0);
        for moves in [best, worst].into_iter().skip(usize::from(best == worst)) {
            centered_text(
                self.cairo,
                self.area,
                &moves.to_string(),
                10.0,
                (11.0, y(moves)),
            );
        }
        if let Some(limit) = limit
            .map(|limit| limit as usize)
            .filter(|limit| (best..worst).contains(limit))
        {
            let between = ((y(limit) + y(limit + 1)) / 2.0).floor() + 0.5;
            self.cairo.move_to(MARGIN - 6.0, between);
            self.cairo
                .line_to(f64::from(self.area.width()) - MARGIN + 6.0, between);
            ALARM.set_source(self.cairo, 0.9);
            self.cairo.set_dash(&[3.0, 3.0], 0.0);
            self.cairo.stroke()?;
            self.cairo.set_dash(&[], 0.0);
        }
        self.cairo.move_to(MARGIN - 6.0, y(finishes[0]));
        for (position, pair) in finishes.windows(2).enumerate() {
            let (x, slope) = (
                self.chip(position).center().0,
                (self.pitch() / 3.0).min(6.0),
            );
            self.cairo.line_to(x - slope, y(pair[0]));
            self.cairo.line_to(x + slope, y(pair[1]));
        }
        Rgb(0x4c8fe0).set_source(self.cairo, 1.0);
        self.cairo.set_line_width(2.0);
        self.cairo.stroke()
    }

    fn ring(&self, chip: Rect) -> Drawn {
        let (x, y) = chip.center();
        self.cairo.arc(x, y, 0.35 * chip.width, 0.0, TAU);
        self.ink(0.9, (0.12 * chip.width).max(1.0));
        self.cairo.stroke()
    }

    fn pitch(&self) -> f64 {
        pitch(self.area.width().into(), self.review.steps().len())
    }

    fn chip(&self, position: usize) -> Rect {
        let width = (self.pitch() - 3.0)
            .clamp(self.pitch().min(3.0), CHIP)
            .round()
            .max(1.0);
        let x = (MARGIN + position as f64 * self.pitch() - width / 2.0).round();
        Rect {
            x,
            y: f64::from(self.area.height()) - CHIP - 4.0,
            width,
            height: CHIP,
        }
    }

    fn ink(&self, alpha: f32, line_width: f64) {
        use_ink(self.cairo, self.area, alpha);
        self.cairo.set_line_width(line_width);
    }
}
