//! The colours that the art calls by name.

use gtk::cairo::Context;

use crate::model::concentration::Suit;

/// A colour, as `0xRRGGBB` and an opacity.
#[derive(Clone, Copy)]
pub struct Color(u32, f64);

/// The blank card.
pub const PAPER: Color = Color(0xfffdf8, 1.0);
/// The line around a card, which parts it from a light window.
pub const RIM: Color = Color(0xa9a59d, 1.0);
/// The outlines of the figures.
pub const INK: Color = Color(0x221f33, 1.0);

impl Color {
    /// Makes this the colour that `cr` paints in.
    pub fn set_as_source(self, cr: &Context) {
        let [_, red, green, blue] = self.0.to_be_bytes().map(|byte| f64::from(byte) / 255.0);
        cr.set_source_rgba(red, green, blue, self.1);
    }
}

/// The colours that change with the suit. A court's robe leans to the colour of its pips,
/// so that red and black are told apart from across the table.
#[derive(Clone, Copy)]
pub struct Palette {
    suit: u32,
    robe: u32,
    deep: u32,
    trim: u32,
    tint: u32,
}

impl Palette {
    /// The colours of the back.
    pub const BACK: Self = Self::new([0x3f86c2, 0x23609f, 0x184680, 0x6fc3d6, 0xcfe8f2]);

    const fn new([suit, robe, deep, trim, tint]: [u32; 5]) -> Self {
        Self {
            suit,
            robe,
            deep,
            trim,
            tint,
        }
    }

    /// The colours of a suit. With four colours, clubs are green and diamonds blue.
    pub fn of(suit: Suit, four_color: bool) -> Self {
        Self::new(match (suit, four_color) {
            (Suit::Clubs, false) => [0x1c1b29, 0x2f6f7a, 0x1c4350, 0x8659a3, 0xd9e9e4],
            (Suit::Clubs, true) => [0x0f7d3a, 0x2f9457, 0x185c3a, 0x8659a3, 0xdaeed2],
            (Suit::Diamonds, false) => [0xcf1f32, 0xe2552f, 0xa62c2a, 0x1b7878, 0xfce8c4],
            (Suit::Diamonds, true) => [0x145fd0, 0x3580de, 0x1c4c9e, 0xe2552f, 0xd5e9fb],
            (Suit::Hearts, _) => [0xcf1f32, 0xd63344, 0x92203c, 0x2b5191, 0xfbdeda],
            (Suit::Spades, _) => [0x1c1b29, 0x454f8c, 0x292e58, 0xc93a4e, 0xdfdff0],
        })
    }

    /// The colour of that name, if there is one.
    pub fn color(self, name: &str) -> Option<Color> {
        let rgb = match name {
            "paper" => return Some(PAPER),
            "ink" => return Some(INK),
            "shade" => return Some(Color(0x40142a, 0.16)),
            "shine" => return Some(Color(0xffffff, 0.4)),
            "blush" => return Some(Color(0xe8474f, 0.27)),
            "suit" => self.suit,
            "robe" => self.robe,
            "deep" => self.deep,
            "trim" => self.trim,
            "tint" => self.tint,
            "gold" => 0xf3bd48,
            "brass" => 0xcf9230,
            "steel" => 0xc9d3df,
            "leaf" => 0x4a9660,
            "ruby" => 0xc72c44,
            // Skin.
            "fair" => 0xfcdfc6,
            "olive" => 0xefc398,
            "tan" => 0xd9a070,
            "brown" => 0xb0744c,
            // Hair.
            "silver" => 0xeceaf0,
            "blond" => 0xeaa947,
            "copper" => 0xc4602c,
            "chestnut" => 0x80492f,
            "raven" => 0x3b3449,
            _ => return None,
        };
        Some(Color(rgb, 1.0))
    }
}
