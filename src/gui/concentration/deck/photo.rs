//! Lays a photo on a card: whole, or the part in its frame.

use gtk::gdk_pixbuf::{Colorspace, InterpType, Pixbuf};
use gtk::glib;

use super::canvas::{ASPECT, BORDER};
use crate::formats::deck::Frame;

/// A finished face. Unlike a `Pixbuf`, it may go from one thread to another.
#[derive(Clone)]
pub struct CardPixels {
    bytes: glib::Bytes,
    width: i32,
    height: i32,
    stride: i32,
}

impl CardPixels {
    /// A card that wide. What the picture leaves free has the colour of its edges.
    pub fn new(picture: &Pixbuf, frame: Frame, width: i32) -> Option<Self> {
        let height = (f64::from(width) / ASPECT).round() as i32;
        let card = Pixbuf::new(Colorspace::Rgb, false, 8, width, height)?;
        let [across, down] = Span::both((picture.width(), picture.height()), frame, width);
        card.fill(edge_color(picture, across.overflow() < down.overflow()));
        let [x, y] = [across, down].map(|span| span.start.max(0.0) as i32);
        let visible = |span: Span, side: i32| ((span.start + span.length) as i32).min(side);
        picture.scale(
            &card,
            x,
            y,
            visible(across, width) - x,
            visible(down, height) - y,
            across.start,
            down.start,
            across.length / f64::from(picture.width()),
            down.length / f64::from(picture.height()),
            InterpType::Bilinear,
        );
        Some(Self {
            stride: card.rowstride(),
            bytes: card.read_pixel_bytes(),
            width,
            height,
        })
    }

    /// The red, green, blue and alpha of the card at another size.
    pub fn rgba(&self, width: i32, height: i32) -> Option<glib::Bytes> {
        let card = Pixbuf::from_bytes(
            &self.bytes,
            Colorspace::Rgb,
            false,
            8,
            self.width,
            self.height,
            self.stride,
        );
        let scaled = card.scale_simple(width, height, InterpType::Bilinear)?;
        Some(scaled.add_alpha(false, 0, 0, 0).ok()?.read_pixel_bytes())
    }
}

/// Where a picture lies on its card along one axis, in whole pixels.
#[derive(Clone, Copy)]
pub struct Span {
    start: f64,
    pub length: f64,
    /// What the card's border leaves.
    room: f64,
}

impl Span {
    /// Across and down, for a picture of that size on a card that wide.
    pub fn both(picture: (i32, i32), frame: Frame, width: i32) -> [Self; 2] {
        let card = [f64::from(width), (f64::from(width) / ASPECT).round()];
        let border = (card[0] * BORDER).floor();
        let room = card.map(|side| side - 2.0 * border);
        let size = [picture.0, picture.1].map(f64::from);
        let scale = (room[0] / size[0]).min(room[1] / size[1]) * f64::from(frame.zoom) / 100.0;
        [(0, frame.x), (1, frame.y)].map(|(axis, cut)| {
            let length = (size[axis] * scale).round().max(1.0);
            let share = if length > room[axis] {
                f64::from(cut) / 1000.0
            } else {
                0.5
            };
            let start = border + ((room[axis] - length) * share).round();
            Self {
                start,
                length,
                room: room[axis],
            }
        })
    }

    /// How much does not fit. It is negative if there is room to spare.
    pub fn overflow(self) -> f64 {
        self.length - self.room
    }
}

/// The mean colour of the left and right edges, or else of the top and bottom, as RGBA.
fn edge_color(picture: &Pixbuf, is_upright: bool) -> u32 {
    let right = picture.width() - 1;
    let bottom = picture.height() - 1;
    let ends = |step: i32| match is_upright {
        true => [0, right].map(|x| (x, bottom * step / 31)),
        false => [0, bottom].map(|y| (right * step / 31, y)),
    };
    let mut sums = [0; 3];
    for (x, y) in (0..32).flat_map(ends) {
        let pixel = picture.new_subpixbuf(x, y, 1, 1).read_pixel_bytes();
        for (sum, &value) in sums.iter_mut().zip(pixel.iter()) {
            *sum += u32::from(value);
        }
    }
    let [red, green, blue] = sums.map(|sum| (sum / 64) as u8);
    u32::from_be_bytes([red, green, blue, 255])
}
