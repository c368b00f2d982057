//! Draws the board, and the signs that lie on it.

use std::f64::consts::TAU;

use gtk::cairo::{self, Context, ImageSurface};
use gtk::prelude::*;

use crate::gui::flood::look::{Look, Marks, Rgb};
use crate::gui::flood::marks;
use crate::gui::widgets::{Drawn, Geometry, rounded_rectangle};
use crate::model::flood::{Board, Color, Territory};
use crate::model::grid::{Coord, Grid};

const FRAME: f64 = 4.0;
/// On smaller cells the outline and the preview would cover what they point at.
const SMALLEST_DECORATED_CELL: f64 = 3.0;

pub struct Painter<'a> {
    pub cairo: &'a Context,
    pub geometry: &'a Geometry,
    pub board: &'a Board,
    pub look: Look,
}

impl Painter<'_> {
    /// Draws a grey frame, without which white or black cells would run into the window, and
    /// clips to the inside of it.
    pub fn frame(&self) -> Drawn {
        let (cairo, bounds) = (self.cairo, self.geometry.view);
        let radius = (self.cell() / 3.0).clamp(2.0, 10.0).round();
        let style = adw::StyleManager::default();
        let grey = match (style.is_high_contrast(), style.is_dark()) {
            (true, _) => Rgb(0x808080),
            (false, true) => Rgb(0x62606a),
            (false, false) => Rgb(0xb9b8b6),
        };
        grey.set_source(cairo, 1.0);
        // The stroke reaches a pixel under the cells, so that no background shows at the corners.
        rounded_rectangle(
            cairo,
            bounds.grown((FRAME - 1.0) / 2.0),
            radius + (FRAME - 1.0) / 2.0,
        );
        cairo.set_line_width(FRAME + 1.0);
        cairo.stroke()?;
        rounded_rectangle(cairo, bounds, radius);
        cairo.clip();
        Ok(())
    }

    pub fn cells(&self, image: &ImageSurface) -> Drawn {
        let (cairo, bounds) = (self.cairo, self.geometry.bounds);
        cairo.save()?;
        let view = self.geometry.view;
        cairo.rectangle(view.x, view.y, view.width, view.height);
        cairo.translate(bounds.x, bounds.y);
        cairo.scale(self.cell(), self.cell());
        cairo.set_source_surface(image, 0.0, 0.0)?;
        cairo.source().set_filter(cairo::Filter::Nearest);
        cairo.source().set_extend(cairo::Extend::Pad);
        cairo.fill()?;
        cairo.restore()
    }

    /// Faint lines between the cells, for painting a board that is mostly one colour.
    pub fn grid_lines(&self) -> Drawn {
        if self.cell() < 2.0 * SMALLEST_DECORATED_CELL {
            return Ok(());
        }
        let (cairo, bounds) = (self.cairo, self.geometry.bounds);
        for column in 1..self.board.width() {
            cairo.rectangle(
                self.geometry.corner(column, 0).0,
                bounds.y,
                1.0,
                bounds.height,
            );
        }
        for row in 1..self.board.height() {
            cairo.rectangle(bounds.x, self.geometry.corner(0, row).1, bounds.width, 1.0);
        }
        Rgb(0x808080).set_source(cairo, 0.3);
        cairo.fill()
    }

    /// The territory's edge, light on dark so that it shows between any two colours.
    pub fn outline(&self, territory: &Territory) -> Drawn {
        if self.cell() < SMALLEST_DECORATED_CELL {
            return Ok(());
        }
        let cairo = self.cairo;
        let held = |at| territory.contains(self.board, at);
        for [start, end] in self.geometry.edges(|one, other| held(one) != held(other)) {
            cairo.move_to(start.0, start.1);
            cairo.line_to(end.0, end.1);
        }
        // Even widths lie on whole pixels.
        let light = if self.cell() < 10.0 {
            1.0
        } else {
            2.0 * (self.cell() / 48.0).round().clamp(1.0, 3.0)
        };
        cairo.set_line_cap(cairo::LineCap::Round);
        cairo.set_line_width(light + 2.0);
        Rgb::BLACK.set_source(cairo, 0.62);
        cairo.stroke_preserve()?;
        cairo.set_line_width(light);
        Rgb::WHITE.set_source(cairo, 1.0);
        cairo.stroke()
    }

    /// A ring on the cell from which every flood starts.
    pub fn origin(&self) -> Drawn {
        let (x, y) = self.geometry.tile(self.board.origin()).center();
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
            .rgb(self.board.origin_color())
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

    /// A diamond on each of the `marked` cells, and a cross on each of the `crossed`.
    pub fn signs(&self, marked: &[Coord], crossed: &[Coord]) -> Drawn {
        const DIAMOND: [(f64, f64); 5] = [
            (0.0, -1.7),
            (1.7, 0.0),
            (0.0, 1.7),
            (-1.7, 0.0),
            (0.0, -1.7),
        ];
        const CROSS: [(f64, f64); 5] = [
            (-0.8, -0.8),
            (0.8, 0.8),
            (0.0, 0.0),
            (0.8, -0.8),
            (-0.8, 0.8),
        ];
        let size = match self.shows_marks() {
            true => 0.28 * self.cell(),
            false => (0.17 * self.cell()).clamp(1.5, 12.0),
        };
        self.cairo
            .set_line_width((0.06 * self.cell()).clamp(1.0, 3.0));
        for (cells, corners) in [(marked, DIAMOND), (crossed, CROSS)] {
            for &at in cells {
                let (x, y) = self.geometry.tile(at).center();
                corners.iter().for_each(|(right, down)| {
                    self.cairo.line_to(x + right * size, y + down * size)
                });
                self.look
                    .rgb(self.board.color(at))
                    .ink()
                    .set_source(self.cairo, 0.8);
                self.cairo.stroke()?;
            }
        }
        Ok(())
    }

    /// Marks the cells, except those of `territory`, for which the origin speaks.
    pub fn marks(&self, widget: &impl IsA<gtk::Widget>, territory: Option<&Territory>) -> Drawn {
        if !self.shows_marks() {
            return Ok(());
        }
        // Each mark is drawn once, and stamped on its cells.
        let (size, scale) = (self.cell(), widget.scale_factor());
        for color in Color::first(self.board.colors()) {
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
                .filter(|&at| self.board.color(at) == color)
            {
                if at == self.board.origin()
                    || !territory.is_some_and(|held| held.contains(self.board, at))
                {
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

    fn shows_marks(&self) -> bool {
        self.look.marks != Marks::None && self.cell() >= marks::SMALLEST_CELL
    }

    fn cell(&self) -> f64 {
        self.geometry.tile_width
    }
}
