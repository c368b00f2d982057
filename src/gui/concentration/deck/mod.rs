//! The decks of cards, each card drawn once for each size that is asked for.

mod canvas;
mod drawings;
mod faces;
pub mod photos;
mod playing;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::thread::{self, JoinHandle};

use gtk::cairo::{self, Context, Format, ImageSurface};
use gtk::gdk::RGBA;
use gtk::prelude::*;

use crate::gui::widgets::{Rect, rounded_rectangle};
use crate::model::concentration::Card;
pub use canvas::ASPECT;
use canvas::Canvas;
use faces::Picture;
pub use faces::{DeckChoice, Faces, Pictures, TooFewPictures};

/// The radius of a card's corners over its width.
pub const CORNER: f64 = 0.07;

/// The paper that shows around the art, over a card's width.
const BORDER: f64 = 0.034;

/// The least width for the full design, in logical pixels: a denser screen makes an index no bigger.
const FULL_DESIGN: i32 = 60;

const PAPER: RGBA = RGBA::new(1.0, 0.992, 0.972, 1.0);

/// The line around a card, which parts it from a light window.
const RIM: RGBA = RGBA::new(0.663, 0.648, 0.616, 1.0);

/// The side of a card that is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The back, the same for every card.
    Back,
    /// The face of that card.
    Face(Card),
}

/// All that an image depends on, besides its side.
#[derive(Clone, Default, PartialEq)]
struct ImageStyle {
    width: i32,
    scale: i32,
    faces: Faces,
}

/// Images of the cards, kept for the style that was last asked for.
#[derive(Default)]
pub struct CardImageCache {
    style: ImageStyle,
    images: HashMap<Side, ImageSurface>,
    /// Art that other threads are drawing, or have drawn.
    ahead: HashMap<Side, JoinHandle<Result<Canvas, cairo::Error>>>,
}

impl CardImageCache {
    /// The card, `width` logical pixels wide, with `scale` device pixels to each.
    ///
    /// Its corners are transparent, and it has no shadow. Another width, scale or deck
    /// drops the images made so far.
    pub fn image(
        &mut self,
        side: Side,
        width: i32,
        scale: i32,
        faces: &Faces,
    ) -> Result<ImageSurface, cairo::Error> {
        let style = ImageStyle {
            width,
            scale,
            faces: faces.clone(),
        };
        if style != self.style {
            self.style = style;
            self.images.clear();
            self.ahead.clear();
        }
        if let Some(image) = self.images.get(&side) {
            return Ok(image.clone());
        }
        let drawn = self.ahead.remove(&side).and_then(|art| art.join().ok());
        let image = on_paper(drawn.unwrap_or_else(|| draw(side, &self.style))?, scale)?;
        self.images.insert(side, image.clone());
        Ok(image)
    }

    /// Starts to draw a side that will soon be asked for, so that the main thread need not.
    /// One is drawn at a time, however many flips a reopened game replays.
    pub fn prepare(&mut self, side: Side) {
        let is_known = self.images.contains_key(&side) || self.ahead.contains_key(&side);
        if !is_known && self.ahead.values().all(JoinHandle::is_finished) {
            let style = self.style.clone();
            let art = thread::Builder::new().spawn(move || draw(side, &style));
            self.ahead.extend(art.ok().map(|art| (side, art)));
        }
    }
}

fn draw(side: Side, style: &ImageStyle) -> Result<Canvas, cairo::Error> {
    let pixels = |logical: f64| (logical.round() * f64::from(style.scale.max(0))) as u32;
    let width = f64::from(style.width);
    let mut canvas = Canvas::new(pixels(width), pixels(width / ASPECT))?;
    let small = style.width < FULL_DESIGN;
    let Side::Face(card) = side else {
        playing::draw_back(&mut canvas, small);
        return Ok(canvas);
    };
    match style.faces {
        Faces::Playing { four_color } if !small => {
            playing::draw_face(&mut canvas, card, four_color)
        }
        Faces::Playing { four_color } | Faces::LargePrint { four_color } => {
            playing::draw_plain_face(&mut canvas, card, four_color);
        }
        Faces::Pictures(_) => match style.faces.picture(card) {
            Some(Picture::Drawn(drawing)) => drawing.draw(&mut canvas)?,
            Some(Picture::Photo(_, photo)) => canvas.photo(photo),
            None => {}
        },
    }
    Ok(canvas)
}

fn on_paper(art: Canvas, scale: i32) -> Result<ImageSurface, cairo::Error> {
    let art = art.into_surface()?;
    let image = ImageSurface::create(Format::ARgb32, art.width(), art.height())?;
    let width = f64::from(art.width());
    let height = f64::from(art.height());
    let cr = Context::new(&image)?;

    cr.set_source_color(&PAPER);
    trace_edge(&cr, width, height, 0.0);
    cr.fill()?;

    // A whole number of device pixels keeps the rim crisp.
    let rim = (width / 350.0).round().max(1.0);
    cr.set_source_color(&RIM);
    cr.set_line_width(rim);
    trace_edge(&cr, width, height, rim / 2.0);
    cr.stroke()?;

    // A picture reaches to the edge, and is cut to leave a border of paper.
    cr.set_source_surface(art, 0.0, 0.0)?;
    trace_edge(&cr, width, height, (width * BORDER).round());
    cr.fill()?;

    image.set_device_scale(scale.into(), scale.into());
    Ok(image)
}

/// Makes the current path the card's edge, moved inwards by `inset`.
fn trace_edge(cr: &Context, width: f64, height: f64, inset: f64) {
    let card = Rect {
        width,
        height,
        ..Rect::default()
    };
    rounded_rectangle(cr, card.grown(-inset), (width * CORNER - inset).max(0.0));
}
