//! The playing cards: which drawings in `resources/deck` make up each, and where its pips go.

use resvg::tiny_skia::Transform;
use resvg::usvg::Tree;

use super::canvas::{Canvas, WIDTH, parse};
use crate::model::concentration::{Card, Suit, Value};

macro_rules! art {
    ($($name:literal),+) => {
        include_str!(concat!("../../../../resources/deck/", $($name),+))
    };
}

macro_rules! in_each_suit {
    ($value:literal) => {
        [
            art!($value, "-clubs.svg"),
            art!($value, "-diamonds.svg"),
            art!($value, "-hearts.svg"),
            art!($value, "-spades.svg"),
        ]
    };
}

/// The width of the ink line around a figure's shapes.
const OUTLINE: f32 = 1.3;

/// The least width of that line in device pixels. Any thinner, and small figures look faded.
const THINNEST_OUTLINE: f32 = 0.55;

pub fn draw_back(canvas: &mut Canvas, small: bool) {
    let svg = if small {
        art!("back-small.svg")
    } else {
        art!("back.svg")
    };
    canvas.picture(&parse(svg, String::new()), WIDTH);
}

/// One big index over one big suit.
pub fn draw_plain_face(canvas: &mut Canvas, card: Card, four_color: bool) {
    let (sheet, index, pip) = symbols(card, four_color);
    canvas.symbol(&sheet, &index, at(0.0, -80.0, 2.95));
    canvas.symbol(&sheet, &pip, at(0.0, 82.0, 1.45));
}

/// Corner indices, with pips or a figure.
pub fn draw_face(canvas: &mut Canvas, card: Card, four_color: bool) {
    if let Some(figure) = figure(card) {
        let outline = OUTLINE.max(THINNEST_OUTLINE * canvas.pixel());
        let colors = if four_color {
            art!("four-color.css")
        } else {
            ""
        };
        let style = format!(".outline {{ stroke-width: {outline} }} {colors}");
        canvas.picture(&parse(figure, style), WIDTH);
    }
    let (sheet, index, pip) = symbols(card, four_color);
    for (x, y) in pip_centers(card.value().number()) {
        let turn = if y > 0.0 { 180.0 } else { 0.0 };
        canvas.symbol(&sheet, &pip, at(x, y, 0.53).pre_rotate(turn));
    }
    for turn in [0.0, 180.0] {
        canvas.symbol(&sheet, &index, at(-96.0, -137.0, 1.0).post_rotate(turn));
        canvas.symbol(&sheet, &pip, at(-96.0, -90.0, 0.33).post_rotate(turn));
    }
}

fn figure(card: Card) -> Option<&'static str> {
    let suits = match card.value() {
        Value::Ace => in_each_suit!("ace"),
        Value::Jack => in_each_suit!("jack"),
        Value::Queen => in_each_suit!("queen"),
        Value::King => in_each_suit!("king"),
        _ => return None,
    };
    Some(suits[card.suit() as usize])
}

/// The sheet of symbols in the card's colour, with the ids of its index and its pip.
fn symbols(card: Card, four_color: bool) -> (Tree, String, String) {
    let color = match card.suit() {
        Suit::Clubs if four_color => "#0f7d3a",
        Suit::Diamonds if four_color => "#145fd0",
        Suit::Diamonds | Suit::Hearts => "#cf1f32",
        Suit::Clubs | Suit::Spades => "#1c1b29",
    };
    (
        parse(art!("symbols.svg"), format!("svg {{ color: {color} }}")),
        format!("index-{}", card.value().letter()),
        format!("pip-{}", card.suit().letter()),
    )
}

fn at(x: f32, y: f32, scale: f32) -> Transform {
    Transform::from_translate(x, y).pre_scale(scale, scale)
}

/// The traditional layout of two to ten pips: two equal columns, and the rest between them.
fn pip_centers(count: u8) -> impl Iterator<Item = (f32, f32)> {
    const COLUMN: f32 = 42.5;
    const END_ROW: f32 = 119.0;
    const THIRD: f32 = 1.0 / 3.0;

    let sides: &[f32] = match count {
        4 | 5 => &[-1.0, 1.0],
        6..=8 => &[-1.0, 0.0, 1.0],
        9 | 10 => &[-1.0, -THIRD, THIRD, 1.0],
        _ => &[],
    };
    let middle: &[f32] = match count {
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
