//! Our deck of cards: vector art, painted once for each size that is asked for.

mod art;
mod layout;
mod painter;
mod palette;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use gtk::cairo::{self, Context, Format, ImageSurface};

use crate::gui::widgets::{Rect, rounded_rectangle};
use crate::model::concentration::Card;
use layout::Detail;

/// A card's width over its height.
pub const ASPECT: f64 = 5.0 / 7.0;

/// The radius of a card's corners over its width.
pub const CORNER: f64 = 0.07;

/// The width of a card in the units of the art.
const ART_WIDTH: f64 = 250.0;

/// The side of a card that is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The back, the same for every card.
    Back,
    /// The face of that card.
    Face(Card),
}

/// All that an image depends on, besides its side.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Style {
    width: i32,
    scale: i32,
    four_color: bool,
}

/// Images of the cards, kept for the style that was last asked for.
#[derive(Default)]
pub struct Deck {
    style: Style,
    images: HashMap<Side, ImageSurface>,
}

impl Deck {
    /// The card, `width` logical pixels wide, with `scale` device pixels to each.
    ///
    /// Its corners are transparent, and it has no shadow. Another width, scale or colouring
    /// drops the images made so far.
    pub fn image(
        &mut self,
        side: Side,
        width: i32,
        scale: i32,
        four_color: bool,
    ) -> Result<ImageSurface, cairo::Error> {
        let style = Style {
            width,
            scale,
            four_color,
        };
        if style != self.style {
            self.style = style;
            self.images.clear();
        }
        if let Some(image) = self.images.get(&side) {
            return Ok(image.clone());
        }
        let image = render(side, style)?;
        self.images.insert(side, image.clone());
        Ok(image)
    }
}

fn render(side: Side, style: Style) -> Result<ImageSurface, cairo::Error> {
    if style.width < 1 || style.scale < 1 {
        return Err(cairo::Error::InvalidSize);
    }
    let scale = f64::from(style.scale);
    let width = f64::from(style.width) * scale;
    let height = (f64::from(style.width) / ASPECT).round() * scale;
    let image = ImageSurface::create(Format::ARgb32, width as i32, height as i32)?;
    let cr = Context::new(&image)?;

    palette::PAPER.set_as_source(&cr);
    trace_edge(&cr, width, height, 0.0);
    cr.fill()?;

    // A whole number of device pixels keeps the rim crisp.
    let rim = (width / 350.0).round().max(1.0);
    palette::RIM.set_as_source(&cr);
    cr.set_line_width(rim);
    trace_edge(&cr, width, height, rim / 2.0);
    cr.stroke()?;

    cr.translate(width / 2.0, height / 2.0);
    cr.scale(width / ART_WIDTH, height / (ART_WIDTH / ASPECT));
    layout::paint(&cr, side, Detail::at(style.width), style.four_color)?;

    image.set_device_scale(scale, scale);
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
