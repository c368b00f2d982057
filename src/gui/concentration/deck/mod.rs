//! The decks of cards, each card drawn once for each size that is asked for.

mod canvas;
mod choice;
mod dots;
mod drawings;
mod face;
mod faces;
mod learning;
mod photo;
mod playing;
mod selection;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashMap;
use std::thread::{self, JoinHandle};

use gtk::cairo::{self, Context, Format, ImageSurface};
use gtk::gdk::RGBA;
use gtk::prelude::*;

use crate::gui::widgets::{Rect, rounded_rectangle};
pub use canvas::ASPECT;
use canvas::{BORDER, Canvas};
pub use choice::DeckChoice;
use face::CardFace;
pub use face::FacePair;
pub use faces::{EXAMPLES, Faces, Side};
pub use photo::{CardPixels, Span};
pub use selection::{MOST_PAIRS, capacity};
use text::FittedText;

/// The radius of a card's corners over its width.
pub const CORNER: f64 = 0.07;

/// The space around a text, over a card's width.
const TEXT_MARGIN: f64 = 0.07;

/// The least width for the full design, in logical pixels: a denser screen makes an index no bigger.
pub const FULL_DESIGN: i32 = 60;

const PAPER: RGBA = RGBA::new(1.0, 0.992, 0.972, 1.0);

/// The line around a card, which parts it from a light window.
const RIM: RGBA = RGBA::new(0.663, 0.648, 0.616, 1.0);

const INK: RGBA = RGBA::new(0.11, 0.106, 0.161, 1.0);

/// The ground of a text that is its pair's second face, so that tasks and answers look different.
const SECOND_GROUND: [u8; 3] = [255, 236, 179];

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
        let art = drawn.unwrap_or_else(|| draw(side, &self.style))?;
        let image = on_paper(art, faces.face(side), scale)?;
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
    let (Side::Face(card) | Side::SecondFace(card)) = side else {
        playing::draw_back(&mut canvas, small);
        return Ok(canvas);
    };
    let four_color = matches!(
        style.faces,
        Faces::Playing { four_color: true } | Faces::LargePrint { four_color: true }
    );
    let has_second = style
        .faces
        .pair(card)
        .is_some_and(|pair| pair.second.is_some());
    let is_second = has_second && side == Side::SecondFace(card);
    match style.faces.face(side) {
        Some(CardFace::Drawing(drawing)) => drawing.draw(&mut canvas)?,
        Some(CardFace::Dots(count)) => dots::draw(&mut canvas, *count),
        Some(CardFace::Photo(_, Some(pixels))) => {
            canvas.fill_with(|width, height| pixels.rgba(width, height))
        }
        Some(CardFace::Text { .. }) if is_second => canvas.ground(SECOND_GROUND),
        Some(CardFace::Text { .. } | CardFace::Photo(_, None)) => {}
        None if small || matches!(style.faces, Faces::LargePrint { .. }) => {
            playing::draw_plain_face(&mut canvas, card, four_color);
        }
        None => playing::draw_face(&mut canvas, card, four_color),
    }
    Ok(canvas)
}

/// A text is set here, on the main thread, since any other would have to load its fonts anew.
fn on_paper(
    art: Canvas,
    face: Option<&CardFace>,
    scale: i32,
) -> Result<ImageSurface, cairo::Error> {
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

    if let Some(CardFace::Text { text, .. }) = face {
        let room = Rect {
            width,
            height,
            ..Rect::default()
        }
        .grown(-width * TEXT_MARGIN);
        cr.set_source_color(&INK);
        FittedText::new(text, room).draw(&cr, room.center())?;
    }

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
