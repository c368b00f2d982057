//! Draws a scene's cells: as rounded groups, or where they are too small, as one framed image.

use gtk::cairo::{self, Context, ImageSurface};

use super::pattern;
use super::shapes::{self, Contour};
use crate::ai::review::Map;
use crate::gui::flood::look::{Look, Rgb};
use crate::gui::flood::scene::{Holdings, Scene, Side};
use crate::gui::widgets::{Drawn, Geometry, rounded_rectangle};
use crate::model::grid::{Coord, Shaped};

const FRAME: f64 = 4.0;
/// On smaller cells the outline and the preview would cover what they point at.
pub const SMALLEST_DECORATED_CELL: f64 = 3.0;
/// Smaller shapes would be mostly gaps, and more of them would take longer than a frame.
const SMALLEST_SHAPED_CELL: f64 = 7.0;
const MOST_SHAPED_CELLS: usize = 40 * 40;

pub struct Painter<'a> {
    pub cairo: &'a Context,
    pub geometry: &'a Geometry,
    pub scene: &'a Scene,
    pub look: Look,
}

impl Painter<'_> {
    /// Clips to the part of the board that is in sight. A board without shapes gets a grey frame,
    /// or its white or black cells would run into the window.
    pub fn frame(&self) -> Drawn {
        let (cairo, view) = (self.cairo, self.geometry.view);
        if self.has_shapes() {
            let is_zoomed = view != self.geometry.bounds;
            rounded_rectangle(
                cairo,
                view.grown(if is_zoomed { 0.0 } else { FRAME }),
                self.radius(),
            );
        } else {
            let radius = (self.cell() / 3.0).clamp(2.0, 10.0).round();
            // The stroke reaches a pixel under the cells, so that no background shows at the corners.
            let outset = (FRAME - 1.0) / 2.0;
            rounded_rectangle(cairo, view.grown(outset), radius + outset);
            Rgb(0x808080).set_source(cairo, 0.6);
            cairo.set_line_width(FRAME + 1.0);
            cairo.stroke()?;
            rounded_rectangle(cairo, view, radius);
        }
        cairo.clip();
        Ok(())
    }

    /// `image` has one pixel a cell. It may trail the scene, while a ripple crosses it.
    pub fn cells(&self, image: &ImageSurface) -> Drawn {
        let scene = self.scene;
        // On a drawing every cell is a tile of its own, which gives the brush a grid.
        let is_drawing = matches!(scene.holdings, Holdings::Nobody);
        let group = |at| {
            (
                scene.board.color(at),
                scene.side_at(at),
                is_drawing.then_some(at),
            )
        };
        self.fill_groups(image, group)?;
        if self.has_shapes() {
            // White would fade into a light window, and black into a dark one.
            let style = adw::StyleManager::default();
            let faint = u8::from(style.is_dark());
            let is_edged = |at| style.is_high_contrast() || scene.board.color(at).number() == faint;
            self.trace(self.gap() + 0.5, |at| is_edged(at).then(|| group(at)));
            ink().set_source(self.cairo, if style.is_high_contrast() { 0.7 } else { 0.2 });
            self.cairo.set_line_width(1.0);
            self.cairo.stroke()?;
        }
        self.patterns()
    }

    /// The groups alone, for a dark ground. Black gets an edge.
    pub fn groups_on_dark(&self, image: &ImageSurface) -> Drawn {
        let board = &self.scene.board;
        self.fill_groups(image, |at| board.color(at))?;
        if self.has_shapes() {
            self.trace(self.gap() + 1.0, |at| {
                (board.color(at).number() == 1).then_some(())
            });
            Rgb::WHITE.set_source(self.cairo, 0.25);
            self.cairo.set_line_width(2.0);
            self.cairo.stroke()?;
        }
        Ok(())
    }

    pub fn map(&self, map: &Map, image: &ImageSurface) -> Drawn {
        let board = &self.scene.board;
        self.fill_groups(image, |at| {
            map.taken_at[board.shape().index(at)].ok_or(board.color(at))
        })
    }

    /// Fills the whole view with the image.
    pub fn squares(&self, image: &ImageSurface) -> Drawn {
        let view = self.geometry.view;
        self.cairo
            .rectangle(view.x, view.y, view.width, view.height);
        self.fill_with(image)
    }

    pub fn outline(&self) -> Drawn {
        match self.scene.territory() {
            Some(_) => self.edge(|at| self.scene.is_held(at), &[]),
            None => Ok(()),
        }
    }

    /// The edge of some cells, in two tones so that it shows between any two colours.
    pub fn edge(&self, is_held: impl Fn(Coord) -> bool, dashes: &[f64]) -> Drawn {
        if self.cell() < SMALLEST_DECORATED_CELL {
            return Ok(());
        }
        let cairo = self.cairo;
        let width = if self.has_shapes() {
            let contour = Contour {
                inset: 0.0,
                convex_radius: self.radius(),
                concave_radius: self.radius() / 2.0,
            };
            shapes::trace(cairo, self.geometry, contour, |at| {
                is_held(at).then_some(())
            });
            2.0 * (self.cell() / 20.0).round().clamp(1.0, 3.0)
        } else {
            for [start, end] in self
                .geometry
                .edges(|one, other| is_held(one) != is_held(other))
            {
                cairo.move_to(start.0, start.1);
                cairo.line_to(end.0, end.1);
            }
            1.0
        };
        cairo.set_line_cap(cairo::LineCap::Round);
        cairo.set_line_width(width + 2.0);
        ink().ink().set_source(cairo, 0.9);
        cairo.stroke_preserve()?;
        cairo.set_line_width(width);
        ink().set_source(cairo, 1.0);
        cairo.set_dash(dashes, 0.0);
        cairo.stroke()?;
        cairo.set_dash(&[], 0.0);
        Ok(())
    }

    pub fn cell(&self) -> f64 {
        self.geometry.tile_width
    }

    fn fill_groups<K: PartialEq>(&self, image: &ImageSurface, group: impl Fn(Coord) -> K) -> Drawn {
        if !self.has_shapes() {
            return self.squares(image);
        }
        self.trace(self.gap(), |at| Some(group(at)));
        self.fill_with(image)
    }

    fn fill_with(&self, image: &ImageSurface) -> Drawn {
        let (cairo, bounds) = (self.cairo, self.geometry.bounds);
        cairo.save()?;
        cairo.translate(bounds.x, bounds.y);
        cairo.scale(self.cell(), self.cell());
        cairo.set_source_surface(image, 0.0, 0.0)?;
        cairo.source().set_filter(cairo::Filter::Nearest);
        cairo.source().set_extend(cairo::Extend::Pad);
        cairo.fill()?;
        cairo.restore()
    }

    fn patterns(&self) -> Drawn {
        if !matches!(self.scene.holdings, Holdings::Sides { .. }) {
            return Ok(());
        }
        let step = (self.cell() / 4.0).clamp(6.0, 18.0).round();
        for side in [Side::Striped, Side::Dotted] {
            let is_own = |at| self.scene.side_at(at) == Some(side);
            if let Some(sample) = self.geometry.in_view().find(|&at| is_own(at)) {
                self.trace(self.gap(), |at| is_own(at).then_some(()));
                let ground = self.look.rgb(self.scene.board.color(sample));
                pattern::fill(self.cairo, self.geometry.bounds, step, side, ground)?;
            }
        }
        Ok(())
    }

    pub fn trace<K: PartialEq>(&self, inset: f64, key: impl Fn(Coord) -> Option<K>) {
        // A group is filled from the image, so it must not reach into the cell of another.
        let contour = Contour {
            inset,
            convex_radius: self.radius(),
            concave_radius: 0.0,
        };
        shapes::trace(self.cairo, self.geometry, contour, key);
    }

    fn has_shapes(&self) -> bool {
        let [columns, rows] = self.geometry.spans();
        self.cell() >= SMALLEST_SHAPED_CELL && columns.len() * rows.len() <= MOST_SHAPED_CELLS
    }

    /// Half of the space between two groups.
    pub fn gap(&self) -> f64 {
        if self.cell() < 16.0 {
            0.5
        } else {
            (0.03 * self.cell()).round().clamp(1.0, 3.0)
        }
    }

    fn radius(&self) -> f64 {
        (0.24 * self.cell()).min(22.0)
    }
}

/// What stands out against the window.
pub fn ink() -> Rgb {
    if adw::StyleManager::default().is_dark() {
        Rgb::WHITE
    } else {
        Rgb(0x1c1f27)
    }
}
