//! Finds photos that a player could hardly tell apart.

use gtk::gdk_pixbuf::{InterpType, Pixbuf};

const SIDE: i32 = 24;

/// A tiny copy of a picture.
#[derive(Clone)]
pub struct Likeness(Vec<u8>);

impl Likeness {
    pub fn of(picture: &Pixbuf) -> Option<Self> {
        let tiny = picture.scale_simple(SIDE, SIDE, InterpType::Bilinear)?;
        Some(Self(tiny.read_pixel_bytes().to_vec()))
    }

    /// The scale that is enough for [`Likeness::of`].
    pub fn scale_needed(width: i32, height: i32) -> f64 {
        f64::from(4 * SIDE) / f64::from(width.min(height))
    }

    /// Two shots of a scene differ a little everywhere. Two flash cards differ in one spot, which is
    /// just where a player looks.
    pub fn resembles(&self, other: &Self) -> bool {
        let mut sum = 0;
        let mut largest = 0;
        for (a, b) in self.0.iter().zip(&other.0) {
            sum += usize::from(a.abs_diff(*b));
            largest = largest.max(usize::from(a.abs_diff(*b)));
            if largest >= 96 {
                return false;
            }
        }
        let count = self.0.len();
        sum < 14 * count && largest * count <= 8 * (sum + count)
    }
}
