//! Draws a duel's board. Free cells are loose tiles, and a territory is one piece with a pattern of
//! its own, so that the two can be told apart without colour.

use std::f64::consts::TAU;

use gtk::cairo::Context;
use gtk::prelude::*;

use crate::gui::flood::look::{Look, Rgb};
use crate::gui::flood::marks;
use crate::gui::widgets::{Drawn, Geometry, Rect, rounded_rectangle};
use crate::model::duel::Player;
use crate::model::flood::Color;
use crate::model::grid::{Coord, Grid};

/// How a cell appears.
pub type Tile = (Color, Option<Player>);

pub struct Painter<'a> {
    pub cairo: &'a Context,
    pub geometry: &'a Geometry,
    pub look: Look,
    /// In reading order.
    pub tiles: &'a [Tile],
}

impl Painter<'_> {
    /// A grey ground, without which white or black cells would run into the window.
    pub fn ground(&self) -> Drawn {
        let style = adw::StyleManager::default();
        let grey = match (style.is_high_contrast(), style.is_dark()) {
            (true, _) => Rgb(0x808080),
            (false, true) => Rgb(0x55545c),
            (false, false) => Rgb(0xc6c4c0),
        };
        let rim = self.gap().max(2.0);
        let radius = self.radius() + rim + self.gap();
        rounded_rectangle(self.cairo, self.geometry.bounds.grown(rim), radius);
        grey.set_source(self.cairo, 1.0);
        self.cairo.fill()
    }

    pub fn cells(&self) -> Drawn {
        let mut kinds = self.tiles.to_vec();
        kinds.sort_by_key(|&(color, holder)| (color, holder.map(Player::index)));
        kinds.dedup();
        for kind @ (color, holder) in kinds {
            self.places(kind).for_each(|at| self.trace(at, kind));
            self.look.rgb(color).set_source(self.cairo, 1.0);
            self.cairo.fill_preserve()?;
            if let Some(player) = holder {
                let step = (self.cell() / 4.0).clamp(6.0, 18.0).round();
                pattern(
                    self.cairo,
                    self.geometry.bounds,
                    step,
                    player,
                    self.look.rgb(color),
                )?;
            }
            self.cairo.new_path();
        }
        Ok(())
    }

    /// Marks the free cells with their number or symbol, if the player has chosen that.
    pub fn marks(&self, widget: &impl IsA<gtk::Widget>) -> Drawn {
        let size = self.cell();
        for (at, &(color, holder)) in self.geometry.shape.coords().zip(self.tiles) {
            if holder.is_none() && size >= marks::SMALLEST_CELL {
                let center = self.geometry.tile(at).center();
                marks::draw(self.cairo, widget, self.look, color, size, center)?;
            }
        }
        Ok(())
    }

    /// Rings the cells that a move would take.
    pub fn preview(&self, cells: &[Coord]) -> Drawn {
        self.cairo.set_line_width((0.07 * self.cell()).max(1.5));
        for &at in cells {
            let (x, y) = self.geometry.tile(at).center();
            self.cairo.new_path();
            self.cairo.arc(x, y, 0.3 * self.cell(), 0.0, TAU);
            self.look
                .rgb(self.tile(at).0)
                .ink()
                .set_source(self.cairo, 0.85);
            self.cairo.stroke()?;
        }
        Ok(())
    }

    fn places(&self, kind: Tile) -> impl Iterator<Item = Coord> {
        let places = self.geometry.shape.coords();
        places.filter(move |&at| self.tile(at) == kind)
    }

    /// Adds a cell to the path. A held one reaches over to those of its kind on the right and below.
    fn trace(&self, at: Coord, kind: Tile) {
        let joined = |right: usize, down: usize| {
            let next = self.geometry.shape.coord(at.x() + right, at.y() + down);
            kind.1.is_some() && next.is_some_and(|next| self.tile(next) == kind)
        };
        let block = |columns: usize, rows: usize| {
            let (x, y) = self.geometry.corner(at.x(), at.y());
            let (right, bottom) = self.geometry.corner(at.x() + columns, at.y() + rows);
            let (width, height) = (right - x, bottom - y);
            let outline = Rect {
                x,
                y,
                width,
                height,
            }
            .grown(-self.gap());
            rounded_rectangle(self.cairo, outline, self.radius());
        };
        match (joined(1, 0), joined(0, 1)) {
            (true, true) if joined(1, 1) => block(2, 2),
            (true, true) => {
                block(2, 1);
                block(1, 2);
            }
            (right, down) => block(1 + usize::from(right), 1 + usize::from(down)),
        }
    }

    fn tile(&self, at: Coord) -> Tile {
        self.tiles[self.geometry.shape.index(at)]
    }

    /// Half of the space between two tiles.
    fn gap(&self) -> f64 {
        (0.03 * self.cell()).round().max(0.5)
    }

    fn radius(&self) -> f64 {
        0.16 * self.cell()
    }

    fn cell(&self) -> f64 {
        self.geometry.tile_width
    }
}

/// Fills the path, from the corner of `bounds` on, with stripes for Player 1 or dots for Player 2.
pub fn pattern(cairo: &Context, bounds: Rect, step: f64, player: Player, ground: Rgb) -> Drawn {
    cairo.save()?;
    cairo.clip();
    // One square of the pattern is drawn, and repeated.
    cairo.translate(bounds.x, bounds.y);
    let square =
        cairo
            .target()
            .create_similar(gtk::cairo::Content::ColorAlpha, step as i32, step as i32)?;
    let pen = Context::new(&square)?;
    let is_high_contrast = adw::StyleManager::default().is_high_contrast();
    ground
        .ink()
        .set_source(&pen, if is_high_contrast { 0.7 } else { 0.3 });
    pen.scale(step, step);
    match player {
        Player::One => {
            for start in [0.0, 1.0, 2.0] {
                pen.move_to(start + 1.0, -1.0);
                pen.line_to(start - 2.0, 2.0);
            }
            pen.set_line_width(0.17);
            pen.stroke()?;
        }
        Player::Two => {
            pen.arc(0.5, 0.5, 0.2, 0.0, TAU);
            pen.fill()?;
        }
    }
    cairo.set_source_surface(&square, 0.0, 0.0)?;
    cairo.source().set_extend(gtk::cairo::Extend::Repeat);
    cairo.paint()?;
    cairo.restore()
}
