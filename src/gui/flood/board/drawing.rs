//! Draws the picture of an idea. Its lines have two tones, so they show on any colour.

use std::collections::HashSet;
use std::f64::consts::TAU;

use gtk::cairo::{LineCap, LineJoin};
use gtk::prelude::*;

use super::painter::{Painter, SMALLEST_DECORATED_CELL, ink};
use super::pattern;
use crate::gui::flood::look::Rgb;
use crate::gui::flood::scene::Side;
use crate::gui::widgets::{Drawn, centered_text};
use crate::model::grid::Coord;

const DARK: Rgb = Rgb(0x1c1f27);
/// On a smaller cell a step's number could not be read.
const SMALLEST_NUMBERED_CELL: f64 = 12.0;

impl Painter<'_> {
    /// Fades the free cells that the drawing does not speak of.
    pub fn fade_around_drawing(&self) -> Drawn {
        let drawing = &self.scene.signs.drawing;
        if drawing.is_empty() {
            return Ok(());
        }
        let named = [&drawing.way, &drawing.outlined, &drawing.hatched];
        let named: HashSet<_> = named.into_iter().flatten().collect();
        self.trace(0.0, |at| {
            (!named.contains(&at) && !self.scene.is_held(at)).then_some(())
        });
        // Grey, since white cells would be lost among pale ones, and black among dark ones.
        ink()
            .ink()
            .mix(Rgb(0x808080), 0.4)
            .set_source(self.cairo, 0.74);
        self.cairo.fill()
    }

    pub fn drawing(&self, widget: &impl IsA<gtk::Widget>) -> Drawn {
        let drawing = &self.scene.signs.drawing;
        if drawing.is_empty() || self.cell() < SMALLEST_DECORATED_CELL {
            return Ok(());
        }
        self.cairo.save()?;
        self.cairo.set_line_cap(LineCap::Round);
        self.cairo.set_line_join(LineJoin::Round);
        self.edge_way(&drawing.way)?;
        self.hatch(&drawing.hatched)?;
        self.outline_aims(&drawing.outlined)?;
        for arrow in &drawing.arrows {
            self.arrow(arrow)?;
        }
        if self.cell() >= SMALLEST_NUMBERED_CELL {
            for &(at, number) in &drawing.numbers {
                self.number(widget, at, number)?;
            }
        }
        self.cairo.restore()
    }

    /// A thin edge sets a white way apart from the faded cells, and in a dark window a black one.
    fn edge_way(&self, cells: &[Coord]) -> Drawn {
        let cells: HashSet<_> = cells.iter().collect();
        self.trace(self.gap() + 0.5, |at| {
            cells.contains(&at).then(|| self.scene.board.color(at))
        });
        ink().set_source(self.cairo, 0.7);
        self.cairo.set_line_width(1.0);
        self.cairo.stroke()
    }

    fn hatch(&self, cells: &[Coord]) -> Drawn {
        let Some(&sample) = cells.first() else {
            return Ok(());
        };
        let cells: HashSet<_> = cells.iter().collect();
        self.trace(self.gap(), |at| cells.contains(&at).then_some(()));
        let step = (self.cell() / 3.0).clamp(5.0, 18.0).round();
        let ground = self.look.rgb(self.scene.board.color(sample));
        pattern::fill(
            self.cairo,
            self.geometry.bounds,
            step,
            Side::Striped,
            ground,
        )
    }

    /// The line lies inside the groups and is white, where that of the flood lies around it.
    fn outline_aims(&self, cells: &[Coord]) -> Drawn {
        let cells: HashSet<_> = cells.iter().collect();
        let width = (0.06 * self.cell()).clamp(1.0, 4.0);
        let group = |at| cells.contains(&at).then(|| self.scene.board.color(at));
        self.trace(self.gap() + width / 2.0, group);
        self.stroke_in_two_tones(width)
    }

    /// One step is a short arrow across the edge. A longer way is a line through the cells.
    fn arrow(&self, cells: &[Coord]) -> Drawn {
        let center = |&at: &Coord| self.geometry.tile(at).center();
        if let [from, to] = cells {
            let ((x, y), (to_x, to_y)) = (center(from), center(to));
            let (right, down) = (to_x - x, to_y - y);
            let point = |along: f64, aside: f64| {
                (
                    x + along * right - aside * down,
                    y + along * down + aside * right,
                )
            };
            for tail in [point(0.32, 0.0), point(0.53, 0.14), point(0.53, -0.14)] {
                let tip = point(0.68, 0.0);
                self.cairo.move_to(tail.0, tail.1);
                self.cairo.line_to(tip.0, tip.1);
            }
        } else {
            for (x, y) in cells.iter().map(center) {
                self.cairo.line_to(x, y);
            }
        }
        self.stroke_in_two_tones((0.07 * self.cell()).clamp(1.0, 5.0))
    }

    /// It moves into the corner of a cell that has a mark.
    fn number(&self, widget: &impl IsA<gtk::Widget>, at: Coord, number: usize) -> Drawn {
        let (x, y) = self.geometry.tile(at).center();
        let (share, offset) = if self.shows_marks() {
            (0.22, 0.3)
        } else {
            (0.29, 0.0)
        };
        let radius = (share * self.cell()).clamp(5.5, 20.0);
        let center = (x - offset * self.cell(), y - offset * self.cell());
        self.cairo.arc(center.0, center.1, radius, 0.0, TAU);
        Rgb::WHITE.set_source(self.cairo, 1.0);
        self.cairo.fill_preserve()?;
        DARK.set_source(self.cairo, 1.0);
        self.cairo.set_line_width((radius / 7.0).max(1.0));
        self.cairo.stroke()?;
        let size = if number < 10 { 1.4 } else { 1.1 } * radius;
        centered_text(self.cairo, widget, &number.to_string(), size, center);
        Ok(())
    }

    fn stroke_in_two_tones(&self, width: f64) -> Drawn {
        self.cairo
            .set_line_width(width + (0.9 * width).clamp(1.5, 3.0));
        DARK.set_source(self.cairo, 1.0);
        self.cairo.stroke_preserve()?;
        self.cairo.set_line_width(width);
        Rgb::WHITE.set_source(self.cairo, 1.0);
        self.cairo.stroke()
    }
}
