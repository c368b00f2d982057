//! Paints parts of the art with Cairo.

use gtk::cairo::{self, Context, LineCap, LineJoin, Matrix};
use kurbo::{BezPath, PathEl, Point, QuadBez, Rect};

use super::art::{self, Action, Step};
use super::palette::{self, Color, Palette};

/// The width of the ink line around a shape, in the units of the art.
const OUTLINE: f64 = 1.3;

/// The least width of that line in device pixels. Any thinner, and small figures look faded.
const THINNEST_OUTLINE: f64 = 0.55;

/// A Cairo context, with the meaning of the names that the art uses.
#[derive(Clone)]
pub struct Painter<'a> {
    cr: &'a Context,
    palette: Palette,
    aliases: Vec<(&'a str, &'a str)>,
}

impl<'a> Painter<'a> {
    /// A painter for which every name stands for itself.
    pub fn new(cr: &'a Context, palette: Palette) -> Self {
        cr.set_line_cap(LineCap::Round);
        cr.set_line_join(LineJoin::Round);
        Self {
            cr,
            palette,
            aliases: Vec::new(),
        }
    }

    /// Lets `alias` stand for the colour or part called `name`.
    pub fn with(mut self, alias: &'a str, name: &'a str) -> Self {
        self.aliases.push((alias, self.resolve(name)));
        self
    }

    /// Paints the part of that name.
    pub fn part(&self, name: &str) -> Result<(), cairo::Error> {
        let name = self.resolve(name);
        self.steps(art::part(name).unwrap_or_else(|| panic!("the art has no part {name}")))
    }

    fn color(&self, name: &str) -> Color {
        let name = self.resolve(name);
        self.palette
            .color(name)
            .unwrap_or_else(|| panic!("the art has no colour {name}"))
    }

    fn resolve(&self, name: &'a str) -> &'a str {
        let latest = self.aliases.iter().rfind(|(alias, _)| *alias == name);
        latest.map_or(name, |(_, meaning)| meaning)
    }

    fn steps(&self, steps: &[Step]) -> Result<(), cairo::Error> {
        steps.iter().try_for_each(|step| self.step(step))
    }

    fn step(&self, Step { action, children }: &Step) -> Result<(), cairo::Error> {
        match action {
            Action::Fill {
                color,
                path,
                outlined,
            } => {
                self.color(color).set_as_source(self.cr);
                self.trace(path);
                self.cr.fill()?;
                self.inside(path, children)?;
                if *outlined {
                    let (x, y) = self.cr.device_to_user_distance(THINNEST_OUTLINE, 0.0)?;
                    self.stroke(path, palette::INK, OUTLINE.max(x.hypot(y)), None)?;
                }
                Ok(())
            }
            Action::Stroke {
                color,
                width,
                spacing,
                path,
            } => self.stroke(path, self.color(color), *width, *spacing),
            Action::Clip(path) => self.inside(path, children),
            Action::Copies(transforms) => transforms.iter().try_for_each(|transform| {
                let [xx, yx, xy, yy, x0, y0] = transform.as_coeffs();
                self.cr.save()?;
                self.cr.transform(Matrix::new(xx, yx, xy, yy, x0, y0));
                self.steps(children)?;
                self.cr.restore()
            }),
            Action::With(aliases) => aliases
                .iter()
                .fold(self.clone(), |painter, (alias, name)| {
                    painter.with(alias, name)
                })
                .steps(children),
            Action::Use(name) => self.part(name),
        }
    }

    /// Masks a group rather than clipping each step: a clip that is applied layer by layer
    /// lets the lower layers bleed through along its edge.
    fn inside(&self, path: &BezPath, steps: &[Step]) -> Result<(), cairo::Error> {
        if steps.is_empty() {
            return Ok(());
        }
        self.cr.save()?;
        self.clip_to_pixels_around(path)?;
        self.cr.push_group();
        self.steps(steps)?;
        self.cr.pop_group_to_source()?;
        self.trace(path);
        self.cr.fill()?;
        self.cr.restore()
    }

    /// Keeps a group as small as its mask, without cutting through any pixel.
    fn clip_to_pixels_around(&self, path: &BezPath) -> Result<(), cairo::Error> {
        let matrix = self.cr.matrix();
        self.trace(path);
        self.cr.identity_matrix();
        let (left, top, right, bottom) = self.cr.path_extents()?;
        let pixels = Rect::new(left, top, right, bottom).expand();
        self.cr.new_path();
        self.cr
            .rectangle(pixels.x0, pixels.y0, pixels.width(), pixels.height());
        self.cr.clip();
        self.cr.set_matrix(matrix);
        Ok(())
    }

    fn stroke(
        &self,
        path: &BezPath,
        color: Color,
        width: f64,
        spacing: Option<f64>,
    ) -> Result<(), cairo::Error> {
        color.set_as_source(self.cr);
        self.cr.set_line_width(width);
        match spacing {
            // A dash of no length, with round caps, is a dot.
            Some(spacing) => self.cr.set_dash(&[0.0, spacing], 0.0),
            None => self.cr.set_dash(&[], 0.0),
        }
        self.trace(path);
        self.cr.stroke()
    }

    fn trace(&self, path: &BezPath) {
        let curve_to =
            |a: Point, b: Point, end: Point| self.cr.curve_to(a.x, a.y, b.x, b.y, end.x, end.y);
        for element in path {
            match element {
                PathEl::MoveTo(point) => self.cr.move_to(point.x, point.y),
                PathEl::LineTo(point) => self.cr.line_to(point.x, point.y),
                PathEl::QuadTo(control, end) => {
                    let start = self.cr.current_point().map_or(control, Point::from);
                    let cubic = QuadBez::new(start, control, end).raise();
                    curve_to(cubic.p1, cubic.p2, end);
                }
                PathEl::CurveTo(first, second, end) => curve_to(first, second, end),
                PathEl::ClosePath => self.cr.close_path(),
            }
        }
    }
}
