//! Draws what lies on the cells: the ring, the marks and the preview.

use std::f64::consts::TAU;

use gtk::cairo::{self, Context, ImageSurface};
use gtk::prelude::*;

use super::painter::{Painter, SMALLEST_DECORATED_CELL};
use crate::gui::flood::look::Marks;
use crate::gui::flood::marks;
use crate::gui::widgets::Drawn;
use crate::model::flood::{Color, Territory};
use crate::model::grid::Coord;

impl Painter<'_> {
    /// A ring on the cell from which every flood starts.
    pub fn origin(&self) -> Drawn {
        self.scene.board.origin().map_or(Ok(()), |at| self.ring(at))
    }

    /// The best starts, each with a dashed edge, and the start that is `pointed` at as it would look once chosen.
    pub fn starts(&self, pointed: Option<Coord>) -> Drawn {
        let board = &self.scene.board;
        let dash = (0.16 * self.cell()).max(3.0);
        for &at in &self.scene.signs.starts {
            let group = Territory::at(board, at);
            self.edge(|at| group.contains(board, at), &[dash, dash])?;
            self.preview(&[at], board.color(at))?;
        }
        let Some((at, group)) = pointed.and_then(|at| Some((at, self.scene.group_to_choose(at)?)))
        else {
            return Ok(());
        };
        self.edge(|at| group.contains(board, at), &[])?;
        self.ring(at)
    }

    fn ring(&self, at: Coord) -> Drawn {
        let (x, y) = self.geometry.tile(at).center();
        let (radius, thickness) = if self.shows_marks() {
            (
                self.ring_around_mark(),
                (0.05 * self.cell()).clamp(1.5, 3.0),
            )
        } else {
            (
                (0.2 * self.cell()).clamp(3.0, 18.0),
                (0.08 * self.cell()).clamp(1.5, 6.0),
            )
        };
        // On tiny cells the ring moves inwards, to stay whole.
        let inset = (radius + 2.0 - self.cell() / 2.0).max(0.0);
        self.cairo.arc(x + inset, y + inset, radius, 0.0, TAU);
        self.cairo.set_line_width(thickness);
        self.look
            .rgb(self.scene.board.color(at))
            .ink()
            .set_source(self.cairo, 0.85);
        self.cairo.stroke()
    }

    /// Points out the cells that a move would take: with a dot, or a ring around their mark.
    pub fn preview(&self, cells: &[Coord], color: Color) -> Drawn {
        if self.cell() < SMALLEST_DECORATED_CELL {
            return Ok(());
        }
        let radius = if self.shows_marks() {
            self.ring_around_mark()
        } else {
            (0.13 * self.cell()).clamp(1.2, 12.0)
        };
        for &at in cells {
            let (x, y) = self.geometry.tile(at).center();
            self.cairo.new_sub_path();
            self.cairo.arc(x, y, radius, 0.0, TAU);
        }
        self.look.rgb(color).ink().set_source(self.cairo, 0.8);
        self.cairo
            .set_line_width((0.05 * self.cell()).clamp(1.0, 3.0));
        if self.shows_marks() {
            self.cairo.stroke()
        } else {
            self.cairo.fill()
        }
    }

    /// Draws the colour's mark on each cell that no player holds. Of the flood, only the start cell
    /// gets one.
    pub fn marks(&self, widget: &impl IsA<gtk::Widget>) -> Drawn {
        if !self.shows_marks() {
            return Ok(());
        }
        // Each mark is drawn once, and stamped on its cells.
        let (size, scale) = (self.cell(), widget.scale_factor());
        for color in Color::first(self.scene.board.colors()) {
            let stamp = ImageSurface::create(
                cairo::Format::ARgb32,
                size as i32 * scale,
                size as i32 * scale,
            )?;
            stamp.set_device_scale(scale.into(), scale.into());
            marks::draw(
                &Context::new(&stamp)?,
                widget,
                self.look,
                color,
                size,
                (size / 2.0, size / 2.0),
            )?;
            for at in self
                .geometry
                .in_view()
                .filter(|&at| self.scene.board.color(at) == color)
            {
                if Some(at) == self.scene.board.origin() || !self.scene.is_held(at) {
                    let (x, y) = self.geometry.corner(at.x(), at.y());
                    self.cairo.set_source_surface(&stamp, x, y)?;
                    self.cairo.rectangle(x, y, size, size);
                    self.cairo.fill()?;
                }
            }
        }
        Ok(())
    }

    fn ring_around_mark(&self) -> f64 {
        (0.22 * self.cell() + 6.0).min(0.45 * self.cell())
    }

    pub fn shows_marks(&self) -> bool {
        self.look.marks != Marks::None && self.cell() >= marks::SMALLEST_CELL
    }
}
