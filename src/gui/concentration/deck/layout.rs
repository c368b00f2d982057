//! Which parts of the art make up each card, and where its pips go.

use std::f64::consts::PI;

use gtk::cairo::{self, Context};

use super::Side;
use super::painter::Painter;
use super::palette::Palette;
use crate::model::concentration::{Card, Value};

/// How much of the design a card has room for.
#[derive(Clone, Copy)]
pub enum Detail {
    /// One big index over one big suit.
    Compact,
    /// Corner indices, with pips or a court figure.
    Full,
}

impl Detail {
    /// The detail for a width in logical pixels: a denser screen makes an index no bigger.
    pub fn at(width: i32) -> Self {
        if width < 60 {
            Self::Compact
        } else {
            Self::Full
        }
    }
}

/// Paints a side, in the units of the art, around the origin.
pub fn paint(
    cr: &Context,
    side: Side,
    detail: Detail,
    four_color: bool,
) -> Result<(), cairo::Error> {
    match (side, detail) {
        (Side::Face(card), _) => paint_face(cr, card, detail, four_color),
        (Side::Back, Detail::Full) => Painter::new(cr, Palette::BACK).part("back"),
        (Side::Back, Detail::Compact) => Painter::new(cr, Palette::BACK).part("compact-back"),
    }
}

fn paint_face(
    cr: &Context,
    card: Card,
    detail: Detail,
    four_color: bool,
) -> Result<(), cairo::Error> {
    let (value, suit) = (card.value().letter(), card.suit().letter());
    let index = format!("index-{value}");
    let pip = format!("pip-{suit}");
    let figure = format!("figure-{value}{suit}");
    let painter = Painter::new(cr, Palette::of(card.suit(), four_color))
        .with("index", &index)
        .with("pip", &pip)
        .with("figure", &figure);

    if let Detail::Compact = detail {
        return painter.part("compact-face");
    }
    match card.value() {
        Value::Ace => painter.part("ace")?,
        Value::Jack | Value::Queen | Value::King => painter.part("court")?,
        number => {
            for (x, y) in pip_centers(number.number()) {
                cr.save()?;
                cr.translate(x, y);
                if y > 0.0 {
                    cr.rotate(PI);
                }
                painter.part("counted-pip")?;
                cr.restore()?;
            }
        }
    }
    painter.part("corners")
}

/// The traditional layout of two to ten pips: two equal columns, and the rest between them.
fn pip_centers(count: u8) -> impl Iterator<Item = (f64, f64)> {
    const COLUMN: f64 = 42.5;
    const END_ROW: f64 = 119.0;
    const THIRD: f64 = 1.0 / 3.0;

    let sides: &[f64] = match count {
        4 | 5 => &[-1.0, 1.0],
        6..=8 => &[-1.0, 0.0, 1.0],
        9 | 10 => &[-1.0, -THIRD, THIRD, 1.0],
        _ => &[],
    };
    let middle: &[f64] = match count {
        2 => &[-1.0, 1.0],
        3 => &[-1.0, 0.0, 1.0],
        5 | 9 => &[0.0],
        7 => &[-0.5],
        8 => &[-0.5, 0.5],
        10 => &[-2.0 * THIRD, 2.0 * THIRD],
        _ => &[],
    };
    [(-COLUMN, sides), (0.0, middle), (COLUMN, sides)]
        .into_iter()
        .flat_map(|(x, rows)| rows.iter().map(move |row| (x, row * END_ROW)))
}
