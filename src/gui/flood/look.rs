//! How the ten colours appear.

use gtk::{cairo, glib};
use tr::tr;

use crate::model::flood::Color;

const SOFT: [u32; 10] = [
    0xefe6d2, 0x39404f, 0xdd5f55, 0x4fb286, 0x4c84d6, 0xf2cb4e, 0x8c62b5, 0xf09a4a, 0x84d5de,
    0xf3a9c8,
];

const BRIGHT: [u32; 10] = [
    0xfbfaf7, 0x211f29, 0xe83a3a, 0x2fc274, 0x2468e5, 0xf8d531, 0x8a3cb0, 0xff8a1f, 0x66dcec,
    0xf996c8,
];

/// Sand and brown take the places of white and black.
const EARTH: [u32; 10] = [
    0xe2c28c, 0x6f4a35, 0xd9534f, 0x4aa878, 0x4a7fd0, 0xf5df4d, 0x8c62b5, 0xf08c3a, 0x84d5de,
    0xf3a9c8,
];

/// At least 15 apart (CIEDE2000) in normal vision, protanopia, deuteranopia and tritanopia.
const FOR_COLOR_BLINDNESS: [u32; 10] = [
    0xfcfcf2, 0x13131c, 0xb80f0f, 0x3aad76, 0x1a4ffa, 0xffdc2b, 0x4d1980, 0xf26100, 0x4de5f7,
    0xed8bb6,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "FloodPalette")]
pub enum Palette {
    #[default]
    Soft,
    Bright,
    Earth,
}

/// What tells a cell's colour besides the colour itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Enum)]
#[enum_type(name = "FloodMarks")]
pub enum Marks {
    #[default]
    None,
    Numbers,
    Symbols,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, glib::Boxed)]
#[boxed_type(name = "FloodLook")]
pub struct Look {
    pub palette: Palette,
    /// Takes the place of the palette.
    pub color_blind: bool,
    pub marks: Marks,
}

impl Look {
    pub fn rgb(self, color: Color) -> Rgb {
        let colors = match self.palette {
            _ if self.color_blind => FOR_COLOR_BLINDNESS,
            Palette::Soft => SOFT,
            Palette::Bright => BRIGHT,
            Palette::Earth => EARTH,
        };
        Rgb(colors[color.index()])
    }

    pub fn color_name(self, color: Color) -> String {
        let is_earth = self.palette == Palette::Earth && !self.color_blind;
        match color.number() {
            0 if is_earth => tr!("Sand"),
            1 if is_earth => tr!("Brown"),
            0 => tr!("White"),
            1 => tr!("Black"),
            2 => tr!("Red"),
            3 => tr!("Green"),
            4 => tr!("Blue"),
            5 => tr!("Yellow"),
            6 => tr!("Purple"),
            7 => tr!("Orange"),
            8 => tr!("Cyan"),
            _ => tr!("Pink"),
        }
    }
}

/// `0xRRGGBB`, which is also a pixel of a Cairo image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    pub const WHITE: Self = Self(0xffffff);
    pub const BLACK: Self = Self(0);

    fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xff) / 255.0)
    }

    /// This colour moved that part of the way to `other`.
    pub fn mix(self, other: Self, part: f64) -> Self {
        let channels = self.channels().into_iter().zip(other.channels());
        Self(channels.fold(0, |pixel, (from, to)| {
            pixel << 8 | (255.0 * (from + (to - from) * part)).round() as u32
        }))
    }

    /// Black or white, whichever is easier to read on this colour.
    pub fn ink(self) -> Self {
        let [red, green, blue] = self.channels().map(|channel| channel.powf(2.2));
        if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 {
            Self::BLACK
        } else {
            Self::WHITE
        }
    }

    pub fn set_source(self, cairo: &cairo::Context, alpha: f64) {
        let [red, green, blue] = self.channels();
        cairo.set_source_rgba(red, green, blue, alpha);
    }
}
